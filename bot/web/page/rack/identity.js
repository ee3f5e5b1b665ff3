/** The server names only faces. This says which piece is which, so that each is seen to slide to its new place. */

/** @import { Grid, Piece } from "./grid.js" */
/** @import { Rack } from "../protocol.js" */

import { piecesOf, quietSlot } from "./grid.js";

let lastId = 0;

/** @param {string} tile @returns {Piece} */
export const newPiece = (tile) => ({ id: ++lastId, tile });

/** The server's rack, in the pieces of `grid` as far as they go. @param {Grid} grid @param {Rack} rack @returns {Grid} */
export function adopted(grid, { shape, slots }) {
  const stays = grid.slots.map((piece, at) => (piece?.tile === slots[at] ? piece : null));
  const spare = piecesOf(grid).filter((piece) => !stays.includes(piece));
  const claim = (/** @type {string} */ tile) => {
    const at = spare.findIndex((piece) => piece.tile === tile);
    return at < 0 ? null : spare.splice(at, 1)[0];
  };
  const pieces = slots.map((tile, at) => (tile ? (stays[at] ?? claim(tile)) : null));
  const arrival = (/** @type {string} */ tile) => ({ id: (claim("?") ?? newPiece(tile)).id, tile });
  return {
    columns: shape.columns,
    slots: slots.map((tile, at) => (tile ? (pieces[at] ?? arrival(tile)) : null)),
  };
}

/**
 * `grid` as the player has it, with its face-down piece turned up if the server's rack shows what it is.
 * @param {Grid} grid @param {Rack} rack
 * @param {string[]} leaving Tiles that are off the grid, in moves that the server has yet to hear.
 * @returns {Grid}
 */
export function revealed(grid, rack, leaving) {
  const arrived = rack.slots.filter((tile) => tile !== null);
  for (const tile of [...piecesOf(grid).map((piece) => piece.tile), ...leaving]) {
    if (arrived.includes(tile)) arrived.splice(arrived.indexOf(tile), 1);
  }
  const tile = arrived.length === 1 && arrived[0];
  return {
    ...grid,
    slots: grid.slots.map((piece) => (tile && piece?.tile === "?" ? { ...piece, tile } : piece)),
  };
}

/**
 * The pieces of `grid`, in the places that they have in `model`. One that `model` lacks stays where it is, if that is free.
 * @param {Grid} grid @param {Grid} model Of the same shape.
 * @returns {Grid}
 */
export function arrangedLike(grid, model) {
  const spare = piecesOf(grid);
  const claim = (/** @type {(piece: Piece) => boolean} */ wanted) => {
    const at = spare.findIndex(wanted);
    return at < 0 ? null : spare.splice(at, 1)[0];
  };
  const same = model.slots.map((old) => old && claim((piece) => piece.id === old.id));
  // A tile that left and came back, as after Take back, is a new piece with the old face.
  const slots = model.slots.map((old, at) => same[at] ?? (old && claim((piece) => piece.tile === old.tile)));
  const homeless = [];
  for (const piece of spare) {
    const at = grid.slots.indexOf(piece);
    if (slots[at]) homeless.push(piece);
    else slots[at] = piece;
  }
  for (const piece of homeless) slots[quietSlot({ ...grid, slots })] = piece;
  return { ...grid, slots };
}
