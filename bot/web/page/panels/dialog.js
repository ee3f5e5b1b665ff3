/**
 * Whatever the player has opened over the table: a menu, the rules, a question, a replay.
 * @import { Panel } from "../protocol.js"
 * @import { Send } from "./blocks.js"
 */

import { fill, find, h, icon, refill } from "../dom.js";
import { host } from "../hosts/launch.js";
import { say } from "../words.js";
import { drawPanel, fitPanels } from "./panel.js";

export const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));
const content = dialog.appendChild(h("div"));

dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  document.body.append(find("#toast"));
  refill(content, null, () => null);
  host.offerBack(null);
});

export const closeDialog = () => dialog.close();

export const closeButton = () =>
  h(
    "button.round",
    { type: "button", name: "close", "aria-label": say("close"), onclick: closeDialog },
    icon("close"),
  );

/** @param {unknown} facts @param {() => HTMLElement} draw */
export function openDialog(facts, draw) {
  const scrolled = find(".blocks", content)?.scrollTop;
  const before = find("h2", content)?.textContent;
  refill(content, facts, draw);
  const title = find("h2", content).textContent;
  if (title === before) find(".blocks", content).scrollTop = scrolled;
  dialog.ariaLabel = title;
  if (dialog.open) return;
  fill(find("#toast"));
  dialog.showModal();
  host.offerBack(closeDialog);
}

/** @param {Panel} panel @param {Send} send @param {string} okey */
export function openPanel(panel, send, okey) {
  openDialog(panel, () => drawPanel(panel, send, okey, [closeButton()]));
  fitPanels();
}
