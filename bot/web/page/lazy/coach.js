/**
 * The first hand of each game against computers teaches: one pointer at a time, until the player has done each thing once.
 * @import { BoardView } from "../board/view.js"
 * @import { Game } from "../game.js"
 * @import { Board, Rack, Request } from "../protocol.js"
 * @typedef {{ phrase: string, target: string }} Step `target` is a selector.
 */

import { find, findAll, h, set } from "../dom.js";
import { preferences } from "../storage.js";
import { announce, say, toast } from "../words.js";

const SKILLS = { classic: ["draw", "arrange", "discard"], 101: ["draw", "arrange", "discard", "open"] };
/** By the request, or by a move's act. @type {Record<string, string>} */
const SKILL_OF = {
  draw: "draw",
  take: "draw",
  arrange: "arrange",
  sort: "arrange",
  "set-out": "arrange",
  discard: "discard",
};

export class Coach {
  #game;
  #view;
  /** @type {Set<string>} */
  #learnt = new Set();
  /** The game that is being taught. */
  #subject = "";
  /** @type {Step | null} */
  #step = null;
  #pointer = h("div.pointer");

  /** @param {Game} game @param {BoardView} view */
  constructor(game, view) {
    this.#game = game;
    this.#view = view;
    addEventListener("resize", () => this.point());
  }

  /** @param {Request} request One that the server has accepted. */
  note(request) {
    const { board } = this.#game;
    if (!board || board.game !== this.#subject) return;
    const skill = SKILL_OF[String(request.act ?? request.do)];
    if (!skill) return;
    this.#learnt.add(skill);
    // An opening can be taken back until the discard.
    if (skill === "discard" && board.seats[board.me ?? 0].opening) this.#learnt.add("open");
    preferences.set(`learnt-${board.game}`, [...this.#learnt].join());
    if (SKILLS[board.game].every((each) => this.#learnt.has(each))) {
      toast(say(`taught-${board.game}`));
      this.#finish();
    }
    this.#view.redraw();
  }

  /** What to show in place of the status, if anything. */
  lesson() {
    const { board, rack, view } = this.#game;
    const alone = board?.seats.every((seat, at) => seat.computer || at === board.me);
    const subject =
      board && rack && alone && !view?.preferences.taught.includes(board.game) ? board.game : "";
    if (subject !== this.#subject) this.#learnt = new Set(preferences.get(`learnt-${subject}`)?.split(","));
    this.#subject = subject;

    const step = subject && board && rack ? this.#stepFor(board, rack) : null;
    if (step && step.phrase !== this.#step?.phrase) announce(say(step.phrase));
    this.#step = step;
    if (!step) return null;
    const skip = { type: "button", name: "skip", onclick: () => this.#finish() };
    /** @param {HTMLElement | "" | undefined} warning */
    const draw = (warning) => [h("p", {}, say(step.phrase), warning), h("button.button", skip, say("skip"))];
    return { facts: step, draw };
  }

  /** Mark what the lesson speaks of. Call it once the board is drawn. */
  point() {
    const target = this.#step && find("#prompt").dataset.card === "lesson" ? find(this.#step.target) : null;
    for (const old of findAll("[data-taught]")) if (old !== target) set(old, { "data-taught": false });
    if (target) set(target, { "data-taught": true });
    if (!target?.matches("button")) return this.#pointer.remove();
    const { x, y, width } = target.getBoundingClientRect();
    const origin = find("#board").getBoundingClientRect();
    this.#pointer.style.transform = `translate(${x - origin.x + width / 2}px, ${y - origin.y}px)`;
    if (!this.#pointer.isConnected) find("#board").append(this.#pointer);
  }

  /** @param {Board} board @param {Rack} rack @returns {Step | null} */
  #stepFor({ game, seats, me, mover }, { can, owed, buttons }) {
    if (this.#view.playback.event || mover === null || owed) return null;
    const lacks = (/** @type {string} */ skill) => !this.#learnt.has(skill);
    const opened = seats[me ?? 0].opening !== null;
    const open = buttons.find(({ key }) => key.startsWith("open"));
    if (can.includes("draw"))
      return lacks("draw") ? { phrase: `teach-draw-${game}`, target: "#stock" } : null;
    if (can.includes("finish")) return null;
    if (open) return { phrase: "teach-open", target: `#actions [name=${open.key}]` };
    if (lacks("arrange") && !opened) return { phrase: "teach-arrange", target: "[name=sort-melds]" };
    if (!can.includes("discard")) return null;
    if (opened) return { phrase: "teach-opened", target: "#discard" };
    if (lacks("discard")) return { phrase: "teach-discard", target: "#discard" };
    return game === "101" ? { phrase: "teach-count", target: ".count" } : null;
  }

  #finish() {
    preferences.set(`learnt-${this.#subject}`, null);
    this.#view.send({ do: "taught", game: this.#subject, done: true });
  }
}
