/**
 * Where a tile can be put, and which of those places a point means.
 * @import { Point } from "./pointer.js"
 * @import { End } from "../protocol.js"
 * @typedef {{ zone: "rack", slot: number, after: boolean }} RackTarget
 * @typedef {{ zone: "table", group?: number, end?: End }} TableTarget
 * @typedef {RackTarget | TableTarget | { zone: "discard" | "stock" | "indicator" | "offer" }} Target
 */

import { find } from "../dom.js";
import { meldElements } from "./melds.js";

/** How far outside a place a drop still counts, in tile widths. Discarding is the commonest move, so it is the easiest. */
const REACH = { discard: 0.9, stock: 0.25, indicator: 0.25, offer: 0.25, table: 0.1, meld: 0.3 };
/** @type {Record<string, ("discard" | "stock" | "indicator" | "offer" | "table")[]>} */
const ZONES = { classic: ["discard", "stock", "indicator"], 101: ["discard", "offer", "table"] };

/** @param {DOMRect} box @param {Point} point */
const distance = (box, { x, y }) =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

/**
 * Measure the felt once, so that a drag need not.
 * @param {string} game
 * @returns {(point: Point) => { target: Target, box: DOMRect } | null}
 */
export function measureFelt(game) {
  const unit = find("#stock").offsetWidth;
  const places = ZONES[game].map((zone) => ({
    zone,
    box: find(zone === "table" ? "#melds" : `#${zone}`).getBoundingClientRect(),
  }));
  const melds = meldElements.map((element, group) => ({ group, box: element.getBoundingClientRect() }));

  return (point) => {
    /** @template {{ box: DOMRect }} T @param {T[]} some @param {(one: T) => number} reach */
    const nearest = (some, reach) =>
      some
        .filter((one) => distance(one.box, point) <= reach(one) * unit)
        .sort((a, b) => distance(a.box, point) - distance(b.box, point))[0];
    const place = nearest(places, ({ zone }) => REACH[zone]);
    if (!place) return null;
    const meld = place.zone === "table" && nearest(melds, () => REACH.meld);
    if (!meld) return { target: { zone: place.zone }, box: place.box };
    const end = point.x < meld.box.x + meld.box.width / 2 ? "low" : "high";
    return { target: { zone: "table", group: meld.group, end }, box: meld.box };
  };
}
