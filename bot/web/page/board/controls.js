/**
 * The buttons round the board.
 * @import { Game } from "../game.js"
 * @import { Hand } from "./hand.js"
 */

import { find, h, icon, refill } from "../dom.js";
import { drawButton } from "../panels/blocks.js";
import { muted, play, toggleMute } from "../sound.js";
import { say } from "../words.js";

const MOST_ACTIONS = 3;

/** @param {Game} game @param {Hand} hand */
export function showControls(game, hand) {
  showTools(game);
  const { rack, view } = game;
  const ask = game.ask.bind(game);

  const sortButton = (/** @type {string} */ by) => {
    const onclick = () => {
      play("shuffle");
      hand.choose([]);
      ask({ do: "sort", by });
    };
    return h("button.button", { type: "button", name: `sort-${by}`, onclick }, say(`sort-${by}`));
  };
  refill(find("#sorts"), !rack, () => rack && ["melds", "pairs"].map(sortButton));

  const step = rack?.can.includes("discard") ? "discard" : "draw";
  const ready = step === "draw" ? rack?.can.includes("draw") : hand.chosen.length === 1;
  refill(find("#actions"), [rack?.buttons, step, ready], () => {
    if (!rack) return null;
    const onclick = () => (step === "draw" ? hand.take("stock") : hand.place({ zone: "discard" }));
    const look = rack.buttons.some((button) => button.primary) ? "button.button" : "button.button.main";
    const needed = ready ? rack.buttons.length < MOST_ACTIONS : !rack.buttons.length;
    const next = needed && h(look, { type: "button", name: step, disabled: !ready, onclick }, say(step));
    return [...rack.buttons.map((button) => drawButton(button, ask)), next];
  });

  const notice = view?.notice;
  refill(find("#notice"), notice, () => {
    return (
      notice && [
        h("p", { role: "alert" }, notice.text),
        notice.buttons.map((button) => drawButton(button, ask)),
      ]
    );
  });
}

/** @param {Game} game */
function showTools(game) {
  /** @param {string} name @param {() => void} onclick */
  const tool = (name, onclick, look = name) =>
    h(
      "button.round",
      { type: "button", name, "aria-label": say(look), title: say(look), onclick },
      icon(look),
    );
  const mute = () => {
    toggleMute();
    showTools(game);
  };
  const open = (/** @type {string} */ name) => tool(name, () => game.ask({ do: "panel", name }));
  refill(find("#tools"), [game.rack?.hints, muted()], () => [
    game.rack?.hints && tool("hint", () => game.ask({ do: "hint" })),
    game.rack && open("talk"),
    tool("sound", mute, muted() ? "muted" : "sound"),
    open("menu"),
  ]);
}
