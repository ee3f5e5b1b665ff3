// Wires the two chats, the tabs and the name to the server.

import { Chat } from "./chat.js";
import { Line } from "./line.js";

const TITLE = document.title;
const nameBox = document.getElementById("name");
const offline = document.getElementById("offline");
const chats = { group: openChat("group"), private: openChat("private") };
/** The chat last acted in, where an answer belongs. */
let asking = chats.private;

const handlers = {
  you({ id, name }) {
    for (const chat of Object.values(chats)) chat.reader = id;
    nameBox.value = name;
  },
  menus({ menus }) {
    for (const [id, menu] of Object.entries(menus)) chats[id].composer.menu = menu;
  },
  language: () => location.reload(),
  history: ({ chat, messages }) => chats[chat].restore(messages),
  deleted: ({ chat, id }) => chats[chat].remove(id),
  async message({ chat, message }) {
    if (await chats[chat].put(message)) announce(chats[chat]);
  },
  answer({ text, url, alert }) {
    if (url) follow(url);
    else (asking.root.checkVisibility() ? asking : currentChat()).toast(text, alert);
  },
};

const line = new Line({
  onNews: (news) => handlers[news.type](news),
  onState(connected) {
    offline.hidden = connected;
    document.body.classList.toggle("offline", !connected);
  },
});

function openChat(id) {
  const chat = new Chat(document.getElementById(id), {
    onCommand: (text) => line.send({ type: "command", chat: id, text }),
    onPress(message, { data, url }) {
      asking = chat;
      if (url) follow(url);
      else line.send({ type: "tap", chat: id, message, data });
    },
  });
  tabOf(chat).onclick = () => turnTo(chat);
  return chat;
}

function tabOf(chat) {
  return document.getElementById(`${chat.root.id}-tab`);
}

function currentChat() {
  return Object.values(chats).find(({ root }) => root.classList.contains("current"));
}

/** A narrow window shows only the current chat; a wide one shows both. */
function turnTo(chat) {
  const left = currentChat();
  const hadFocus = left.root.contains(document.activeElement);
  for (const other of Object.values(chats)) {
    other.root.classList.toggle("current", other === chat);
    tabOf(other).ariaCurrent = other === chat;
  }
  tabOf(chat).querySelector(".unread").hidden = true;
  if (hadFocus && !left.root.checkVisibility()) chat.focus();
}

function announce(chat) {
  if (chat === chats.private) {
    turnTo(chat);
    if (document.hidden) document.title = `● ${TITLE}`;
  } else if (!chat.root.checkVisibility()) {
    tabOf(chat).querySelector(".unread").hidden = false;
  }
}

function follow(url) {
  if (url.startsWith("#private")) {
    turnTo(chats.private);
    chats.private.focus();
  } else if (/^(https?:|\/table)/.test(url)) {
    window.open(url, "_blank", "noreferrer");
  }
}

nameBox.onchange = () => {
  const sent = line.send({ type: "rename", name: nameBox.value });
  if (sent && nameBox.value.trim()) currentChat().toast(nameBox.dataset.saved);
};
document.addEventListener("visibilitychange", () => (document.title = TITLE));
