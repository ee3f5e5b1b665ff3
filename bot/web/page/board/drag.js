/**
 * One drag. Nothing on the board moves until the drop: copies of the tiles follow the pointer, and an outline
 * shows where they would land. Both have layers of their own, so a slow phone paints next to nothing in a frame.
 * @import { Game } from "../game.js"
 * @import { Piece } from "../rack/grid.js"
 * @import { Point } from "./pointer.js"
 * @import { RackTarget, Target } from "./targets.js"
 */

import { find, findAll, h, set } from "../dom.js";
import { landing, stillOn } from "../rack/grid.js";
import { elementOf, slotAt } from "../rack/view.js";
import { copyOf } from "../tiles.js";
import { measureFelt } from "./targets.js";

export class Drag {
  /** @type {Target | null} */
  target = null;

  #game;
  #copies = h("div.carried");
  #aim = h("div.aim");
  /** From the pointer to the middle of the first tile. */
  #offset;
  #at;
  #rackBox = new DOMRect();
  /** @type {ReturnType<typeof measureFelt>} */
  #onFelt = () => null;

  /** @param {Game} game @param {string} source @param {Piece[]} pieces @param {Point} from */
  constructor(game, source, pieces, from) {
    this.#game = game;
    this.source = source;
    this.pieces = pieces;
    this.#at = from;
    const tiles = this.#tiles();
    const box = tiles[0].getBoundingClientRect();
    const size = find("#rack .tile").getBoundingClientRect();
    this.#offset = { x: box.x + box.width / 2 - from.x, y: box.y + box.height / 2 - from.y };
    this.#copies.style.margin = `${-size.height / 2}px ${-size.width / 2}px`;
    this.#copies.append(...tiles.map((tile) => copyOf(tile, size)));
    this.refresh();
    find("#air").append(this.#aim, this.#copies);
  }

  /** Whether what is being dragged is still there to be dragged. */
  get alive() {
    if (this.source === "rack") return stillOn(this.#game.grid, this.pieces).length === this.pieces.length;
    return this.#game.rack !== null && this.#tiles()[0]?.dataset.face === this.pieces[0].tile;
  }

  /** Take in a board that has been redrawn. */
  refresh() {
    const { grid, board } = this.#game;
    const fromRack = this.source === "rack";
    this.#rackBox = find("#rack").getBoundingClientRect();
    if (fromRack && board) {
      this.pieces = stillOn(grid, this.pieces);
      this.#onFelt = measureFelt(board.game);
    }
    for (const tile of this.#tiles()) set(tile, { "data-lifted": true });
    this.target = null;
    this.#showAim(null);
    this.move(this.#at);
  }

  /** @param {Point} pointer */
  move(pointer) {
    this.#at = pointer;
    const middle = { x: pointer.x + this.#offset.x, y: pointer.y + this.#offset.y };
    this.#copies.style.transform = `translate(${middle.x}px, ${middle.y}px)`;

    const overRack = middle.y > this.#rackBox.top;
    const onFelt = overRack ? null : this.#onFelt(this.pieces.length > 1 ? pointer : middle);
    /** @type {Target | null} */
    const target = overRack
      ? { zone: "rack", ...slotAt(this.#game.grid, middle, this.#rackBox) }
      : (onFelt?.target ?? null);
    if (JSON.stringify(target) === JSON.stringify(this.target)) return;
    this.target = target;
    this.#showAim(target?.zone === "rack" ? this.#landingBox(target) : (onFelt?.box ?? null));
  }

  /** @returns {Map<HTMLElement, DOMRect>} Where each tile was let go. */
  end() {
    const boxes = [...this.#copies.children].map((copy) => copy.getBoundingClientRect());
    const released = new Map(this.alive ? this.#tiles().map((tile, at) => [tile, boxes[at]]) : []);
    this.#copies.remove();
    this.#aim.remove();
    for (const tile of findAll("[data-lifted]")) set(tile, { "data-lifted": false });
    return released;
  }

  #tiles() {
    if (this.source !== "rack") return findAll(`#${this.source} .tile`).slice(-1);
    return this.pieces.map((piece) => find(".tile", elementOf(piece)));
  }

  /** Between two tiles it has no width, and its outline is a caret. @param {RackTarget} target */
  #landingBox({ slot, after }) {
    const { grid } = this.#game;
    const { row, column, size } = landing(grid, this.pieces, slot, after);
    const { x, y, width, height } = this.#rackBox;
    const [across, down] = [width / grid.columns, (height * grid.columns) / grid.slots.length];
    return new DOMRect(x + column * across, y + row * down, size * across, down * 0.9);
  }

  /** @param {DOMRect | null} box */
  #showAim(box) {
    const { x, y, width, height } = box ?? new DOMRect(-99, -99);
    const transform = `translate(${x}px, ${y}px)`;
    Object.assign(this.#aim.style, { transform, width: `${width}px`, height: `${height}px` });
  }
}
