// One chat: its messages, its toast and its command box.

import { Composer } from "./composer.js";
import { element, fromTemplate } from "./dom.js";
import { Message, loaded } from "./message.js";

const TOAST_MS = 2500;
const TOAST_MS_PER_LETTER = 45;
const NEAR_BOTTOM_PX = 120;

export class Chat {
  /** The id of the person at this page. */
  reader = "";
  #messages = new Map();
  /** The buttons the player is at, even while their message is between copies. */
  #held = null;
  /** Until the player has been anywhere, the private chat's newest buttons take the focus. */
  #awaited;
  #toastTimer = 0;
  #log;
  #scroller;
  #onPress;

  constructor(root, { onPress, onCommand }) {
    this.root = root;
    root.append(fromTemplate("chat-foot"));
    this.composer = new Composer(root.querySelector(".composer"), root.id, onCommand);
    this.#log = root.querySelector(".log");
    this.#scroller = root.querySelector(".scroller");
    this.#onPress = onPress;
    this.#awaited = root.id === "private";
    for (const type of ["focusin", "pointerdown"]) {
      document.addEventListener(type, ({ target }) => {
        this.#awaited = false;
        this.#held = this.#keyboards.find((keys) => keys.contains(target));
      });
    }
  }

  /** Catch up after connecting. Messages that are still there stay as they are, focus and all. */
  async restore(messages) {
    const ready = await Promise.all(messages.map(loaded));
    const ids = new Set(messages.map(({ id }) => id));
    for (const message of ready) this.#draw(message);
    for (const id of this.#messages.keys()) if (!ids.has(id)) this.remove(id);
    this.#keepFocus();
  }

  /** Add or edit a message, and say whether it was new. */
  async put(message) {
    const ready = await loaded(message);
    const fresh = !this.#messages.has(message.id);
    const following = -this.#scroller.scrollTop < NEAR_BOTTOM_PX;
    const { keys } = this.#draw(ready);
    const forReader = this.root.id === "private" || message.author?.id === this.reader;
    if (fresh && (following || forReader)) this.#scroller.scrollTop = 0;
    if (fresh && forReader && !keys.empty && this.#held) keys.focus(this.#held.spot);
    this.#keepFocus();
    return fresh;
  }

  remove(id) {
    this.#messages.get(id)?.root.remove();
    this.#messages.delete(id);
    this.#keepFocus();
  }

  focus(spot) {
    this.#keyboards.at(-1)?.focus(spot);
  }

  toast(text, lasting = false) {
    const toast = this.root.querySelector(".toast");
    clearTimeout(this.#toastTimer);
    toast.replaceChildren(...(text ? [element("p", {}, text)] : []));
    const duration = (TOAST_MS + TOAST_MS_PER_LETTER * text.length) * (lasting ? 2 : 1);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), duration);
  }

  get #keyboards() {
    return [...this.#messages.values()].map(({ keys }) => keys).filter((keys) => !keys.empty);
  }

  #draw(message) {
    let shown = this.#messages.get(message.id);
    if (!shown) {
      const mine = message.author?.id === this.reader;
      shown = new Message(message, { mine, onPress: (button) => this.#onPress(message.id, button) });
      this.#messages.set(message.id, shown);
      this.#log.append(shown.root);
    }
    shown.show(message);
    return shown;
  }

  #keepFocus() {
    if (this.#awaited) this.focus();
    if (!this.#held || document.activeElement !== document.body) return;
    if (this.#keyboards.includes(this.#held)) this.#held.focus();
    else this.focus(this.#held.spot);
  }
}
