/**
 * The whole board, redrawn from the game whenever anything changes.
 * @import { Game } from "../game.js"
 * @import { Ack, Board } from "../protocol.js"
 */

import { find, h, refill, set } from "../dom.js";
import { showRack } from "../rack/view.js";
import { showTiles } from "../tiles.js";
import { say, tileName, withTiles } from "../words.js";
import { showControls } from "./controls.js";
import { Hand } from "./hand.js";
import { withJourneys } from "./journeys.js";
import { watchKeys } from "./keys.js";
import { showMelds } from "./melds.js";
import { showSeats } from "./seats.js";
import { lightTargets } from "./targets.js";

export class BoardView {
  #game;
  #hand;
  /** What a hint points at, until the next step. @type {{ at: string, tiles?: string[], zone?: string } | null} */
  #hint = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#hand = new Hand(game, () => this.redraw());
    watchKeys(game, this.#hand);
  }

  /** @param {Ack} ack */
  pointAt({ tiles, zone }) {
    this.#hint = { at: String(this.#game.board?.at), tiles, zone };
    this.redraw();
  }

  redraw() {
    const { board, rack, busy } = this.#game;
    const hand = this.#hand;
    set(find("#board"), {
      hidden: !board,
      "data-game": board?.game,
      "data-watching": !rack,
      "aria-busy": busy,
    });
    hand.forgetLost();
    if (board) withJourneys(() => this.#draw(board), hand.released);
    hand.released = new Map();
    hand.carryOn();
  }

  /** @param {Board} board */
  #draw(board) {
    const game = this.#game;
    const { chosen, drag } = this.#hand;
    const { rack } = game;
    const hint = this.#hint?.at === String(board.at) ? this.#hint : null;
    set(find("#board"), {
      "data-at": String(board.at),
      "data-my-turn": rack !== null && board.mover === board.me,
    });
    refill(find("#title"), board.title, () => board.title);
    refill(find("#keys"), board.game, () => say(`keys-${board.game}`));
    refill(find("#prompt"), [board.status, rack?.count], () => [
      h("p.status", {}, withTiles(board.status, board.okey)),
      rack?.count && h("p.count", {}, rack.count),
    ]);
    showSeats(board);
    showMiddle(board);
    showMelds(board);
    showControls(game, this.#hand);
    lightTargets(game, drag?.source === "rack" ? drag.pieces : chosen, hint?.zone);
    showRack(game.grid, rack, board.okey, { chosen, hinted: hint?.tiles ?? [] });
  }
}

/** @param {Board} board */
function showMiddle({ stock, indicator, okey }) {
  showTiles(find("#stock"), Array(Math.min(stock, 2)).fill("?"), okey);
  set(find("#stock"), {
    "data-count": stock,
    "data-caption": say("stock"),
    "aria-label": say("stock-holds", { count: stock }),
  });
  showTiles(find("#indicator"), [indicator], okey);
  set(find("#indicator"), {
    "data-caption": say("indicator"),
    "aria-label": `${say("indicator")}: ${tileName(indicator, okey)}`,
  });
}
