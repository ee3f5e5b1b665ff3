/**
 * What the player has picked up. A tap chooses a tile and a second tap places it; a drag does both at once.
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { Point } from "./pointer.js"
 * @import { Target } from "./targets.js"
 */

import { find } from "../dom.js";
import { host } from "../hosts/launch.js";
import { groupWith, piecesOf } from "../rack/grid.js";
import { pieceAt, slotAt } from "../rack/view.js";
import { muted, play } from "../sound.js";
import { say, toast } from "../words.js";
import { Drag } from "./drag.js";
import { pieceFrom, place, takeFrom } from "./moves.js";
import { watchPointer } from "./pointer.js";
import { lightTargets, measureFelt } from "./targets.js";

export class Hand {
  /** @type {Piece[]} */
  chosen = [];
  /** @type {Drag | null} */
  drag = null;
  /** Where tiles were let go, for the next redraw to fly them from. @type {Map<HTMLElement, DOMRect>} */
  released = new Map();

  #game;
  #redraw;
  #abandon;
  /** @type {{ source: string, piece: Piece } | null} */
  #pressed = null;

  /** @param {Game} game @param {() => void} redraw */
  constructor(game, redraw) {
    this.#game = game;
    this.#redraw = redraw;
    this.#abandon = watchPointer(find("#board"), {
      press: (target) => this.#press(target),
      hold: () => this.#pressed?.source === "rack" && this.chooseGroup(this.#pressed.piece),
      lift: (from) => this.#lift(from),
      move: (to) => this.drag?.move(to),
      drop: (at) => this.#drop(at),
      abandon: () => this.#drop(null),
      tap: (target, at) => this.#tap(target, at),
    });
  }

  /** Let go of whatever the game has taken away. Call it before a redraw. */
  forgetLost() {
    const pieces = piecesOf(this.#game.grid);
    this.chosen = this.chosen.filter((piece) => pieces.includes(piece));
  }

  /** Call it after a redraw. */
  carryOn() {
    if (this.drag?.alive) this.drag.refresh();
    else if (this.drag) this.#abandon();
  }

  /** @param {Piece[]} pieces */
  choose(pieces) {
    this.chosen = pieces;
    if (pieces.length) play("lift");
    this.#redraw();
  }

  /** @param {Piece} piece */
  chooseGroup(piece) {
    if (!muted()) host.buzz("lift");
    this.choose(groupWith(this.#game.grid, piece)?.pieces ?? []);
  }

  /** @param {Target} target @param {Piece[]} pieces */
  place(target, pieces = this.chosen) {
    this.chosen = [];
    play("click");
    place(this.#game, pieces, target);
    this.#redraw();
  }

  /** @param {string} source */
  take(source) {
    this.chosen = [];
    play("click");
    takeFrom(this.#game, source);
  }

  /** @param {Element} target */
  #press(target) {
    const source = target.closest("#rack, #stock, #offer")?.id;
    const piece =
      source === "rack" ? pieceAt(this.#game.grid, target) : source && pieceFrom(this.#game, source);
    this.#pressed = source && piece && this.#game.rack ? { source, piece } : null;
    return this.#pressed !== null;
  }

  /** @param {Point} from */
  #lift(from) {
    if (!this.#pressed) return;
    const { source } = this.#pressed;
    const { id } = this.#pressed.piece;
    // A view may have come since the press.
    const piece =
      source === "rack"
        ? piecesOf(this.#game.grid).find((one) => one.id === id)
        : pieceFrom(this.#game, source);
    if (!piece || !document.querySelector(`#${source} .tile`)) return;
    const pieces = this.chosen.includes(piece) ? this.chosen : [piece];
    this.drag = new Drag(this.#game, source, pieces, from);
    play("lift");
    // Redrawing the whole board would cost the drag its first frames.
    if (this.chosen.length) this.choose([]);
    else if (source === "rack") lightTargets(this.#game, pieces);
  }

  /** @param {Point | null} at Null puts everything back. */
  #drop(at) {
    const { drag } = this;
    if (!drag) return;
    if (at) drag.move(at);
    const target = at && drag.target;
    this.drag = null;
    this.released = drag.end();
    if (target && drag.source === "rack") return this.place(target, drag.pieces);
    if (target?.zone !== "rack") return this.#redraw();
    play("click");
    takeFrom(this.#game, drag.source, target, drag.pieces[0]);
  }

  /** @param {Element} element @param {Point | null} at */
  #tap(element, at) {
    const { grid, rack, board } = this.#game;
    const spot = element.closest(".pile, .meld, #melds, #rack");
    if (!spot || !board) return element.closest("button") ? undefined : this.choose([]);
    const holding = this.chosen.length > 0;

    if (spot.id === "rack") {
      const piece = pieceAt(grid, element);
      if (piece && (!holding || this.chosen.includes(piece))) return this.choose(holding ? [] : [piece]);
      const where = at ? slotAt(grid, at) : piece && { slot: grid.slots.indexOf(piece), after: false };
      if (holding && where) this.place({ zone: "rack", ...where });
    } else if (spot.id === "stock" || spot.id === "offer") {
      const placing =
        holding && !rack?.can.includes("draw") && (spot.id === "stock") === (board.game === "classic");
      if (placing) this.place({ zone: spot.id });
      else if (rack) this.take(spot.id);
    } else if (spot.id === "indicator") {
      if (holding && board.game === "classic") this.place({ zone: "indicator" });
      else toast(say("okey-is", { tile: `[${board.okey}]` }), board.okey);
    } else if (spot.matches(".pile")) {
      if (holding && spot.id === "discard") this.place({ zone: "discard" });
      else this.#game.ask({ do: "panel", name: "discards" });
    } else if (holding) {
      const group = Number(spot.getAttribute("data-group"));
      this.place((at && measureFelt(this.#game, this.chosen)(at)) ?? { zone: "table", group, end: "high" });
    }
  }
}
