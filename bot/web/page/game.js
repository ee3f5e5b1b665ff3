/**
 * The game as the player should see it: the server's last view, with their own changes on top until it has heard them.
 * Changes go out one at a time, since each move must name the step that the one before led to.
 * @import { Ack, Board, Move, Request, Shape, View } from "./protocol.js"
 * @import { Connection } from "./connection.js"
 * @import { Grid } from "./rack/grid.js"
 * @typedef {{ request: Request, move?: Move, id?: number }} Change It has an `id` while it is on its way.
 */

import { emptyGrid } from "./rack/grid.js";
import { adopted, revealed } from "./rack/identity.js";

/** Eleven by three, or sixteen by two, hold seven melds with their gaps. Classic needs less, so its tiles are larger. */
const COLUMNS = { classic: { 2: 15, 3: 10 }, 101: { 2: 16, 3: 11 } };
/** As in layouts.css. */
const wide = matchMedia("(min-aspect-ratio: 6/5)");

export class Game {
  /** @type {View | null} */
  view = null;
  grid = emptyGrid(10, 3);
  onChange = () => {};
  /** @type {(ack: Ack) => void} */
  onAck = () => {};

  #connection;
  /** @type {Change[]} */
  #changes = [];

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    wide.addEventListener("change", () => this.resume());
  }

  get rack() {
    return this.view?.rack ?? null;
  }

  /** @returns {Board | null} */
  get board() {
    const board = this.view?.board;
    return board
      ? this.#unheard().reduce((next, { move }) => (move ? foreseen(next, move) : next), board)
      : null;
  }

  /** Whether the server has yet to answer for something that the player did. */
  get busy() {
    return this.#changes.length > 0;
  }

  /** The shape to sign in with: changes still to be sent were made in the old one. @returns {Shape} */
  get shape() {
    return this.busy && this.rack ? this.rack.shape : this.#fittingShape();
  }

  /** @param {View} view */
  show(view) {
    const sameHand = view.table === this.view?.table && view.board?.hand === this.view.board?.hand;
    this.view = view;
    if (!sameHand || !view.rack) {
      this.#changes = [];
      this.grid = emptyGrid(10, 3);
    }
    this.#settle();
    this.resume();
  }

  /** @param {Grid} grid */
  arrange(grid) {
    this.grid = grid;
    const last = this.#changes.at(-1);
    // One that is still waiting will carry the rack as it is by then.
    if (last && !last.id && "slots" in last.request) this.onChange();
    else this.#add({ request: { do: "arrange", hand: this.view?.board?.hand, slots: [] } });
  }

  /** @param {Move} move @param {Grid} grid The rack after it. */
  move(move, grid) {
    this.grid = grid;
    const at = this.#changes.some((change) => change.move) ? null : this.view?.board?.at;
    this.#add({ request: { do: "move", at, ...move, slots: [] }, move });
  }

  /** Anything else that depends on the rack as arranged, or changes it. @param {Request} request */
  ask(request) {
    this.#add({ request });
  }

  /** Send what is waiting, if nothing is on its way. */
  async resume() {
    if (!this.#connection.online) return;
    const shape = this.#fittingShape();
    if (!this.busy && this.rack && this.rack.shape.columns !== shape.columns) {
      this.#changes.push({ request: { do: "shape", shape } });
    }
    const [change] = this.#changes;
    if (!change || change.id) return;

    const { request } = change;
    if ("slots" in request) request.slots = this.grid.slots.map((piece) => piece?.tile ?? null);
    if (change.move) request.at ??= this.view?.board?.at;
    const answer = this.#connection.request(request);
    change.id = this.#connection.lastId;
    const ack = await answer;
    change.id = undefined;
    if (!ack) return;

    // Moves made on top of a refused one fall with it.
    const fell = (/** @type {Change} */ other) => !ack.ok && change.move && other.move;
    this.#changes = this.#changes.filter((other) => other !== change && !fell(other));
    this.#settle();
    this.onAck(ack);
    if (ack.ok || request.do !== "shape") this.resume();
  }

  /** @param {Change} change */
  #add(change) {
    this.#changes.push(change);
    this.onChange();
    this.resume();
  }

  #unheard() {
    return this.#changes.filter(({ id }) => !id || id > (this.view?.done ?? 0));
  }

  #settle() {
    const { rack } = this;
    const own = this.#unheard().filter(({ request }) => "slots" in request);
    if (rack && own.length && rack.shape.columns === this.grid.columns) {
      const leaving = own.flatMap(({ move }) =>
        move?.act === "show" ? [] : (move?.tiles ?? move?.tile ?? []),
      );
      this.grid = revealed(this.grid, rack, leaving);
    } else if (rack) this.grid = adopted(this.grid, rack);
    this.onChange();
  }

  #fittingShape() {
    const rows = wide.matches ? 2 : 3;
    return { rows, columns: COLUMNS[this.view?.board?.game ?? "101"][rows] };
  }
}

/** Where the tiles of one's own move will lie if it is accepted. @param {Board} before @param {Move} move */
function foreseen(before, { act, tile, tiles = [], group = 0, end }) {
  const board = structuredClone(before);
  const me = board.me ?? 0;
  if (act === "draw") board.stock = Math.max(0, board.stock - 1);
  if (act === "take") board.seats.at(me - 1)?.pile.pop();
  if (act === "discard" && tile) board.seats[me].pile.push(tile);
  if (act === "lay") board.groups.push({ tiles, kind: tiles.length === 2 ? "pair" : "run", owner: me });
  if (act === "put") board.groups[group]?.tiles[end === "low" ? "unshift" : "push"](...tiles);
  return board;
}
