// One message: a picture, text and buttons, updated in place.

import { element, fromTemplate, marked } from "./dom.js";
import { Keys } from "./keys.js";

const TAGS = { plain: "span", bold: "strong", code: "code", mention: "mark" };
const TILE = /(\p{RGI_Emoji}\d+)/v;

/** The message with its picture ready to paint, so that swapping it in shows no gap. */
export async function loaded(message) {
  if (!message.picture) return message;
  const image = element("img", { decoding: "sync", draggable: false, ...message.picture });
  await new Promise((done) => (image.onload = image.onerror = done));
  return { ...message, image };
}

export class Message {
  root = fromTemplate("message").firstElementChild;
  #text = this.root.querySelector(".text");
  #spans = "";
  #image = null;

  constructor({ author, file }, { mine, onPress }) {
    this.keys = new Keys(this.root.querySelector(".keys"), onPress);
    if (file) this.#text.before(element("a", { className: "file", ...file }, file.download));
    if (!author) return;
    this.root.classList.add("typed", mine ? "mine" : "theirs");
    if (!mine) this.root.prepend(element("bdi", { className: "author" }, author.name));
  }

  show({ text, image, buttons }) {
    this.root.classList.toggle("pictured", Boolean(image));
    this.root.classList.toggle("keyed", buttons.length > 0);
    this.root.classList.toggle("full", Boolean(image) && buttons.length >= 4);
    this.#showImage(image);
    this.#showText(text);
    this.keys.show(buttons);
  }

  #showImage(image = null) {
    this.#image?.remove();
    this.#image = image;
    if (image) this.root.prepend(image);
  }

  // Left alone when unchanged, or a screen reader would read it out again.
  #showText(spans) {
    if (JSON.stringify(spans) === this.#spans) return;
    this.#spans = JSON.stringify(spans);
    const parts = spans.map(({ text, style }) => element(TAGS[style], {}, ...marked(text, TILE, "tile")));
    this.#text.replaceChildren(...parts);
  }
}
