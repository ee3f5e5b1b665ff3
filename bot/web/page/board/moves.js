/**
 * What it means to put something somewhere, whether by a drag, a tap or a key. The server judges the result.
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { RackTarget, Target } from "./targets.js"
 */

import { dropped, groupWith, quietSlot, without } from "../rack/grid.js";
import { newPiece } from "../rack/identity.js";
import { markOf } from "../rack/view.js";
import { say, toast } from "../words.js";

/** The piece that the stock or the offer would add to the rack. @param {Game} game @param {string} source */
export function pieceFrom({ board }, source) {
  const tile = source === "stock" ? "?" : board?.seats.at((board.me ?? 0) - 1)?.pile.at(-1);
  return tile ? newPiece(tile) : null;
}

/** The meld or pair that `piece` lies in, if the server has marked one. @param {Game} game @param {Piece} piece */
export function meldWith({ grid, rack }, piece) {
  const pieces = groupWith(grid, piece)?.pieces ?? [];
  return rack && markOf(rack, pieces) ? pieces : null;
}

/** @param {Game} game @param {string} source @param {RackTarget} [target] */
export function takeFrom(game, source, target, piece = pieceFrom(game, source)) {
  const { grid, rack, board } = game;
  if (!piece || !rack || game.taking) return;
  const act = source === "stock" ? "draw" : "take";
  // The server will say why not. Until then, no tile should seem to have come.
  if (!rack.can.includes(act)) return game.ask({ do: "move", at: board?.at, act });
  const slot = target?.slot ?? quietSlot(grid, (other) => meldWith(game, other) !== null);
  game.move({ act }, dropped(grid, [piece], slot, target?.after));
}

/** @param {Game} game @param {Piece[]} pieces @param {Target} target */
export function place(game, pieces, target) {
  const { grid, rack } = game;
  const [{ tile }] = pieces;
  if (target.zone === "rack") return game.arrange(dropped(grid, pieces, target.slot, target.after));
  if (tile === "?") return;
  if (target.zone === "table") {
    const { group, end } = target;
    const leaving = group === undefined ? (meldWith(game, pieces[0]) ?? pieces) : pieces;
    const tiles = leaving.map((piece) => piece.tile);
    return game.move({ act: group === undefined ? "lay" : "put", tiles, group, end }, without(grid, leaving));
  }
  if (pieces.length > 1) return toast(say("one-tile"));
  if (target.zone === "discard") return game.move({ act: "discard", tile }, without(grid, pieces));
  if (target.zone === "stock") return game.move({ act: "finish", tile }, without(grid, pieces));
  if (target.zone === "indicator") return game.move({ act: "show", tile }, grid);
  const back = rack?.buttons.find((button) => button.key === "back");
  if (back && tile === rack?.owed) game.ask(back.send);
}
