/**
 * A rack's slots, row after row, and how tiles move among them. Nothing here changes its arguments.
 * @typedef {{ id: number, tile: string }} Piece One tile on the rack. Twins differ by `id`.
 * @typedef {Piece | null} Slot
 * @typedef {{ columns: number, slots: Slot[] }} Grid
 * @typedef {{ start: number, pieces: Piece[] }} Group Neighbours in one row.
 */

/** @param {number} columns @param {number} rows @returns {Grid} */
export const emptyGrid = (columns, rows) => ({ columns, slots: Array(columns * rows).fill(null) });

/** @param {Grid} grid */
export const piecesOf = (grid) => grid.slots.filter((slot) => slot !== null);

/** Those of `pieces` that are on the grid, as they are now: one may have been turned up. @param {Grid} grid @param {Piece[]} pieces */
export const stillOn = (grid, pieces) =>
  pieces.flatMap(({ id }) => grid.slots.find((slot) => slot?.id === id) ?? []);

/** @param {Grid} grid */
export const facesOf = (grid) => grid.slots.map((piece) => piece?.tile ?? null);

/** @param {Grid} grid @param {Piece[]} pieces @returns {Grid} */
export const without = (grid, pieces) => ({
  ...grid,
  slots: grid.slots.map((slot) => (slot && pieces.includes(slot) ? null : slot)),
});

/** @param {Grid} grid */
export function groupsOf({ columns, slots }) {
  /** @type {Group[]} */
  const groups = [];
  slots.forEach((piece, at) => {
    if (!piece) return;
    if (at % columns && slots[at - 1]) groups[groups.length - 1].pieces.push(piece);
    else groups.push({ start: at, pieces: [piece] });
  });
  return groups;
}

/** @param {Grid} grid @param {Slot} piece */
export const groupWith = (grid, piece) =>
  groupsOf(grid).find(({ pieces }) => piece && pieces.includes(piece));

/**
 * The last free slot that touches no tile, or failing that no tile that `matters`.
 * @param {Grid} grid @param {(piece: Piece) => boolean} matters
 */
export function quietSlot({ columns, slots }, matters = () => false) {
  const free = [...slots.keys()].filter((at) => !slots[at]).reverse();
  const beside = (/** @type {number} */ at) =>
    [at % columns ? slots[at - 1] : null, (at + 1) % columns ? slots[at + 1] : null].filter((slot) => !!slot);
  return free.find((at) => !beside(at).length) ?? free.find((at) => !beside(at).some(matters)) ?? free[0];
}

/** @param {Grid} grid @param {Piece[]} pieces @param {number} start @returns {Grid} */
export function placed(grid, pieces, start) {
  const slots = [...grid.slots];
  slots.splice(start, pieces.length, ...pieces);
  return { ...grid, slots };
}

/**
 * Drop `pieces` with the first on slot `to`, pushing aside what is there.
 * @param {Grid} grid @param {Piece[]} pieces
 * @param {number} to
 * @param {boolean} after Whether they go after a tile that is on that slot, rather than before it.
 * @returns {Grid}
 */
export function dropped(grid, pieces, to, after = false) {
  const { columns } = grid;
  const rowStart = to - (to % columns);
  const at = startIn(columns, pieces, to);
  const rest = without(grid, pieces);
  const row = rest.slots.slice(rowStart, rowStart + columns);
  if (row.slice(at, at + pieces.length).every((slot) => !slot)) return placed(rest, pieces, rowStart + at);

  const [first] = pieces;
  const home = groupWith(grid, first);
  if (pieces.length === 1 && home?.pieces.some((piece) => piece === row[at])) {
    const others = home.pieces.filter((piece) => piece !== first);
    others.splice(to - home.start, 0, first);
    return placed(rest, others, home.start);
  }

  if (pieces.length === 1) row.splice(at + Number(after), 0, first);
  else row.splice(edgeNear(row, at), 0, null, ...pieces, null);
  const spilt = trim(row, pieces, columns);
  rest.slots.splice(rowStart, columns, ...row);
  return spilt.reduce((next, piece) => placed(next, [piece], quietSlot(next)), rest);
}

/**
 * Where to show that `pieces` would land: on `size` free slots from `column`, or with a size of 0 at its left edge.
 * @param {Grid} grid @param {Piece[]} pieces @param {number} to @param {boolean} after
 * @returns {{ row: number, column: number, size: number }}
 */
export function landing(grid, pieces, to, after) {
  const { columns } = grid;
  const row = Math.floor(to / columns);
  const rowOf = (/** @type {Grid} */ some) => some.slots.slice(row * columns, (row + 1) * columns);
  const [before, next] = [without(grid, pieces), dropped(grid, pieces, to, after)].map(rowOf);
  const column = next.indexOf(pieces[0]);
  const shoved = before.findIndex((piece, at) => piece && next[at] !== piece);
  if (shoved < 0) return { row, column, size: pieces.length };
  const under = before[to % columns];
  if (pieces.length > 1 || !under)
    return { row, column: edgeNear(before, startIn(columns, pieces, to)), size: 0 };
  const passed = next.includes(under) ? next.indexOf(under) < column : after;
  return { row, column: (to % columns) + Number(passed), size: 0 };
}

/** The column nearest to slot `to` from which `pieces` fit in the row. @param {number} columns @param {Piece[]} pieces @param {number} to */
const startIn = (columns, pieces, to) => Math.max(0, Math.min(to % columns, columns - pieces.length));

/** The nearest place that splits no group. @param {Slot[]} row @param {number} at */
function edgeNear(row, at) {
  const edges = [...row.keys(), row.length].filter((edge) => !row[edge - 1] || !row[edge]);
  return edges.reduce((best, edge) => (Math.abs(edge - at) < Math.abs(best - at) ? edge : best));
}

/**
 * Shorten `row` to `columns` around the tiles just dropped, and return any that fall off its end.
 * The only gap between two groups is the last to go.
 * @param {Slot[]} row @param {Piece[]} pieces @param {number} columns
 */
function trim(row, pieces, columns) {
  /** @type {Piece[]} */
  const spilt = [];
  while (row.length > columns) {
    const middle = row.indexOf(pieces[0]) + pieces.length / 2;
    const cost = (/** @type {number} */ at) =>
      Math.abs(at - middle) + (row[at - 1] && row[at + 1] ? row.length : 0);
    const [gap] = [...row.keys()].filter((at) => !row[at]).sort((a, b) => cost(a) - cost(b));
    const [gone] = row.splice(gap ?? (pieces.includes(/** @type {Piece} */ (row.at(-1))) ? 0 : -1), 1);
    if (gone) spilt.push(gone);
  }
  return spilt;
}
