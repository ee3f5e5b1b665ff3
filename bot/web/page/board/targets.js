/**
 * Where a tile can be put, and which of those places a point means.
 * @import { Point } from "./pointer.js"
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { End } from "../protocol.js"
 * @typedef {{ zone: "rack", slot: number, after: boolean }} RackTarget
 * @typedef {{ zone: "table", group?: number, end?: End }} TableTarget
 * @typedef {RackTarget | TableTarget | { zone: "discard" | "stock" | "indicator" | "offer" }} Target
 */

import { find, findAll, set } from "../dom.js";
import { meldElements } from "./melds.js";

/** How far outside a place a drop still counts, in tile widths. Discarding is the commonest move, so it is the easiest. */
const REACH = { discard: 1.1, stock: 0.25, indicator: 0.25, offer: 0.25, table: 0.1, meld: 0.5 };

/** @param {DOMRect} box @param {Point} point */
const distance = (box, { x, y }) =>
  Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));

/** @param {Game} game @param {Piece[]} pieces */
export const fitsOf = (game, pieces) => pieces.flatMap((piece) => game.rack?.fits[piece.tile] ?? []);

/** @param {Target} target */
export const elementOfTarget = (target) =>
  target.zone === "table" ? (meldElements[target.group ?? -1] ?? find("#melds")) : find(`#${target.zone}`);

/**
 * Measure the felt once, so that a drag need not.
 * @param {Game} game @param {Piece[]} pieces
 * @returns {(point: Point) => Target | null}
 */
export function measureFelt(game, pieces) {
  const unit = find("#stock").offsetWidth;
  const fitting = fitsOf(game, pieces).map((fit) => fit.group);
  /** @type {("discard" | "stock" | "indicator" | "offer" | "table")[]} */
  const zones =
    game.board?.game === "101" ? ["discard", "offer", "table"] : ["discard", "stock", "indicator"];
  const places = zones.map((zone) => ({ zone, box: elementOfTarget({ zone }).getBoundingClientRect() }));
  const melds = meldElements.map((element, group) => ({ group, box: element.getBoundingClientRect() }));

  return (point) => {
    /** @template {{ box: DOMRect }} T @param {T[]} some @param {(one: T) => number} reach */
    const nearest = (some, reach) =>
      some
        .filter((one) => distance(one.box, point) <= reach(one) * unit)
        .sort((a, b) => distance(a.box, point) - distance(b.box, point))[0];
    const place = nearest(places, ({ zone }) => REACH[zone]);
    if (place?.zone !== "table") return place ? { zone: place.zone } : null;
    // Groups are small under a thumb, so one that the tile fits draws it from a little way off.
    const meld =
      nearest(
        melds.filter(({ group }) => fitting.includes(group)),
        () => REACH.meld,
      ) ?? nearest(melds, () => 0);
    if (!meld) return { zone: "table" };
    return {
      zone: "table",
      group: meld.group,
      end: point.x < meld.box.x + meld.box.width / 2 ? "low" : "high",
    };
  };
}

/** Light up the places that ask for attention. @param {Game} game @param {Piece[]} pieces Those in the hand. @param {string} [hinted] */
export function lightTargets(game, pieces, hinted) {
  const can = (/** @type {string} */ act) => game.rack?.can.includes(act) ?? false;
  const lit = {
    stock: can("draw") || (pieces.length === 1 && can("finish")),
    offer: can("take"),
    discard: can("discard"),
    indicator: can("show"),
  };
  for (const pile of findAll(".pile[data-zone]")) {
    set(pile, {
      "data-lit": lit[/** @type {keyof typeof lit} */ (pile.id)],
      "data-hinted": pile.id === hinted,
    });
  }
  const fitting = fitsOf(game, pieces).map((fit) => fit.group);
  set(find("#melds"), { "data-choosing": fitting.length > 0 });
  meldElements.forEach((element, group) => {
    const fits = fitting.includes(group);
    set(element, { "data-lit": fits, tabindex: fits ? 0 : -1 });
  });
}
