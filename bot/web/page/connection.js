/**
 * The socket: signing in, numbering requests, and coming back after any loss.
 * @import { Ack, Message, News, Panel, Reaction, Request, View, Welcome } from "./protocol.js"
 * @typedef {object} Listener
 * @property {() => Promise<object | null>} hello What to sign in with, if anything.
 * @property {(welcome: Welcome) => void} welcome
 * @property {(news: News) => void} news
 * @property {(view: View) => void} view
 * @property {(reaction: Reaction) => void} reaction
 * @property {(bye: { code: string, panel: Panel }) => void} bye The server will not have us back as we are.
 * @property {(online: boolean) => void} online
 */

import { takeSocket } from "./socket.js";

const RETRY_MS = [0, 400, 1000, 2000, 4000];
const ASK_AGAIN_MS = 1500;
const PROBE_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 8000;

export class Connection {
  /** Signed in, and with a view. */
  online = false;
  /** The id of the latest request. */
  lastId = 0;

  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (ack: Ack | null) => void>} */
  #waiting = new Map();
  #failures = 0;
  #openings = 0;
  #wanted = false;
  #retry = 0;
  #silence = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.online && !document.hidden && this.probe(), PROBE_EVERY_MS);
    addEventListener("online", () => this.probe());
    addEventListener("offline", () => this.#socket && this.#lose());
  }

  async open() {
    this.#drop();
    // Nothing else may open a socket while the hello is being made, which in an Activity takes a while.
    this.#wanted = false;
    const opening = ++this.#openings;
    const hello = await this.#listener.hello();
    if (!hello || opening !== this.#openings) return;
    this.#wanted = true;
    const socket = takeSocket();
    const greet = () => socket.send(JSON.stringify({ do: "hello", ...hello }));
    this.#socket = socket;
    if (socket.readyState === WebSocket.OPEN) greet();
    else socket.onopen = greet;
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#expectAnswer();
  }

  /** A phone may have cut the socket without a word, so ask it something. */
  probe() {
    if (this.online) this.request({ do: "ping" });
    else if (this.#wanted && !this.#socket) this.open();
  }

  /** @param {Request} request @returns {Promise<Ack | null>} Null if the connection was lost first. */
  request(request) {
    if (!this.online) return Promise.resolve(null);
    const id = ++this.lastId;
    this.#socket?.send(JSON.stringify({ ...request, id }));
    this.#expectAnswer();
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  #expectAnswer() {
    // A slow link is given longer each time, or it might never get to finish signing in.
    this.#silence ||= setTimeout(() => this.#lose(), ANSWER_WITHIN_MS * Math.min(1 + this.#failures, 3));
  }

  /** @param {Message} message */
  #hear(message) {
    clearTimeout(this.#silence);
    this.#silence = 0;
    switch (message.type) {
      case "welcome":
        this.#listener.welcome(message);
        break;
      case "news":
        this.#listener.news(message);
        break;
      case "view": {
        const back = !this.online;
        this.online = true;
        this.#failures = 0;
        this.#listener.view(message);
        if (back) this.#listener.online(true);
        break;
      }
      case "reaction":
        this.#listener.reaction(message);
        break;
      case "ack":
        this.#waiting.get(message.id)?.(message);
        this.#waiting.delete(message.id);
        break;
      case "bye":
        if (!message.panel) {
          // Asked to reconnect, it waits longer than after a loss, unless it only changes who it is.
          if (message.code !== "switched") this.#failures++;
          break;
        }
        this.#wanted = message.retry;
        this.#drop();
        if (message.retry) this.#retry = setTimeout(() => this.open(), ASK_AGAIN_MS);
        this.#listener.bye({ code: message.code, panel: message.panel });
        return;
    }
    if (this.#waiting.size || !this.online) this.#expectAnswer();
  }

  #lose() {
    this.#drop();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // The spread keeps a restarted server from being met by everyone at once.
    this.#retry = setTimeout(() => this.open(), (wait + 100) * (0.75 + Math.random() / 2));
    this.#listener.online(false);
  }

  #drop() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    this.online = false;
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    this.#silence = 0;
    for (const resolve of this.#waiting.values()) resolve(null);
    this.#waiting.clear();
  }
}
