/**
 * The travels of the player's own tiles, worked out from the board before and after it is redrawn.
 * So a move, its refusal, a take-back and a turn that a computer played all move by the same code.
 */

import { find, findAll } from "../dom.js";
import { arrive, fly } from "./motion.js";

const DROP_MS = 150;
const DEAL_STEP_MS = 28;

/** @typedef {Map<HTMLElement, DOMRect>} Boxes */

const allTiles = () => findAll("#board [data-face]");

/**
 * @param {() => void} redraw
 * @param {Boxes} released Tiles that the player has just let go of, and where.
 */
export function withJourneys(redraw, released) {
  /** @type {Boxes} */
  const before = new Map(
    allTiles().map((tile) => [tile, released.get(tile) ?? tile.getBoundingClientRect()]),
  );
  const wasOnRack = new Map(findAll("#rack .tile").map((tile) => [tile, tile.parentElement]));
  redraw();

  const stock = find("#stock");
  const top = find(".tile", stock);
  const gone = [...before.keys()].filter((tile) => !tile.isConnected);
  const come = allTiles().filter((tile) => !before.has(tile));
  const dealing = wasOnRack.size === 0 || come.filter((tile) => tile.closest("#rack")).length > 13;

  come.forEach((tile, at) => {
    const onRack = tile.closest("#rack") !== null;
    if (gone.some((old) => wasOnRack.get(old) === tile.parentElement)) {
      gone.splice(
        gone.findIndex((old) => wasOnRack.get(old) === tile.parentElement),
        1,
      );
      return;
    }
    const same = gone.filter(
      (old) => old.dataset.face === tile.dataset.face && onRack !== wasOnRack.has(old),
    );
    const origin = dealing ? undefined : (same.find((old) => released.has(old)) ?? same[0]);
    const from = origin ?? (onRack ? top : null);
    if (!from) return;
    if (origin) gone.splice(gone.indexOf(origin), 1);
    const timing = released.has(from) ? { duration: DROP_MS } : { delay: dealing ? at * DEAL_STEP_MS : 0 };
    arrive([tile], (!dealing && before.get(from)) || stock.getBoundingClientRect(), timing);
    released.delete(from);
  });

  for (const [tile, box] of released) {
    if (tile.isConnected) arrive([tile], box, { duration: DROP_MS });
  }
  // A draw that was refused, or the tile put aside at a finish.
  for (const tile of dealing ? [] : gone.filter((old) => wasOnRack.has(old)).slice(0, 1)) {
    fly([tile], /** @type {DOMRect} */ (before.get(tile)), stock.getBoundingClientRect(), { fading: true });
  }
}
