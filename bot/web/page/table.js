/**
 * Everything on screen: the board, and the panels in front of it.
 * @import { Ack, Panel, Request, View } from "./protocol.js"
 * @import { Connection } from "./connection.js"
 */

import { startClock } from "./board/clock.js";
import { showEvents } from "./board/events.js";
import { BoardView } from "./board/view.js";
import { find } from "./dom.js";
import { Game } from "./game.js";
import { host } from "./hosts/launch.js";
import { closeDialog, dialog, openPanel } from "./panels/dialog.js";
import { showScreen } from "./panels/screen.js";
import { muted, play } from "./sound.js";
import { say, toast } from "./words.js";

export class Table {
  game;
  #connection;
  #boardView;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.game = new Game(connection);
    this.#boardView = new BoardView(this.game);
    this.game.onChange = () => this.#boardView.redraw();
    this.game.onAck = (ack) => this.#answer(ack);
  }

  /** What signing in says about the screen. */
  get screen() {
    return { shape: this.game.shape };
  }

  /** @param {View} view */
  show(view) {
    const before = this.game.view;
    if (view.table !== before?.table || (view.board && !before.board)) closeDialog();
    if (view.board && view.board.hand !== before?.board?.hand) host.stayAwake();
    showScreen(view.panel, this.send, view.board?.okey);
    this.game.show(view);
    startClock(view.board);
    showEvents(before, view);
  }

  /** @param {unknown} _reaction */
  react(_reaction) {}

  stopClock() {
    startClock(null);
  }

  /** Show a panel of the page's own in place of everything. @param {Panel} panel @param {(request: Request) => void} send */
  showOnly(panel, send) {
    closeDialog();
    startClock(null);
    find("#board").hidden = true;
    showScreen(panel, send);
  }

  /** What a panel's button does. @param {Request} request */
  send = async (request) => {
    const inDialog = dialog.open;
    const ack = await this.#connection.request(request);
    if (!ack) return toast(say("offline"));
    if (inDialog && !dialog.open && ack.replay) return;
    if (inDialog && ack.ok && !ack.panel && !ack.replay) closeDialog();
    this.#answer(ack);
  };

  /** @param {Ack} ack */
  #answer(ack) {
    const okey = this.game.board?.okey ?? "";
    if (ack.panel) openPanel(ack.panel, this.send, okey);
    const { replay } = ack;
    if (replay) import("./lazy/replay.js").then(({ openReplay }) => openReplay(replay, this.send));
    if (ack.tiles || ack.zone) this.#boardView.pointAt(ack);
    if (!ack.text || ack.code === "stale") return;
    toast(ack.text, okey);
    if (ack.ok) return;
    play("refused");
    if (!muted()) host.buzz("refused");
  }
}
