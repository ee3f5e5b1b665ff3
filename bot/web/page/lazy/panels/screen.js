/**
 * The panel that the server keeps in front of the player: home, a lobby, or a result over the board.
 * @import { Panel } from "../../protocol.js"
 * @import { Send } from "./blocks.js"
 */

import { showClock } from "../../board/clock.js";
import { fill, find, h, outdated, refill, set } from "../../dom.js";
import { drawTile } from "../../tiles.js";
import { announce, drawTool, say } from "../../words.js";
import { drawPanel, fitPanels } from "./frame.js";

const screen = find("#screen");
let shownTitle = "";

/** @param {Panel | null} panel @param {Send} send @param {string} okey The board's, if there is one beneath. */
export function showScreen(panel, send, okey = "") {
  if (!outdated(find("#app"), [panel, okey, document.documentElement.dataset.large])) return;
  set(screen, { hidden: !panel, "data-over-board": okey !== "" });
  refill(screen, [panel, okey], () => panel && draw(panel, send, okey));
  putAside(panel?.title === shownTitle && screen.hasAttribute("data-aside"));
  showClock();
  if (panel && panel.title !== shownTitle) {
    announce(panel.title);
    // A result tells of the last move itself.
    if (okey) fill(find("#toast"));
  }
  shownTitle = panel?.title ?? "";
}

/** A result can be put aside, to see the table as the hand left it. @param {boolean} aside */
function putAside(aside) {
  set(screen, { "data-aside": aside });
  set(find("#board"), { inert: !aside && !screen.hidden });
  fitPanels();
}

/** @param {Panel} panel @param {Send} send @param {string} okey */
function draw(panel, send, okey) {
  const toggle = (/** @type {boolean} */ aside) => () => {
    putAside(aside);
    find(aside ? "[name=result]" : "[name=aside]", screen).focus();
  };
  // The menu is in the same corner as on the board.
  const more = panel.buttons.find((button) => button.key === "more");
  const corner = [
    h("span.seconds", { role: "timer" }),
    okey !== "" && drawTool("aside", toggle(true)),
    more && drawTool("menu", () => send(more.send)),
  ];
  const buttons = panel.buttons.filter((button) => button !== more);
  const back = { type: "button", name: "result", onclick: toggle(false) };
  return [
    okey ? h("button.button.main", back, say("result"), h("span.seconds")) : drawLogo(),
    drawPanel({ ...panel, buttons }, send, okey, corner),
  ];
}

const drawLogo = () =>
  h(
    "div.logo",
    {},
    ["RO", "KK", "BE", "YY"].map((letter) => drawTile(letter, "")),
  );
