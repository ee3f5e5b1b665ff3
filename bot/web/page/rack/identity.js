/** The server names only faces. This says which piece is which, so that each is seen to slide to its new place. */

/** @import { Grid, Piece } from "./grid.js" */
/** @import { Rack } from "../protocol.js" */

import { piecesOf } from "./grid.js";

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
  const [tile] = arrived;
  return {
    ...grid,
    slots: grid.slots.map((piece) => (tile && piece?.tile === "?" ? { ...piece, tile } : piece)),
  };
}
