/**
 * The keyboard. Tiles and places are buttons, so Enter and Space are taps; this adds the arrows and the short cuts.
 * @import { Game } from "../game.js"
 * @import { Hand } from "../board/hand.js"
 * @import { Piece } from "../rack/grid.js"
 */

import { dropped, groupWith, piecesOf } from "../rack/grid.js";
import { elementOf, pieceAt } from "../rack/view.js";
import { play } from "../sound.js";
import { announce, say } from "../words.js";

/** @param {Game} game @param {Hand} hand */
export function watchKeys(game, hand) {
  addEventListener("keydown", (event) => {
    const covered = game.view?.panel || document.querySelector("dialog[open]");
    if (!game.rack || covered || hand.drag || event.ctrlKey || event.metaKey || event.altKey) return;
    const { columns } = game.grid;
    const focused = pieceAt(game.grid, document.activeElement);
    const pieces = hand.chosen.length ? hand.chosen : focused ? [focused] : [];
    const step = (/** @type {number} */ by) => () =>
      hand.chosen.length ? shift(game, pieces, by) : look(game, focused, by);
    const placeOn =
      (/** @type {"discard" | "stock" | "indicator" | "table"} */ zone, only = game.board?.game) =>
      () =>
        pieces.length > 0 && game.board?.game === only && hand.place({ zone }, pieces);

    /** @type {Record<string, () => unknown>} */
    const jobs = {
      arrowleft: step(-1),
      arrowright: step(1),
      arrowup: step(-columns),
      arrowdown: step(columns),
      escape: () => hand.choose([]),
      g: () => focused && hand.choose(groupWith(game.grid, focused)?.pieces ?? []),
      u: () => game.undo(),
      d: () => hand.take("stock"),
      t: () => hand.take("offer"),
      x: placeOn("discard"),
      delete: placeOn("discard"),
      f: placeOn("stock", "classic"),
      s: placeOn("indicator", "classic"),
      l: placeOn("table", "101"),
    };
    const key = event.key.toLowerCase();
    if (!(key in jobs) || (event.repeat && !key.startsWith("arrow"))) return;
    event.preventDefault();
    jobs[key]();
  });
}

/** Move the focus to the nearest tile that way. @param {Game} game @param {Piece | undefined} from @param {number} by */
function look({ grid }, from, by) {
  const start = from ? grid.slots.indexOf(from) : -1;
  const away = (/** @type {Piece} */ piece) => Math.abs(grid.slots.indexOf(piece) - start - by);
  const ahead = piecesOf(grid).filter((piece) => (grid.slots.indexOf(piece) - start) * by > 0);
  const next = from ? ahead.sort((a, b) => away(a) - away(b))[0] : piecesOf(grid)[0];
  if (next) elementOf(next).focus();
}

/** @param {Game} game @param {Piece[]} pieces @param {number} by */
function shift(game, pieces, by) {
  const { grid } = game;
  const start = grid.slots.indexOf(pieces[0]);
  // A group hops over a neighbour, so the slot one along may leave it where it is.
  for (let to = start + by; to >= 0 && to < grid.slots.length; to += Math.sign(by)) {
    const next = dropped(grid, pieces, to);
    const slot = next.slots.indexOf(pieces[0]);
    if (slot === start) continue;
    play("click");
    announce(say("moved", { row: Math.floor(slot / grid.columns) + 1, place: (slot % grid.columns) + 1 }));
    return game.arrange(next);
  }
}
