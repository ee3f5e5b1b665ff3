/**
 * The panel that the server keeps in front of the player: home, a lobby, or a result over the board.
 * @import { Panel } from "../protocol.js"
 * @import { Send } from "./blocks.js"
 */

import { find, h, icon, refill, set } from "../dom.js";
import { drawTile } from "../tiles.js";
import { announce, say } from "../words.js";
import { drawPanel } from "./blocks.js";

const screen = find("#screen");
let shown = "";

/** @param {Panel | null} panel @param {Send} send @param {{ okey?: string, menu?: boolean }} options `okey` is the board's, if there is one. */
export function showScreen(panel, send, { okey = "", menu = true } = {}) {
  set(screen, { hidden: !panel, "data-over-board": okey !== "" });
  find("#board").inert = panel !== null;
  const onclick = () => send({ do: "panel", name: "menu" });
  refill(screen, panel, () => {
    const corner = menu
      ? h("button.round", { type: "button", name: "menu", "aria-label": say("menu"), onclick }, icon("menu"))
      : null;
    return panel && [!okey && drawLogo(), drawPanel(panel, send, okey, corner)];
  });
  if (panel && panel.title !== shown) announce(panel.title);
  shown = panel?.title ?? "";
}

const drawLogo = () =>
  h(
    "div.logo",
    {},
    ["RO", "KK", "BE", "YY"].map((letter) => drawTile(letter, "")),
  );
