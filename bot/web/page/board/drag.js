/**
 * One drag. The tiles themselves stay in the page, unseen, while copies follow the pointer.
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { Point } from "./pointer.js"
 * @import { Target } from "./targets.js"
 */

import { find, findAll, h, set } from "../dom.js";
import { dropped, piecesOf } from "../rack/grid.js";
import { elementOf, placePieces, slotAt } from "../rack/view.js";
import { copyOf } from "./motion.js";
import { elementOfTarget, measureFelt } from "./targets.js";

export class Drag {
  /** @type {Target | null} */
  target = null;

  #game;
  #copies = h("div.carried");
  /** From the pointer to the middle of the first tile. */
  #offset;
  #at;
  #rackBox = new DOMRect();
  /** @type {(point: Point) => Target | null} */
  #onFelt = () => null;

  /** @param {Game} game @param {string} source @param {Piece[]} pieces @param {Point} from */
  constructor(game, source, pieces, from) {
    this.#game = game;
    this.source = source;
    this.pieces = pieces;
    this.#at = from;
    const tiles = this.#tiles();
    const box = tiles[0].getBoundingClientRect();
    const width = find("#rack .tile").offsetWidth;
    this.#offset = { x: box.x + box.width / 2 - from.x, y: box.y + box.height / 2 - from.y };
    this.#copies.style.fontSize = `${width}px`;
    this.#copies.append(...tiles.map((tile) => copyOf(tile, width)));
    this.refresh();
    find("#air").append(this.#copies);
  }

  /** Whether what is being dragged is still there to be dragged. */
  get alive() {
    if (this.source === "rack")
      return this.pieces.every((piece) => piecesOf(this.#game.grid).includes(piece));
    return this.#game.rack !== null && this.#tiles()[0]?.dataset.face === this.pieces[0].tile;
  }

  /** Take in a board that has been redrawn. */
  refresh() {
    const fromRack = this.source === "rack";
    this.#unmark();
    this.#rackBox = find("#rack").getBoundingClientRect();
    if (fromRack) this.#onFelt = measureFelt(this.#game, this.pieces);
    for (const one of fromRack ? this.pieces.map(elementOf) : this.#tiles())
      set(one, { "data-lifted": true });
    this.target = null;
    this.move(this.#at);
  }

  /** @param {Point} pointer */
  move(pointer) {
    this.#at = pointer;
    const middle = { x: pointer.x + this.#offset.x, y: pointer.y + this.#offset.y };
    this.#copies.style.transform = `translate(${middle.x}px, ${middle.y}px)`;

    const { grid, rack } = this.#game;
    /** @type {Target | null} */
    const target =
      middle.y > this.#rackBox.top
        ? { zone: "rack", ...slotAt(grid, middle, this.#rackBox) }
        : this.#onFelt(this.pieces.length > 1 ? pointer : middle);
    if (JSON.stringify(target) === JSON.stringify(this.target)) return;
    const before = this.target;
    this.target = target;
    if (before) set(elementOfTarget(before), { "data-over": false });
    if (target && target.zone !== "rack") set(elementOfTarget(target), { "data-over": true });
    if (before?.zone !== "rack" && target?.zone !== "rack") return;
    placePieces(target?.zone === "rack" ? dropped(grid, this.pieces, target.slot, target.after) : grid, rack);
  }

  /** @returns {Map<HTMLElement, DOMRect>} Where each tile was let go. */
  end() {
    const boxes = [...this.#copies.children].map((copy) => copy.getBoundingClientRect());
    const released = new Map(this.alive ? this.#tiles().map((tile, at) => [tile, boxes[at]]) : []);
    this.#copies.remove();
    this.#unmark();
    return released;
  }

  #tiles() {
    if (this.source !== "rack") return findAll(`#${this.source} .tile`).slice(-1);
    return this.pieces.map((piece) => find(".tile", elementOf(piece)));
  }

  #unmark() {
    for (const one of findAll("[data-lifted], [data-over]"))
      set(one, { "data-lifted": false, "data-over": false });
  }
}
