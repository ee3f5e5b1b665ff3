/** Whatever the player has opened over the table: a menu, the rules, a question, a replay. */

import { fill, find, h, refill, set } from "../../dom.js";
import { host } from "../../hosts/launch.js";
import { drawTool, say } from "../../words.js";
import { fitPanels } from "./frame.js";

export const dialog = /** @type {HTMLDialogElement} */ (find("#dialog"));
const call = find("#turn-call");
const content = dialog.appendChild(h("div"));

export const closeDialog = () => dialog.close();
export const closeButton = () => drawTool("close", closeDialog);

call.onclick = closeDialog;
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  document.body.append(find("#toast"));
  refill(content, null, () => null);
  host.offerBack(null);
});

/** @param {unknown} facts @param {() => HTMLElement} draw */
export function openDialog(facts, draw) {
  const scrolled = find(".blocks", content)?.scrollTop;
  const before = find("h2", content)?.textContent;
  refill(content, facts, draw);
  const title = find("h2", content).textContent;
  set(dialog, { "aria-label": title });
  if (!dialog.open) {
    fill(find("#toast"));
    dialog.showModal();
    find("[name=close]", content).focus();
    host.offerBack(closeDialog);
  }
  fitPanels();
  if (title === before) find(".blocks", content).scrollTop = scrolled;
}

/** What must show through any panel, with a tap that leads back to the table. @param {string} text Empty for nothing. */
export function callBack(text) {
  refill(find("[role=alert]", call), text, () => text && [h("b", {}, text), say("back-to-table")]);
  if (call.hidden !== !text) {
    call.hidden = !text;
    if (dialog.open) fitPanels();
  }
}
