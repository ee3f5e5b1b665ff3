/**
 * Plays the others' moves out one at a time. The board to draw is always the server's latest, wound back through
 * the events that have not been shown, so skipping ahead is only a matter of not winding it back.
 * @import { Board, Event, Preferences } from "../protocol.js"
 */

/** How long each act stays before the next, at the normal pace. */
const BEAT_MS = {
  draw: 450,
  take: 900,
  discard: 650,
  lay: 1600,
  add: 800,
  swap: 1200,
  show: 1400,
  finish: 1500,
  pass: 700,
};
const COST_MS = 1000;
const PACES = { slow: 1.8, normal: 1, fast: 0.45 };

export class Playback {
  /** The move that is being shown, or null once the board has caught up. @type {Event | null} */
  event = null;

  #onStep;
  /** @type {Event[]} */
  #waiting = [];
  /** The number of the latest event that has been shown or is waiting. */
  #known = 0;
  #pace = 1;
  #began = 0;
  #deadline = Infinity;
  #timer = 0;

  /** @param {(passed: Event[]) => void} onStep Called with the events that the board has just come to include. */
  constructor(onStep) {
    this.#onStep = onStep;
  }

  /** @param {Board} board @returns {Board} */
  shown(board) {
    if (!this.event) return board;
    const earlier = structuredClone(board);
    for (const event of [...this.#waiting].reverse()) rewind(earlier, event);
    return { ...earlier, mover: this.event.seat, status: this.event.text };
  }

  /** Begin again from this board, with nothing to play out. @param {Board | null} board */
  reset(board) {
    clearTimeout(this.#timer);
    this.event = null;
    this.#waiting = [];
    this.#deadline = Infinity;
    this.#known = board?.events.at(-1)?.n ?? 0;
  }

  /**
   * Take in a later board of the same hand. The caller draws it, and tells of the events that this gives.
   * @param {Board} board @param {Preferences["pace"]} pace
   */
  hear(board, pace) {
    const { events, me, mover, playback } = board;
    const fresh = events.filter((event) => event.n > this.#known);
    const missedSome = fresh.length > 0 && fresh[0].n > this.#known + 1;
    this.#known = fresh.at(-1)?.n ?? this.#known;
    this.#pace = PACES[pace];
    const waiting = [...(missedSome ? [] : this.#waiting), ...fresh];

    // The player's own moves are on their screen already, and a page that is a round behind shows only that round.
    const over = (/** @type {Event} */ event) => event.seat === me || event.n < events[0]?.n;
    const passed = waiting.splice(0, waiting.map(over).lastIndexOf(true) + 1);
    this.#waiting = waiting;
    if (passed.length) this.event = null;

    // A turn's clock allows the same few seconds at every pace. A result has no clock to spare.
    if (mover === null) this.#deadline = Math.min(this.#deadline, performance.now() + playback * 2000);
    else if (mover === me) this.#deadline = Math.min(this.#deadline, performance.now() + playback * 1000);
    else this.#deadline = Infinity;

    if (this.event) this.#schedule();
    else passed.push(...this.#advance());
    return passed;
  }

  /** Show the table as it is. @returns {boolean} Whether there was anything to skip. */
  skip() {
    if (!this.event) return false;
    const passed = this.#waiting.splice(0);
    this.#advance();
    this.#onStep(passed);
    return true;
  }

  #advance() {
    clearTimeout(this.#timer);
    this.event = this.#waiting.shift() ?? null;
    this.#began = performance.now();
    if (!this.event) return [];
    this.#schedule();
    return [this.event];
  }

  /** What is left is squeezed evenly into the time that is left. */
  #schedule() {
    const beats = [this.event ?? [], this.#waiting]
      .flat()
      .map(({ act, costs }) => (BEAT_MS[act] + (costs.length && COST_MS)) * this.#pace);
    const squeeze = Math.min(1, (this.#deadline - this.#began) / beats.reduce((sum, beat) => sum + beat));
    clearTimeout(this.#timer);
    const left = this.#began + beats[0] * squeeze - performance.now();
    this.#timer = setTimeout(() => this.#onStep(this.#advance()), left);
  }
}

/** Change `board` to what it was before its last event. @param {Board} board @param {Event} event */
function rewind(board, { seat, act, tile, groups, opening, costs }) {
  const player = board.seats[seat];
  const meld = board.groups[groups[0]];
  if (opening) player.opening = null;
  for (const cost of costs)
    board.seats[cost.seat][board.game === "101" ? "penalties" : "score"] -= cost.points;

  if (act === "draw" || act === "take") player.held--;
  if (act === "draw") board.stock++;
  if (act === "take" && tile) board.seats.at(seat - 1)?.pile.push(tile);
  if (act === "discard" || act === "add") player.held++;
  if (act === "discard") player.pile.pop();
  if (act === "lay" && meld) player.held += board.groups.splice(groups[0]).flatMap((it) => it.tiles).length;
  const at = tile && meld ? meld.tiles.lastIndexOf(tile) : -1;
  if (at < 0) return;
  meld.stands ??= meld.tiles.map(() => null);
  meld.tiles.splice(at, 1, ...(act === "swap" ? [board.okey] : []));
  meld.stands.splice(at, 1, ...(act === "swap" ? [tile === "F" ? board.okey : tile] : []));
}
