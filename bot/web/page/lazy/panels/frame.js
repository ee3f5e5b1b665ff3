/**
 * A panel's frame: a title, blocks, and buttons at its foot.
 * @import { Panel } from "../../protocol.js"
 * @import { Send } from "./blocks.js"
 */

import { findAll, h, set } from "../../dom.js";
import { drawButton, withTiles } from "../../words.js";
import { drawBlock } from "./blocks.js";

const SHRINKINGS = ["0.95", "0.9", "0.85"];

addEventListener("resize", fitPanels);

/** @param {Panel} panel @param {Send} send @param {string} okey The board's. @param {(HTMLElement | false | undefined)[]} corner What goes beside the title. */
export function drawPanel({ name, title, blocks, buttons, okey: own }, send, okey, corner) {
  okey = own ?? okey;
  /** Blocks of a kind that follow each other stay together, when a wide screen has two columns. @type {HTMLElement[]} */
  const runs = [];
  blocks.forEach((block, at) => {
    if (block.type !== blocks[at - 1]?.type) runs.push(h("div", { "data-blocks": block.type }));
    runs[runs.length - 1].append(drawBlock(block, send, okey));
  });
  // A slider stays in view, beside the buttons that step it.
  const sliders = runs.filter((run) => run.dataset.blocks === "slider");
  const body = runs.filter((run) => !sliders.includes(run));
  const footer = [...sliders, ...buttons.map((button) => drawButton(button, send, okey))];
  return drawFrame(name, withTiles(title, okey), corner, body, footer);
}

/** @param {string} name @param {(HTMLElement | string)[]} title @param {Parameters<typeof drawPanel>[3]} corner @param {HTMLElement[]} body @param {HTMLElement[]} footer */
export const drawFrame = (name, title, corner, body, footer = []) =>
  h(
    "section.panel",
    { "data-panel": name },
    h("header", {}, h("h2", {}, title), corner),
    h("div.blocks", {}, h("div", {}, body)),
    h("footer", {}, footer),
  );

/** A panel that is a little too long shrinks, unless the player wants things large. Any other scrolls. */
export function fitPanels() {
  const shrinkings = document.documentElement.hasAttribute("data-large") ? [] : SHRINKINGS;
  for (const blocks of findAll(".blocks")) {
    const fitsAt = (/** @type {string} */ zoom) => {
      /** @type {HTMLElement} */ (blocks.firstElementChild).style.setProperty("zoom", zoom);
      return blocks.scrollHeight <= blocks.clientHeight;
    };
    const scrolls = !["1", ...shrinkings, "1"].some(fitsAt);
    set(blocks, { tabindex: scrolls && 0, "data-scrolls": scrolls });
  }
}
