/**
 * The panel that the server keeps in front of the player: home, a lobby, or a result over the board.
 * @import { Panel } from "../protocol.js"
 * @import { Send } from "./blocks.js"
 */

import { find, h, icon, refill, set } from "../dom.js";
import { drawTile } from "../tiles.js";
import { announce, say } from "../words.js";
import { drawPanel, fitPanels } from "./panel.js";

const screen = find("#screen");
let shown = "";

/** @param {Panel | null} panel @param {Send} send @param {string} okey The board's, if there is one beneath. */
export function showScreen(panel, send, okey = "") {
  set(screen, { hidden: !panel, "data-over-board": okey !== "" });
  find("#board").inert = panel !== null;
  refill(screen, panel, () => {
    if (!panel) return null;
    // The menu is in the same corner as on the board.
    const more = panel.buttons.find((button) => button.key === "more");
    const about = { type: "button", name: "menu", "aria-label": say("menu") };
    const corner = [
      h("span.seconds", { role: "timer" }),
      more && h("button.round", { ...about, onclick: () => send(more.send) }, icon("menu")),
    ];
    const buttons = panel.buttons.filter((button) => button !== more);
    return [!okey && drawLogo(), drawPanel({ ...panel, buttons }, send, okey, corner)];
  });
  if (panel) fitPanels();
  if (panel && panel.title !== shown) announce(panel.title);
  shown = panel?.title ?? "";
}

const drawLogo = () =>
  h(
    "div.logo",
    {},
    ["RO", "KK", "BE", "YY"].map((letter) => drawTile(letter, "")),
  );
