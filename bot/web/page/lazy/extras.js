/**
 * All that the first sight of the rack does without, joined to the table once it has loaded.
 * @import { Ack, Reaction, Request } from "../protocol.js"
 * @import { Table } from "../table.js"
 */

import { ring } from "../sound.js";
import { Coach } from "./coach.js";
import { watchKeys } from "./keys.js";
import { Panels } from "./panels/panels.js";
import { showReaction } from "./reactions.js";

export class Extras {
  #table;
  #coach;
  #panels;
  #alarm = "";

  /** @param {Table} table */
  constructor(table) {
    const { game, boardView } = table;
    this.#table = table;
    this.#coach = new Coach(game, boardView);
    this.#panels = new Panels(table);
    watchKeys(game, boardView.hand);
    boardView.lesson = () => this.#coach.lesson();
    boardView.onZoom = () => this.#panels.zoomTable();
    boardView.onDrawn = () => {
      this.#panels.keepUp();
      this.#coach.point();
      const alarm = game.view?.notice?.alarm ? game.view.notice.text : "";
      if (alarm && alarm !== this.#alarm) ring(alarm);
      this.#alarm = alarm;
    };
    boardView.redraw();
  }

  /** @param {Ack} ack @param {Request} [request] */
  hear(ack, request) {
    this.#panels.hear(ack, request);
    if (ack.ok && request) this.#coach.note(request);
  }

  /** @param {Reaction} reaction */
  react(reaction) {
    const { view } = this.#table.game;
    if (view?.board && view.table === reaction.table) showReaction(view.board, reaction);
  }
}
