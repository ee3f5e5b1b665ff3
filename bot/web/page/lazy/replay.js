/**
 * A finished hand, step by step, with every rack open.
 * @import { Board, Replay } from "../protocol.js"
 * @import { Send } from "../panels/blocks.js"
 */

import { signed } from "../board/seats.js";
import { fill, find, h, icon, set } from "../dom.js";
import { drawShelf } from "../panels/blocks.js";
import { closeButton, dialog, openDialog } from "../panels/dialog.js";
import { fitPanels } from "../panels/panel.js";
import { say, withTiles } from "../words.js";

/** @param {Replay} replay @param {Send} send */
export function openReplay({ table, hand, step, steps, board }, send) {
  // The controls are drawn once, so that the slider is not replaced under a finger.
  openDialog(["replay", table, hand], () =>
    drawFrame(steps, step, (to) => send({ do: "replay", table, hand, step: to })),
  );
  fill(find("h2", dialog), board.title);
  fill(find(".step", dialog), withTiles(board.events.at(-1)?.text ?? say("replay-deal"), board.okey));
  fill(find(".blocks", dialog), h("div", {}, drawRacks(board)));
  fitPanels();
}

/** @param {number} steps @param {number} value @param {(step: number) => void} ask */
function drawFrame(steps, value, ask) {
  const slider = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", min: 0, max: steps, value, "aria-label": say("replay-step") })
  );
  slider.onchange = () => ask(slider.valueAsNumber);
  const button = (/** @type {string} */ name, /** @type {number} */ by) => {
    const onclick = () => {
      slider.valueAsNumber += by;
      ask(slider.valueAsNumber);
    };
    return h(
      "button.round",
      { type: "button", name, "aria-label": say(`replay-${name}`), onclick },
      icon(name),
    );
  };
  const controls = [
    button("first", -steps),
    button("previous", -1),
    slider,
    button("next", 1),
    button("last", steps),
  ];
  set(controls[3], { autofocus: true });
  return h(
    "section.panel",
    { "data-panel": "replay" },
    h("header", {}, h("h2", {}, say("replay")), closeButton()),
    h("div.blocks"),
    h("footer", {}, h("p.step", { role: "status" }), controls),
  );
}

/** @param {Board} board */
function drawRacks({ seats, events, groups, okey, indicator, stock }) {
  const racks = seats.map(({ name, score, note, pile, rack }, at) => {
    const discard = pile.length ? say("replay-discard", { tile: `[${pile.at(-1)}]` }) : "";
    const about = withTiles([signed(score), note, discard].filter(Boolean).join(" · "), okey);
    const caption = h("figcaption", {}, h("bdi.name", {}, name), h("span.note", {}, about));
    return h("figure", { "data-moving": events.at(-1)?.seat === at }, caption, drawShelf(rack ?? [], okey));
  });
  const middle = `${say("indicator")} [${indicator}] · ${say("stock-holds", { count: stock })}`;
  const table =
    groups.length > 0 &&
    h(
      "div.laid",
      {},
      drawShelf(
        groups.map((group) => group.tiles),
        okey,
      ),
    );
  return [h("div", { "data-blocks": "tiles" }, racks), h("p.text.note", {}, withTiles(middle, okey)), table];
}
