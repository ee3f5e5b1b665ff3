/**
 * The groups on the table in 101.
 * @import { Board, Meld } from "../protocol.js"
 */

import { fill, find, h, outdated, set } from "../dom.js";
import { showTiles } from "../tiles.js";
import { say, tileName } from "../words.js";
import { BETWEEN_LANES, GAP, PAIR, packed, ROW } from "./packing.js";

const box = find("#melds");
const lane = box.appendChild(h("div.lane", { "aria-hidden": true }));
/** By their number on the table. @type {HTMLElement[]} */
export const meldElements = [];
/** @type {Meld[]} */
let melds = [];
/** @type {number[]} */
let rows = [];
/** A hint or a notice takes some height for a while, and should not decide where a group lies for the whole hand. */
let tallest = 0;
let screen = "";
let room = { width: 0, height: 0, largest: 0 };

new ResizeObserver(([{ contentRect }]) => {
  const { width, height } = contentRect;
  // When the phone is turned the groups are laid out anew, and again once the rack has taken its new shape.
  const next = `${width} ${find("#board").style.getPropertyValue("--rows")}`;
  if (next !== screen) [screen, rows, tallest] = [next, [], 0];
  tallest = Math.max(tallest, height);
  room = { width, height, largest: find("#stock").offsetWidth * 0.72 };
  layOut();
}).observe(box);

/** @param {Board} board */
export function showMelds({ groups, seats, okey, game }) {
  if (!outdated(box, [groups, okey, game])) return;
  set(box, {
    hidden: game !== "101",
    "aria-label": say("table"),
    "data-empty": !groups.length && say("table-empty"),
  });
  fill(lane, !groups.some((group) => group.kind === "pair") && h("span", {}, say("pairs")));
  for (const element of meldElements.splice(groups.length)) element.remove();
  groups.forEach((group, at) => {
    meldElements[at] ??= box.appendChild(h("button.meld", { type: "button", "data-group": at }));
    const { tiles, kind, owner, stands } = group;
    const hue = seats[owner].team ?? owner;
    if (!outdated(meldElements[at], [group, okey, hue])) return;
    set(meldElements[at], { "data-kind": kind, "data-hue": hue, "aria-label": meldName(group, okey) });
    showTiles(meldElements[at], tiles, okey, stands);
  });
  melds = groups;
  layOut();
}

/** As it is read aloud. @param {Meld} meld @param {string} okey */
export function meldName({ tiles, stands }, okey) {
  const name = (/** @type {string} */ face) => (Number(face) ? face : tileName(face, ""));
  return tiles
    .map((tile, at) => (stands?.[at] ? say("tile-stands", { tile: name(stands[at]) }) : tileName(tile, okey)))
    .join(", ");
}

function layOut() {
  if (!room.width) return;
  const groups = melds.map(({ tiles, kind }) => ({ size: tiles.length, pair: kind === "pair" }));
  ({ rows } = packed(groups, rows, { ...room, height: tallest }));
  const packing = packed(groups, rows, room);
  box.style.fontSize = `${Math.floor(packing.tile * 2) / 2}px`;
  lane.style.width = `${packing.pairsAcross * PAIR + BETWEEN_LANES}em`;
  const used = { left: rows.map(() => GAP), right: rows.map(() => GAP) };
  groups.forEach(({ size, pair }, at) => {
    const side = pair ? "right" : "left";
    const place = { left: "", right: "", [side]: `${used[side][rows[at]]}em` };
    Object.assign(meldElements[at].style, place, { top: `${rows[at] * ROW + GAP / 2}em` });
    used[side][rows[at]] += size + GAP;
  });
}
