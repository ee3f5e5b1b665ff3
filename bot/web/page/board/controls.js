/**
 * The buttons round the board.
 * @import { Game } from "../game.js"
 * @import { Hand } from "./hand.js"
 */

import { find, h, icon, refill, set } from "../dom.js";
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

  showActions(game, hand);

  const notice = view?.notice;
  set(find("#board"), { "data-notice": !!notice });
  refill(find("#notice"), notice, () => {
    return (
      notice && [
        h("p", { role: "alert" }, notice.text),
        notice.buttons.map((button) => drawButton(button, ask)),
      ]
    );
  });
}

/** The server's buttons, and where there is room the two steps of every turn. @param {Game} game @param {Hand} hand */
function showActions(game, hand) {
  const { rack } = game;
  const offered = rack?.buttons ?? [];
  const can = (/** @type {string} */ act) => rack?.can.includes(act) ?? false;
  const steps = [
    { name: "draw", disabled: !can("draw"), onclick: () => hand.take("stock") },
    {
      name: "discard",
      disabled: !can("discard") || hand.chosen.length !== 1,
      onclick: () => hand.place({ zone: "discard" }),
    },
  ].filter((step) => !offered.length || (!step.disabled && offered.length < MOST_ACTIONS));
  const look = offered.some((button) => button.primary) ? "button.button" : "button.button.main";
  refill(find("#actions"), [offered, steps], () => [
    offered.map((button) => drawButton(button, (request) => game.ask(request), game.board?.okey)),
    steps.map((step) => h(look, { type: "button", ...step }, say(step.name))),
  ]);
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
