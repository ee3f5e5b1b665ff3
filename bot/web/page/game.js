/**
 * The game as the player should see it: the server's last view, with their own changes on top until it has heard them.
 * Changes go out one at a time, since each move must name the step that the one before led to.
 * @import { Ack, Board, Move, Request, View } from "./protocol.js"
 * @import { Connection } from "./connection.js"
 * @import { Grid } from "./rack/grid.js"
 * @typedef {object} Change
 * @property {Request} request
 * @property {Move} [move]
 * @property {Grid} [before] The rack that a sort began from.
 * @property {Grid} [after] The rack as the player left it, if the page already shows that.
 * @property {number} [id] It has one while it is on its way.
 */

import { emptyGrid, facesOf } from "./rack/grid.js";
import { adopted, arrangedLike, newPiece, revealed } from "./rack/identity.js";
import { thisTab } from "./storage.js";

const NO_RACK = emptyGrid(9, 3);
const UNDO_STEPS = 50;

export class Game {
  /** @type {View | null} */
  view = null;
  grid = NO_RACK;
  onChange = () => {};
  /** @type {(ack: Ack, request?: Request) => void} */
  onAck = () => {};

  #connection;
  #wide;
  /** @type {Change[]} */
  #changes = [];
  /** What Undo goes back through, the latest last. @type {Grid[]} */
  #earlier = [];
  /** The last move that the server asked about. @type {Change | null} */
  #doubted = null;

  /** @param {Pick<Connection, "online" | "lastId" | "request">} connection @param {boolean} wide */
  constructor(connection, wide) {
    this.#connection = connection;
    this.#wide = wide;
  }

  get rack() {
    return this.view?.rack ?? null;
  }

  /** @returns {Board | null} */
  get board() {
    const board = this.view?.board;
    if (!board) return null;
    return this.#unheard().reduce((next, { move }) => (move ? foreseen(next, move) : next), board);
  }

  /** Whether the server has yet to answer for something that the player did. */
  get busy() {
    return this.#changes.length > 0;
  }

  /** Whether a tile has been asked for and has not come. */
  get taking() {
    return this.#changes.some(({ request }) => request.act === "draw" || request.act === "take");
  }

  /** Which way up to sign in. Changes that are still to be sent were made on the rack as it was. */
  get wide() {
    return this.busy && this.rack ? this.rack.shape.rows === 2 : this.#wide;
  }

  get canUndo() {
    return this.#earlier.at(-1)?.columns === this.grid.columns;
  }

  /** @param {boolean} wide */
  turn(wide) {
    this.#wide = wide;
    this.#sendNext();
  }

  /** @param {View} view */
  show(view) {
    const sameHand = view.table === this.view?.table && view.board?.hand === this.view.board?.hand;
    this.view = view;
    if (!sameHand || !view.rack) {
      this.#changes = [];
      this.#earlier = earlierRacks(view);
      this.grid = NO_RACK;
    }
    this.#settle();
    this.onChange();
    this.#sendNext();
  }

  /** @param {Grid} grid */
  arrange(grid) {
    if (!alike(grid, this.grid)) this.#remember();
    this.#store(grid);
  }

  /** Have the server arrange the rack, as a sort or a hint does. @param {Request} request */
  sort(request) {
    this.#remember();
    this.#add({ request, before: this.grid });
  }

  undo() {
    const earlier = this.canUndo && this.#earlier.pop();
    if (earlier) this.#store(arrangedLike(this.grid, earlier));
  }

  /** @param {Move} move @param {Grid} grid The rack after it. */
  move(move, grid) {
    const at = this.#changes.some((change) => change.move) ? null : this.view?.board?.at;
    const change = { request: { do: "move", at, ...move }, move, after: grid };
    this.grid = grid;
    this.#add(change);
  }

  /** Anything else that depends on the rack as arranged, or changes it. @param {Request} request */
  ask(request) {
    this.#add({ request });
  }

  /** The Yes to a question about a move says again where the tiles were put. @param {Request} request @returns {Request} */
  completed(request) {
    const { move, after } = this.#doubted ?? {};
    const same = request.do === "move" && request.act === move?.act && after?.columns === this.grid.columns;
    return same && after ? { ...request, slots: facesOf(after) } : request;
  }

  #remember() {
    this.#earlier = [...this.#earlier.slice(1 - UNDO_STEPS), this.grid];
  }

  /** @param {Grid} grid */
  #store(grid) {
    this.grid = grid;
    const last = this.#changes.at(-1);
    if (last?.after && !last.move && !last.id) this.#changes.pop();
    this.#add({ request: { do: "arrange", hand: this.view?.board?.hand }, after: grid });
  }

  /** @param {Change} change */
  #add(change) {
    this.#changes.push(change);
    keepEarlierRacks(this.view, this.#earlier);
    this.onChange();
    this.#sendNext();
  }

  async #sendNext() {
    if (!this.#connection.online) return;
    if (!this.busy && this.rack && (this.rack.shape.rows === 2) !== this.#wide) {
      this.#changes.push({ request: { do: "shape", wide: this.#wide } });
    }
    const [change] = this.#changes;
    if (!change || change.id) return;

    const { request, after } = change;
    if (change.move) request.at ??= this.view?.board?.at;
    const answer = this.#connection.request(after ? { ...request, slots: facesOf(after) } : request);
    change.id = this.#connection.lastId;
    const ack = await answer;
    change.id = undefined;
    if (!ack) return;

    if (ack.code === "confirm") this.#doubted = change;
    if (!ack.ok && change.move && this.#changes.includes(change)) this.#withdraw();
    this.#changes = this.#changes.filter((other) => other !== change);
    this.#settle();
    const idleSort = change.before && alike(change.before, this.grid);
    if (idleSort && this.#earlier.at(-1) === change.before) this.#earlier.pop();
    if (idleSort) keepEarlierRacks(this.view, this.#earlier);
    this.onChange();
    this.onAck(ack, request);
    if (ack.ok || request.do !== "shape") this.#sendNext();
  }

  /** A move was refused, and those made on top of it fall with it. Their tiles come back, and no other tile moves. */
  #withdraw() {
    const { rack, grid } = this;
    this.#changes = this.#changes.filter(({ after }) => !after);
    if (rack?.shape.columns !== grid.columns) return;
    const kept = arrangedLike(adopted(grid, rack), grid);
    if (facesOf(kept).join() !== rack.slots.join()) this.#store(kept);
  }

  #unheard() {
    return this.#changes.filter(({ id }) => !id || id > (this.view?.done ?? 0));
  }

  #settle() {
    const { rack } = this;
    if (!rack) return;
    const own = rack.shape.columns === this.grid.columns ? this.#changes.filter(({ after }) => after) : [];
    const unheard = this.#unheard().filter((change) => own.includes(change));
    const leaving = unheard.flatMap(({ move }) =>
      move?.act === "show" ? [] : (move?.tiles ?? move?.tile ?? []),
    );
    if (unheard.some(({ move }) => move?.act === "draw")) return;
    if (unheard.length) this.grid = revealed(this.grid, rack, leaving);
    else if (own.length) this.grid = arrangedLike(adopted(this.grid, rack), this.grid);
    else this.grid = adopted(this.grid, rack);
  }
}

/** @param {View | null} view */
const whoseRack = (view) => [view?.table, view?.board?.hand, view?.board?.me].join();

/** So that Undo outlasts a reload. @param {View | null} view @param {Grid[]} grids */
function keepEarlierRacks(view, grids) {
  const racks = grids.map((grid) => ({ columns: grid.columns, faces: facesOf(grid) }));
  thisTab.set("undo", JSON.stringify({ [whoseRack(view)]: racks }));
}

/** @param {View} view @returns {Grid[]} */
function earlierRacks(view) {
  /** @type {{ columns: number, faces: (string | null)[] }[]} */
  const racks = JSON.parse(thisTab.get("undo") ?? "{}")[whoseRack(view)] ?? [];
  return racks.map(({ columns, faces }) => ({
    columns,
    slots: faces.map((tile) => (tile ? newPiece(tile) : null)),
  }));
}

/** @param {Grid} one @param {Grid} other */
const alike = (one, other) => facesOf(one).join() === facesOf(other).join();

/** Where the tiles of one's own move will lie if it is accepted. @param {Board} before @param {Move} move */
function foreseen(before, { act, tile, tiles = [], group = 0, end }) {
  const board = structuredClone(before);
  const me = board.me ?? 0;
  if (act === "draw") board.stock = Math.max(0, board.stock - 1);
  if (act === "take") board.seats.at(me - 1)?.pile.pop();
  if (act === "discard" && tile) board.seats[me].pile.push(tile);
  if (act === "lay") board.groups.push({ tiles, kind: tiles.length === 2 ? "pair" : "run", owner: me });
  const meld = act === "put" && board.groups[group];
  if (meld) {
    const side = end === "low" ? "unshift" : "push";
    meld.tiles[side](...tiles);
    meld.stands?.[side](...tiles.map(() => null));
  }
  return board;
}
