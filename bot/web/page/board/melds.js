/**
 * The groups on the table in 101, as large as will fit: melds first, then pairs.
 * @import { Board, Meld } from "../protocol.js"
 */

import { find, h, set } from "../dom.js";
import { showTiles } from "../tiles.js";
import { say, tileName } from "../words.js";

/** In tile widths, as in board.css. */
const GAP = 0.3;
const ROW = 1.4 + GAP;
const SMALLEST = 10;

const box = find("#melds");
/** By their number on the table. @type {HTMLElement[]} */
export const meldElements = [];
/** @type {number[]} */
let sizes = [];

new ResizeObserver(fit).observe(box);

/** @param {Board} board */
export function showMelds({ groups, seats, okey, game }) {
  box.hidden = game !== "101";
  set(box, { "aria-label": say("table"), "data-empty": !groups.length && say("table-empty") });
  for (const element of meldElements.splice(groups.length)) element.remove();
  groups.forEach(({ tiles, kind, owner }, at) => {
    meldElements[at] ??= box.appendChild(h("button.meld", { type: "button", "data-group": at }));
    const names = tiles.map((tile) => tileName(tile, okey)).join(", ");
    set(meldElements[at], { "data-kind": kind, "data-hue": seats[owner].team ?? owner, "aria-label": names });
    showTiles(meldElements[at], tiles, okey);
  });
  const isPair = (/** @type {Meld} */ group) => Number(group.kind === "pair");
  sizes = [...groups].sort((a, b) => isPair(a) - isPair(b)).map((group) => group.tiles.length);
  fit();
}

function fit() {
  const { width, height } = box.getBoundingClientRect();
  if (!width) return;
  const fits = (/** @type {number} */ tile) => {
    const across = (width - 1) / tile - GAP;
    return Math.max(...sizes) + GAP <= across && (rowsNeeded(across) * ROW + GAP) * tile <= height;
  };
  let tile = Math.floor(find("#stock").offsetWidth * 0.9);
  while (tile > SMALLEST && !fits(tile)) tile -= 0.5;
  box.style.fontSize = `${tile}px`;
}

/** @param {number} across Tiles that a row has room for. */
function rowsNeeded(across) {
  let rows = 1;
  let used = 0;
  for (const size of sizes) {
    if (used + size + GAP > across) [rows, used] = [rows + 1, 0];
    used += size + GAP;
  }
  return rows;
}
