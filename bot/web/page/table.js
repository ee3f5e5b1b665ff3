/**
 * Everything on screen: the board, and the panels in front of it.
 * @import { Ack, Panel, Reaction, Request, View } from "./protocol.js"
 * @import { Connection } from "./connection.js"
 */

import { startClock } from "./board/clock.js";
import { BoardView } from "./board/view.js";
import { set } from "./dom.js";
import { Game } from "./game.js";
import { host } from "./hosts/launch.js";
import { signal } from "./sound.js";
import { say, toast } from "./words.js";

/** As in layouts.css. */
const wide = matchMedia("(min-aspect-ratio: 6/5)");

export class Table {
  game;
  boardView;
  /** Why the server will not have us, in place of everything until the next view. @type {{ panel: Panel, send: (request: Request) => void } | null} */
  refusal = null;
  #connection;
  /** What the rack does not need comes while the page is signing in. */
  #extras = import("./lazy/extras.js").then(({ Extras }) => new Extras(this));

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.game = new Game(connection, wide.matches);
    this.boardView = new BoardView(this.game, this.send);
    this.game.onChange = () => this.boardView.redraw();
    this.game.onAck = (ack, request) => this.#answer(ack, request);
    wide.addEventListener("change", () => this.game.turn(wide.matches));
    document.addEventListener("visibilitychange", () => this.boardView.playback.skip());
  }

  /** What signing in says about the screen. */
  get screen() {
    return { wide: this.game.wide };
  }

  /** @param {View} view */
  show(view) {
    if (view.board && view.board.hand !== this.game.view?.board?.hand) host.stayAwake();
    set(document.documentElement, { "data-large": view.preferences.large });
    this.refusal = null;
    this.boardView.prepare(view);
    this.game.show(view);
    startClock(view.board);
  }

  /** @param {Reaction} reaction */
  async react(reaction) {
    (await this.#extras).react(reaction);
  }

  stopClock() {
    startClock(null);
  }

  /** @param {Panel} panel @param {(request: Request) => void} send */
  showOnly(panel, send) {
    this.refusal = { panel, send };
    startClock(null);
    this.boardView.redraw();
  }

  /** What a button does that has nothing to do with the rack. @param {Request} request */
  send = async (request) => {
    const ack = await this.#connection.request(this.game.completed(request));
    if (ack) this.#answer(ack, request);
    else if (!this.refusal) toast(say("offline"));
    return ack;
  };

  /** @param {Ack} ack @param {Request} [request] None for news. */
  async #answer(ack, request) {
    if (ack.hint) this.boardView.showHint(ack.hint);
    (await this.#extras).hear(ack, request);
    if (!ack.text || ack.code === "stale") return;
    toast(ack.text, this.game.board?.okey);
    if (!ack.ok) signal("refused");
  }
}
