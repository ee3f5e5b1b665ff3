/**
 * The whole board, redrawn from the game whenever anything changes. Each part skips what it already shows.
 * @import { Game } from "../game.js"
 * @import { Board, Event, Hint, Request, View } from "../protocol.js"
 * @import { Extras } from "../lazy/extras.js"
 */

import { find, findAll, h, outdated, refill, set } from "../dom.js";
import { showRack } from "../rack/view.js";
import { drawTile, showTiles } from "../tiles.js";
import { announce, drawButton, drawTool, say, spoken, tileName, withTiles } from "../words.js";
import { showControls } from "./controls.js";
import { Hand } from "./hand.js";
import { meldElements, showMelds } from "./melds.js";
import { Playback } from "./playback.js";
import { showSeats } from "./seats.js";

export class BoardView {
  /** The board on screen, which is behind the game's while the others' moves play out. @type {Board | null} */
  shown = null;
  playback = new Playback((passed) => {
    this.#passed.push(...passed);
    this.redraw();
  });
  /** Null until they have loaded. @type {Extras | null} */
  extras = null;

  #game;
  /** @type {Hint | null} */
  #hint = null;
  /** Events that the next redraw is to tell of. @type {Event[]} */
  #passed = [];

  /** @param {Game} game @param {(request: Request) => void} send For what has nothing to do with the rack. */
  constructor(game, send) {
    this.#game = game;
    this.send = send;
    this.hand = new Hand(game, this);
  }

  /** Call it before the game is given the view. @param {View} view */
  prepare({ table, board, preferences }) {
    const old = this.#game.view;
    if (board && table === old?.table && board.hand === old.board?.hand) {
      this.#passed.push(...this.playback.hear(board, preferences.pace));
    } else {
      this.shown = this.#hint = null;
      this.playback.reset(board);
    }
  }

  /** @param {Hint | null} hint */
  showHint(hint) {
    this.#hint = hint;
    if (hint) announce(spoken(hint.text, this.#game.board?.okey ?? ""));
    this.redraw();
  }

  redraw() {
    const { board: latest, rack, busy } = this.#game;
    const { hand, playback, shown: old } = this;
    const board = latest && playback.shown(latest);
    this.shown = board;
    if (String(this.#hint?.at) !== String(board?.at)) this.#hint = null;
    set(find("#board"), {
      hidden: !board,
      "data-game": board?.game,
      "data-at": board && String(board.at),
      "data-my-turn": rack !== null && board?.mover === board?.me,
      "data-watching": !rack,
      "data-playing": playback.event !== null,
      "aria-busy": busy,
    });
    hand.forgetLost();
    if (board) this.#draw(board);
    hand.released = new Map();
    hand.carryOn();
    this.extras?.follow(old, this.#passed.splice(0));
  }

  /** Light up the places that ask for attention. */
  lightTargets() {
    const rack = this.playback.event ? null : this.#game.rack;
    const { held } = this.hand;
    const can = (/** @type {string} */ act) => rack?.can.includes(act) ?? false;
    /** @type {Record<string, boolean>} */
    const lit = {
      stock: can("draw") || (held.length === 1 && can("finish")),
      offer: can("take"),
      discard: can("discard"),
      indicator: can("show"),
    };
    for (const pile of findAll(".pile[data-zone]")) {
      set(pile, { "data-lit": lit[pile.id], "data-hinted": pile.id === this.#hint?.zone });
    }
    const fitting = rack?.hints ? held.flatMap(({ tile }) => rack.fits[tile] ?? []) : [];
    meldElements.forEach((element, group) => {
      set(element, {
        "data-lit": fitting.some((fit) => fit.group === group),
        "data-hinted": this.#hint?.targets.includes(group),
        tabindex: this.hand.chosen.length || !group ? 0 : -1,
      });
    });
  }

  /** @param {Board} board */
  #draw(board) {
    const { grid, rack, view } = this.#game;
    const { chosen, released } = this.hand;
    const drawFelt = () => {
      showFacts(board);
      showSeats(board);
      showMelds(board);
      this.#showPrompt(board);
      showControls(this.#game, this);
      refill(find("#counts"), rack?.counts, () =>
        rack?.counts.map(({ text, enough }) => h("p.count", { "data-enough": enough }, text)),
      );
      this.lightTargets();
    };
    const accents = { chosen, hint: this.#hint, faceDown: view?.preferences.face_down ?? false };
    const facts = [grid, rack?.marks, rack?.costly, rack?.owed, board.okey, accents];
    // Following the player's own tiles means measuring every tile, which is too dear for each of the others' moves.
    if (!outdated(find("#rack"), facts) && !released.size) return drawFelt();
    const drawAll = () => {
      drawFelt();
      showRack(grid, rack, board.okey, accents);
    };
    if (this.extras) this.extras.withJourneys(drawAll, released);
    else drawAll();
  }

  /** One thing at a time: a hint, or else a lesson, or else what is happening. @param {Board} board */
  #showPrompt({ status, okey }) {
    const [prompt, hint, lesson] = [find("#prompt"), this.#hint, this.extras?.lesson()];
    set(prompt, { "data-card": hint ? "hint" : lesson && "lesson" });
    const warning = this.playback.event ? "" : this.#game.rack?.warning;
    const warn = () => warning && h("span.warning", {}, " ", withTiles(warning, okey));
    if (!hint && lesson) return refill(prompt, [lesson.facts, warning], () => lesson.draw(warn()));
    if (!hint)
      return refill(prompt, [status, warning, okey], () =>
        h("p.status", {}, withTiles(status, okey), warn()),
      );
    const buttons = hint.buttons.map((button) =>
      drawButton(button, (request) => this.#game[button.key === "arrange" ? "sort" : "ask"](request), okey),
    );
    refill(prompt, hint, () => [
      h("p", {}, withTiles(hint.text, okey)),
      buttons.length > 0 && h("div", {}, buttons),
      drawTool("close", () => this.showHint(null)),
    ]);
  }
}

/** The title, the stock, the indicator and the okey. @param {Board} board */
function showFacts({ title, game, stock, indicator, okey }) {
  if (!outdated(find("#facts"), [title, game, stock, indicator, okey])) return;
  refill(find("#title"), title, () => title);
  refill(find("#keys"), game, () => say(`keys-${game}`));
  refill(find("#okey"), okey, () => [say("okey"), drawTile(okey, okey)]);
  set(find("#okey"), { "aria-label": `${say("okey")}: ${tileName(okey, "")}` });

  showTiles(find("#stock"), Array(Math.min(stock, 2)).fill("?"), okey);
  set(find("#stock"), { "data-count": stock, "aria-label": say("stock-holds", { count: stock }) });

  // In classic Okey a tile can be shown on the indicator, so it lies within reach. In 101 it is only looked at.
  const pile = find("#indicator");
  const neighbour = find(game === "101" ? "#title" : "#stock");
  if (neighbour.nextElementSibling !== pile) neighbour.after(pile);
  showTiles(pile, [indicator], okey);
  set(pile, { "aria-label": `${say("indicator")}: ${tileName(indicator, okey)}` });
  for (const zone of findAll(".pile[data-zone]")) set(zone, { "data-caption": say(`caption-${zone.id}`) });
}
