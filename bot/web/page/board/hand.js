/**
 * What the player has picked up. A tap chooses a tile and a tap on a place puts it there; a drag does both at once.
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { Point } from "./pointer.js"
 * @import { Target } from "./targets.js"
 * @import { BoardView } from "./view.js"
 */

import { find } from "../dom.js";
import { stillOn } from "../rack/grid.js";
import { pieceAt, slotAt } from "../rack/view.js";
import { play } from "../sound.js";
import { say, toast } from "../words.js";
import { Drag } from "./drag.js";
import { meldWith, pieceFrom, place, takeFrom } from "./moves.js";
import { watchPointer } from "./pointer.js";
import { measureFelt } from "./targets.js";

export class Hand {
  /** @type {Piece[]} */
  chosen = [];
  /** @type {Drag | null} */
  drag = null;
  /** Where tiles were let go, for the next redraw to fly them from. @type {Map<HTMLElement, DOMRect>} */
  released = new Map();

  #game;
  #view;
  #abandon;
  /** @type {{ source: string, piece: Piece } | null} */
  #pressed = null;

  /** @param {Game} game @param {BoardView} view */
  constructor(game, view) {
    this.#game = game;
    this.#view = view;
    this.#abandon = watchPointer(find("#board"), {
      press: (target) => this.#press(target),
      lift: (from) => this.#lift(from),
      move: (to) => this.drag?.move(to),
      drop: (at) => this.#drop(at),
      abandon: () => this.#drop(null),
      tap: (target, at) => this.#tap(target, at),
    });
  }

  /** The rack's pieces that are chosen or being dragged. */
  get held() {
    return this.drag?.source === "rack" ? this.drag.pieces : this.chosen;
  }

  /** Let go of whatever the game has taken away. Call it before a redraw. */
  forgetLost() {
    this.chosen = stillOn(this.#game.grid, this.chosen);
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
    this.#view.redraw();
  }

  /** @param {Target} target @param {Piece[]} pieces */
  place(target, pieces = this.chosen) {
    this.chosen = [];
    play("click");
    place(this.#game, pieces, target);
    this.#view.redraw();
  }

  /** @param {string} source */
  take(source) {
    // The player has not yet seen the tile on offer.
    if (this.#view.playback.skip()) return;
    this.chosen = [];
    play("click");
    takeFrom(this.#game, source);
  }

  /** @param {Element} target @returns {"drag" | "tap" | "nothing"} */
  #press(target) {
    const skipped = target.closest(".felt") && this.#view.playback.skip();
    if (skipped && !target.matches("[name], .plate")) return "nothing";
    const source = target.closest("#rack, #stock, #offer")?.id;
    const piece =
      source === "rack" ? pieceAt(this.#game.grid, target) : source && pieceFrom(this.#game, source);
    this.#pressed = source && piece && this.#game.rack ? { source, piece } : null;
    return this.#pressed ? "drag" : "tap";
  }

  /** @param {Point} from */
  #lift(from) {
    if (!this.#pressed) return;
    const { source, piece: pressed } = this.#pressed;
    // A view may have come since the press.
    const [piece] = source === "rack" ? stillOn(this.#game.grid, [pressed]) : [pieceFrom(this.#game, source)];
    if (!piece || !document.querySelector(`#${source} .tile`)) return;
    this.drag = new Drag(this.#game, source, this.chosen.includes(piece) ? this.chosen : [piece], from);
    play("lift");
    // Redrawing the whole board would cost the drag its first frames.
    if (this.chosen.length) this.choose([]);
    else this.#view.lightTargets();
  }

  /** @param {Point | null} at Null puts everything back. */
  #drop(at) {
    const { drag } = this;
    if (!drag) return;
    if (at) drag.move(at);
    const target = at && drag.target;
    this.drag = null;
    this.released = drag.end();
    // A tile that never left its slot was meant to be tapped.
    const stayed = target?.zone === "rack" && drag.pieces.length === 1 && this.#game.grid.slots[target.slot];
    if (stayed === drag.pieces[0]) return this.choose(drag.pieces);
    if (target && drag.source === "rack") return this.place(target, drag.pieces);
    if (target?.zone === "rack") {
      play("click");
      takeFrom(this.#game, drag.source, target, drag.pieces[0]);
    }
    this.#view.redraw();
  }

  /** @param {Element} element @param {Point | null} at */
  #tap(element, at) {
    const { rack, board, view } = this.#game;
    const spot = element.closest(".pile, .plate, .meld, #melds, #rack, #okey");
    if (!spot || !board) return this.choose([]);
    const holding = this.chosen.length > 0;
    const classic = board.game === "classic";

    if (spot.id === "rack") this.#tapRack(element, at);
    else if (spot.id === "stock" || spot.id === "offer") {
      const takingOver = !rack?.can.some((act) => act === "draw" || act === "take");
      if (holding && takingOver && (spot.id === "stock") === classic) this.place({ zone: spot.id });
      else if (rack) this.take(spot.id);
    } else if (spot.id === "indicator" || spot.id === "okey") {
      if (holding && classic && spot.id === "indicator") this.place({ zone: "indicator" });
      else toast(say("okey-is", { tile: `[${board.okey}]` }), board.okey);
    } else if (spot.matches(".pile")) {
      if (holding && spot.id === "discard") this.place({ zone: "discard" });
      else this.#view.send({ do: "discards", table: view?.table });
    } else if (spot.matches(".plate")) {
      this.#view.send({ do: "player", table: view?.table, seat: Number(spot.getAttribute("data-seat")) });
    } else if (holding) {
      const group = Number(spot.getAttribute("data-group"));
      this.place((at && measureFelt("101")(at)?.target) ?? { zone: "table", group, end: "high" });
    } else if (board.groups.length) this.#view.extras?.panels.zoomTable();
  }

  /** A second tap on a tile turns an okey over, or chooses the whole of its meld. @param {Element} element @param {Point | null} at */
  #tapRack(element, at) {
    const { grid, board, view } = this.#game;
    const piece = pieceAt(grid, element);
    if (!piece) return at && this.chosen.length && this.place({ zone: "rack", ...slotAt(grid, at) });
    if (!this.chosen.includes(piece)) return this.choose([piece]);
    if (this.chosen.length > 1) return this.choose([]);
    if (piece.tile !== board?.okey) return this.choose(meldWith(this.#game, piece) ?? []);
    const faceDown = !view?.preferences.face_down;
    this.#view.send({ do: "prefer", face_down: faceDown });
    if (faceDown) toast(say("okey-turned"));
    this.choose([]);
  }
}
