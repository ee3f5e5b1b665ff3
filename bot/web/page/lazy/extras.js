/**
 * All that the first sight of the rack does without: motion, panels, keys and teaching. It is joined to the table once it has loaded.
 * @import { Ack, Board, Event, Reaction, Request } from "../protocol.js"
 * @import { Table } from "../table.js"
 */

import { ring } from "../sound.js";
import { Coach } from "./coach.js";
import { animate, tellChanges, tellEvents } from "./events.js";
import { withJourneys } from "./journeys.js";
import { watchKeys } from "./keys.js";
import { Panels } from "./panels/panels.js";
import { showReaction } from "./reactions.js";

export class Extras {
  withJourneys = withJourneys;

  #table;
  #coach;
  #alarm = "";

  /** @param {Table} table */
  constructor(table) {
    const { game, boardView } = table;
    this.#table = table;
    this.#coach = new Coach(game, boardView);
    this.panels = new Panels(table);
    watchKeys(game, boardView.hand);
    boardView.extras = this;
    // A board that is already on screen has yet to be told of.
    boardView.shown = null;
    boardView.redraw();
  }

  /** Call it once the board is drawn. @param {Board | null} old What it showed before. @param {Event[]} passed What has happened since. */
  follow(old, passed) {
    const { game, boardView } = this.#table;
    const { shown, playback } = boardView;
    if (shown) {
      tellEvents(shown, passed);
      tellChanges(old, shown);
      if (playback.event && passed.includes(playback.event)) animate(shown, playback.event);
    }
    this.panels.keepUp();
    this.#coach.point();
    const alarm = game.view?.notice?.alarm ? game.view.notice.text : "";
    if (alarm && alarm !== this.#alarm) ring(alarm);
    this.#alarm = alarm;
  }

  lesson() {
    return this.#coach.lesson();
  }

  /** @param {Ack} ack @param {Request} [request] */
  hear(ack, request) {
    this.panels.hear(ack, request);
    if (ack.ok && request) this.#coach.note(request);
  }

  /** @param {Reaction} reaction */
  react(reaction) {
    const { view } = this.#table.game;
    if (view?.board && view.table === reaction.table) showReaction(view.board, reaction);
  }
}
