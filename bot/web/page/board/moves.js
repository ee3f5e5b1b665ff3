/**
 * What it means to put something somewhere, whether by a drag, a tap or a key. The server judges the result.
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { RackTarget, TableTarget, Target } from "./targets.js"
 */

import { dropped, groupWith, quietSlot, without } from "../rack/grid.js";
import { newPiece } from "../rack/identity.js";
import { markOf } from "../rack/view.js";
import { say, toast } from "../words.js";
import { fitsOf } from "./targets.js";

/** The piece that the stock or the offer would add to the rack. @param {Game} game @param {string} source */
export function pieceFrom({ board }, source) {
  const tile = source === "stock" ? "?" : board?.seats.at((board.me ?? 0) - 1)?.pile.at(-1);
  return tile ? newPiece(tile) : null;
}

/** @param {Game} game @param {string} source @param {RackTarget} [target] */
export function takeFrom(game, source, target, piece = pieceFrom(game, source)) {
  const { grid, rack } = game;
  if (!piece || !rack) return;
  const inMarked = (/** @type {Piece} */ other) => !!markOf(rack, groupWith(grid, other)?.pieces ?? []);
  const after = dropped(grid, [piece], target?.slot ?? quietSlot(grid, inMarked), target?.after);
  game.move({ act: source === "stock" ? "draw" : "take" }, after);
}

/** @param {Game} game @param {Piece[]} pieces @param {Target} target */
export function place(game, pieces, target) {
  const { grid, rack } = game;
  const [{ tile }] = pieces;
  if (target.zone === "rack") return game.arrange(dropped(grid, pieces, target.slot, target.after));
  if (tile === "?") return;
  if (target.zone === "table") return placeOnTable(game, pieces, target);
  if (pieces.length > 1) return toast(say("one-tile"));
  if (target.zone === "discard") return game.move({ act: "discard", tile }, without(grid, pieces));
  if (target.zone === "stock") return game.move({ act: "finish", tile }, without(grid, pieces));
  if (target.zone === "indicator") return game.move({ act: "show", tile }, grid);
  const back = rack?.buttons.find((button) => button.key === "back");
  if (back && tile === rack?.owed) game.ask(back.send);
}

/** @param {Game} game @param {Piece[]} pieces @param {TableTarget} target */
function placeOnTable(game, pieces, { group, end }) {
  const { grid, rack, board } = game;
  if (!rack || !board) return;
  const fits = fitsOf(game, pieces);
  const whole = groupWith(grid, pieces[0])?.pieces ?? pieces;
  const mark = markOf(rack, whole);
  const lay = (/** @type {Piece[]} */ laid) =>
    game.move({ act: "lay", tiles: laid.map((piece) => piece.tile) }, without(grid, laid));

  // On the open table, a tile that fits in just one place goes there.
  const fit =
    group === undefined && fits.length === 1 && !mark ? fits[0] : fits.find((one) => one.group === group);
  // A full table has no open felt left, so a meld is laid wherever it is dropped, unless it carries a run on.
  const carriesOn =
    fit && (pieces.length === 1 || (mark?.kind === "run" && board.groups[fit.group].kind === "run"));
  if (mark && !carriesOn) return lay(whole);
  if (!fit && group === undefined) return lay(pieces);

  const tiles = pieces.map((piece) => piece.tile);
  const side = fit?.ends.length === 1 ? fit.ends[0] : fit?.ends.length ? end : undefined;
  game.move({ act: "put", tiles, group: fit?.group ?? group, end: side }, without(grid, pieces));
}
