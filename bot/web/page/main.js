/**
 * Joins the connection to what is on screen.
 * @import { Block, Bye, Request, View } from "./protocol.js"
 */

import { Connection } from "./connection.js";
import { fill, find } from "./dom.js";
import {
  addToLaunch,
  askDiscord,
  credentials,
  dropLaunch,
  host,
  keepTable,
  keepToken,
} from "./hosts/launch.js";
import { Table } from "./table.js";
import { loadWords, say } from "./words.js";

let language = document.documentElement.lang;
/** Nothing can be shown before the first phrases have come. */
const firstWords = loadWords(language);

const connection = new Connection({
  hello: () => ({ ...credentials(), ...table.screen, visible: host.visible }),
  welcome: keepToken,
  view: show,
  reaction: (reaction) => table.react(reaction),
  bye: turnAway,
  online(online) {
    fill(find("#offline"), !online && say("offline"));
    if (!online) table.stopClock();
  },
});
const table = new Table(connection);

host.onVisibility = () => {
  connection.probe();
  connection.request({ do: "visible", visible: host.visible });
  if (host.visible && table.game.board) host.stayAwake();
};

/** @param {View} view */
function show(view) {
  if (view.language !== language) changeLanguage(view.language);
  if (view.table !== table.game.view?.table) keepTable(view.table);
  table.show(view);
}

/** @param {string} next */
async function changeLanguage(next) {
  language = next;
  await loadWords(next);
  if (table.game.view && connection.online) table.show(table.game.view);
}

/** @param {Pick<Bye, "code" | "text">} bye */
function turnAway({ code, text }) {
  if (code === "forgotten") keepToken(null);
  else if (code !== "name-needed") dropLaunch();
  fill(find("#offline"));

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
  table.showOnly(panel, retry);
}

async function start() {
  await firstWords;
  try {
    await askDiscord();
    connection.open();
  } catch {
    turnAway({ code: "refused", text: say("host-refused") });
  }
}

// An older browser shows only #too-old. If it signed in, the chat would stop ringing for its player's turns.
if (CSS.supports("container-type: size")) start();
