/**
 * A panel's frame: a title, blocks, and buttons at its foot.
 * @import { Panel } from "../protocol.js"
 * @import { Send } from "./blocks.js"
 */

import { findAll, h } from "../dom.js";
import { drawBlock, drawButton } from "./blocks.js";

const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8];

addEventListener("resize", fitPanels);

/** @param {Panel} panel @param {Send} send @param {string} okey @param {(HTMLElement | undefined)[]} corner What goes beside the title. */
export function drawPanel({ name, title, blocks, buttons }, send, okey, corner) {
  /** Blocks of a kind that follow each other stay together, when a wide screen has two columns. @type {HTMLElement[]} */
  const runs = [];
  blocks.forEach((block, at) => {
    if (block.type !== blocks[at - 1]?.type) runs.push(h("div", { "data-blocks": block.type }));
    runs[runs.length - 1].append(drawBlock(block, send, okey));
  });
  return h(
    "section.panel",
    { "data-panel": name, "aria-label": title },
    h("header", {}, h("h2", {}, title), corner),
    h("div.blocks", {}, h("div", {}, runs)),
    h(
      "footer",
      {},
      buttons.map((button) => drawButton(button, send, okey)),
    ),
  );
}

/** A panel that is a little too long shrinks. Only one that is much too long scrolls. */
export function fitPanels() {
  for (const blocks of findAll(".blocks")) {
    for (const zoom of ZOOMS) {
      /** @type {HTMLElement} */ (blocks.firstElementChild).style.zoom = String(zoom);
      if (blocks.scrollHeight <= blocks.clientHeight) break;
    }
  }
}
