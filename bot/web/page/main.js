/**
 * Joins the connection, the game and what is on screen.
 * @import { Ack, Block, Bye, Request, View } from "./protocol.js"
 */

import { startClock } from "./board/clock.js";
import { showEvents } from "./board/events.js";
import { BoardView } from "./board/view.js";
import { Connection } from "./connection.js";
import { fill, find } from "./dom.js";
import { Game } from "./game.js";
import {
  addToLaunch,
  askDiscord,
  credentials,
  dropLaunch,
  host,
  keepTable,
  keepToken,
} from "./hosts/launch.js";
import { closeDialog, dialog, openPanel } from "./panels/dialog.js";

import { showScreen } from "./panels/screen.js";
import { muted, play } from "./sound.js";
import { loadWords, say, toast } from "./words.js";

let language = document.documentElement.lang;
/** Nothing can be shown before the first phrases have come. */
const firstWords = loadWords(language);

const connection = new Connection({
  hello: () => ({ ...credentials(), shape: game.shape, visible: host.visible }),
  welcome: keepToken,
  view: show,
  bye: turnAway,
  online(online) {
    fill(find("#offline"), !online && say("offline"));
    if (!online) startClock(null);
  },
});
const game = new Game(connection);
const boardView = new BoardView(game);
game.onChange = () => boardView.redraw();
game.onAck = answer;

host.onVisibility = () => {
  connection.probe();
  connection.request({ do: "visible", visible: host.visible });
  if (host.visible && game.board) host.stayAwake();
};

/** @param {View} view */
function show(view) {
  const before = game.view;
  if (view.language !== language) changeLanguage(view.language);
  if (view.table !== before?.table || view.board?.hand !== before.board?.hand) {
    // A new hand must not go by behind a lobby's settings, but someone reading is left to read.
    if (view.table !== before?.table || !before.board) closeDialog();
    keepTable(view.table);
    if (view.board) host.stayAwake();
  }
  showScreen(view.panel, send, view.board?.okey);
  game.show(view);
  startClock(view.board);
  showEvents(before, view);
}

/** @param {string} next */
async function changeLanguage(next) {
  language = next;
  await loadWords(next);
  boardView.redraw();
  if (game.view && connection.online) show(game.view);
}

/** @param {Request} request */
async function send(request) {
  const inDialog = dialog.open;
  const ack = await connection.request(request);
  if (!ack) return toast(say("offline"));
  if (inDialog && !dialog.open && ack.replay) return;
  if (inDialog && ack.ok && !ack.panel && !ack.replay) closeDialog();
  answer(ack);
}

/** @param {Ack} ack */
function answer(ack) {
  const okey = game.board?.okey ?? "";
  if (ack.panel) openPanel(ack.panel, send, okey);
  const { replay } = ack;
  if (replay) import("./lazy/replay.js").then(({ openReplay }) => openReplay(replay, send));
  if (ack.tiles || ack.zone) boardView.pointAt(ack);
  if (!ack.text || ack.code === "stale") return;
  toast(ack.text, okey);
  if (ack.ok) return;
  play("refused");
  if (!muted()) host.buzz("refused");
}

/** @param {Pick<Bye, "code" | "text">} bye */
function turnAway({ code, text }) {
  if (code === "forgotten") keepToken(null);
  else if (code !== "name-needed") dropLaunch();
  fill(find("#offline"));
  closeDialog();
  startClock(null);
  find("#board").hidden = true;

  const again = { key: "again", label: say(code === "name-needed" ? "sit" : "again"), send: { do: "hello" } };
  const submit = { ...again, primary: /** @type {const} */ (true) };
  /** @type {Block[]} */
  const blocks = [{ type: "text", text }];
  if (code === "name-needed") blocks.push({ type: "input", label: say("name"), value: "", submit });
  const panel = { name: code, title: say("title"), blocks, buttons: code === "name-needed" ? [] : [submit] };
  const retry = (/** @type {Request} */ { text: name }) => {
    if (!name) return location.reload();
    addToLaunch({ name });
    connection.open();
  };
  showScreen(panel, retry);
}

await firstWords;
try {
  await askDiscord();
  connection.open();
} catch {
  turnAway({ code: "refused", text: say("host-refused") });
}
