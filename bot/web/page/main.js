/**
 * Joins the connection to what is on screen.
 * @import { Panel, Request, View } from "./protocol.js"
 */

import { Connection } from "./connection.js";
import { fill, find } from "./dom.js";
import {
  changeLaunch,
  credentials,
  dropInvitation,
  dropToken,
  host,
  keepTable,
  keepTokens,
  mustAskDiscord,
  takeClub,
} from "./hosts/launch.js";
import { Table } from "./table.js";
import { loadWords, say } from "./words.js";

let language = document.documentElement.lang;
/** Nothing can be shown before the first phrases have come. */
const firstWords = loadWords(language);

const connection = new Connection({
  hello,
  welcome: keepTokens,
  news: (news) => table.game.onAck({ ...news, type: "ack", id: 0, ok: true }),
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
  const before = table.game.view;
  if (view.table !== before?.table) keepTable(view.table);
  if (view.board?.me != null || (before?.table && view.table !== before.table)) dropInvitation();
  table.show(view);
  const club = takeClub();
  if (club) table.send({ do: "club", club });
}

/** @param {string} next */
async function changeLanguage(next) {
  language = next;
  await loadWords(next);
  if (table.game.view && connection.online) table.show(table.game.view);
}

/** What to sign in with, or null if Discord would not say. */
async function hello() {
  if (mustAskDiscord()) fill(find("#offline"), say("asking-discord"));
  try {
    return { ...(await credentials()), ...table.screen, visible: host.visible };
  } catch (error) {
    const silent = error instanceof DOMException && error.name === "TimeoutError";
    const text = say(silent ? "discord-silent" : "host-refused");
    const again = {
      key: "again",
      label: say("again"),
      send: { do: "hello" },
      primary: /** @type {const} */ (true),
    };
    turnAway({
      code: "refused",
      panel: { name: "refused", title: say("title"), blocks: [{ type: "text", text }], buttons: [again] },
    });
    return null;
  }
}

/** @param {{ code: string, panel: Panel }} bye */
function turnAway({ code, panel }) {
  if (code === "forgotten" || code === "signed-out") dropToken();
  changeLaunch({ do: "hello", send_link: null });
  fill(find("#offline"));
  table.showOnly(panel, (/** @type {Request} */ request) => {
    changeLaunch(request);
    // The server could not read this page, which may be one of an older release.
    if (code === "malformed") location.reload();
    else connection.open();
  });
}

async function start() {
  await firstWords;
  connection.open();
}

// An older browser shows only #too-old. If it signed in, the chat would stop ringing for its player's turns.
if (CSS.supports("container-type: size")) start();
