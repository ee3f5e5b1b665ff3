/**
 * The buttons round the board.
 * @import { Game } from "../game.js"
 * @import { Request } from "../protocol.js"
 * @import { BoardView } from "./view.js"
 */

import { find, h, icon, refill, set } from "../dom.js";
import { play } from "../sound.js";
import { drawButton, drawTool, say } from "../words.js";

const MOST_ACTIONS = 3;
/** After Open, Take back stands where it stood. A second tap within this time was still meant for Open. */
const DOUBLE_TAP_MS = 900;

let justTapped = false;

/** @param {Game} game @param {BoardView} view */
export function showControls(game, view) {
  const { rack } = game;
  const { notice, table } = game.view ?? {};
  const open = (/** @type {string} */ name) =>
    drawTool(name, () => view.send({ do: name, table: game.view?.table }));
  refill(find("#tools"), [rack?.hints, table], () => [
    rack?.hints && drawTool("hint", () => game.ask({ do: "hint" })),
    rack && open("talk"),
    open("menu"),
  ]);

  refill(find("#sorts"), !rack, () => rack && drawSorts(game, view));
  if (rack) set(find("[name=undo]"), { "aria-disabled": !game.canUndo });
  showActions(game, view);

  set(find("#board"), { "data-notice": !!notice });
  refill(find("#notice"), notice, () => {
    const buttons = notice?.buttons.map((button) => drawButton(button, view.send));
    // A long notice is cut short, so that it cannot crowd out the table. A tap shows all of it.
    const whole = { type: "button", name: "notice", onclick: () => view.extras?.panels.showNotice() };
    return notice && [h("button", whole, h("span", { role: "alert" }, notice.text)), buttons];
  });
}

/** @param {Game} game @param {BoardView} view */
function drawSorts(game, { hand }) {
  const sorts = ["melds", "pairs"].map((by) => {
    const onclick = () => {
      play("shuffle");
      hand.choose([]);
      game.sort({ do: "sort", by });
    };
    return h("button.button", { type: "button", name: `sort-${by}`, onclick }, say(`sort-${by}`));
  });
  const onclick = () => {
    if (game.canUndo) play("click");
    game.undo();
  };
  return [...sorts, h("button.button", { type: "button", name: "undo", onclick }, icon("undo"), say("undo"))];
}

/** The server's buttons, and where there is room the two steps of every turn. @param {Game} game @param {BoardView} view */
function showActions(game, view) {
  const { rack } = game;
  const { hand } = view;
  const offered = rack?.buttons ?? [];
  const can = (/** @type {string} */ act) => rack?.can.includes(act) ?? false;
  const steps = [
    {
      name: "draw",
      disabled: !can("draw") || view.playback.event !== null,
      onclick: () => hand.take("stock"),
    },
    {
      name: "discard",
      disabled: !can("discard") || hand.chosen.length !== 1,
      onclick: () => hand.place({ zone: "discard" }),
    },
  ].filter((step) => !offered.length || (!step.disabled && offered.length < MOST_ACTIONS));

  const press = (/** @type {Request} */ request) => {
    if (justTapped) return;
    justTapped = true;
    setTimeout(() => {
      justTapped = false;
      view.redraw();
    }, DOUBLE_TAP_MS);
    game.ask(request);
  };
  const look = offered.some((button) => button.primary) ? "button.button" : "button.button.main";
  const row = find("#actions");
  refill(row, [offered, steps], () => [
    offered.map((button) => drawButton(button, press, game.board?.okey)),
    steps.map((step) => h(look, { type: "button", ...step }, say(step.name))),
  ]);
  for (const { key } of offered) set(find(`[name="${key}"]`, row), { "aria-disabled": justTapped });
}
