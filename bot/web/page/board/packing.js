/**
 * Where the groups lie on the table of 101. Melds lie in rows from the left, and pairs have a lane of their own on the
 * right. A group keeps its row and its order for the whole hand: when there is no more room, all of them shrink.
 * @typedef {{ size: number, pair: boolean }} Group
 * @typedef {{ width: number, height: number, largest: number }} Room In pixels. `largest` is a tile's width.
 */

/** In tile widths, as in melds.css. */
export const GAP = 0.3;
export const ROW = 1.42;
export const PAIR = 2 + GAP;
export const BETWEEN_LANES = 0.3;
/** Room kept beside each meld while there is plenty, so that a tile added to it shrinks nothing. */
const SPARE = 1;

/**
 * @param {Group[]} groups In the order laid.
 * @param {number[]} known The rows of those that have been placed before.
 * @param {Room} room
 * @returns {{ rows: number[], tile: number, pairsAcross: number }}
 */
export function packed(groups, known, room) {
  const rows = known.slice(0, groups.length);
  while (rows.length < groups.length) {
    const sizeWith = (/** @type {number} */ row) => measure(groups, [...rows, row], room, SPARE).tile;
    const choices = Array.from({ length: Math.max(-1, ...rows) + 2 }, (_, row) => row);
    const { pair } = groups[rows.length];
    const filled = (/** @type {number} */ row) =>
      rows.reduce((sum, its, at) => sum + (its === row && groups[at].pair === pair ? groups[at].size : 0), 0);
    rows.push(choices.sort((a, b) => sizeWith(b) - sizeWith(a) || filled(a) - filled(b))[0]);
  }
  return { rows, ...measure(groups, rows, room, 0) };
}

/** @param {Group[]} groups @param {number[]} rows @param {Room} room @param {number} spare */
function measure(groups, rows, { width, height, largest }, spare) {
  const count = Math.max(0, ...rows) + 1;
  const [melds, pairs] = [Array(count).fill(0), Array(count).fill(0)];
  rows.forEach((row, at) => {
    if (groups[at].pair) pairs[row]++;
    else melds[row] += groups[at].size + GAP + spare;
  });
  const pairsAcross = Math.max(1, ...pairs);
  const across = GAP + Math.max(...melds) + BETWEEN_LANES + pairsAcross * PAIR;
  return { tile: Math.min(largest, width / across, height / (count * ROW + GAP / 2)), pairsAcross };
}
