// The command box, which suggests commands and then their options.

import { element } from "./dom.js";

const PREFIX = /^\s*\/?(okey(\s+|$))?/i;

/** Lets "baslat" find "başlat", for keyboards without Turkish letters. */
const fold = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ı", "i");

/** What could follow `typed`. A final suggestion is a whole command, with nothing to add. */
function suggestionsFor(typed, menu) {
  const words = typed.replace(PREFIX, "").split(/\s+/);
  const begun = fold(words.pop());
  const command = words.length ? menu.find(({ word }) => fold(word) === fold(words[0])) : { options: menu };
  return (command?.options ?? [])
    .filter(({ word }) => fold(word).startsWith(begun))
    .map(({ word, description, options }) => ({
      word,
      description,
      text: ["/okey", ...words, word].join(" ") + (word.endsWith("=") ? "" : " "),
      final: options?.length === 0,
    }));
}

export class Composer {
  menu = [];
  #suggestions = [];
  #chosen = -1;
  #input;
  #list;
  #onCommand;

  constructor(form, id, onCommand) {
    this.#input = form.querySelector("input");
    this.#list = form.querySelector("ul");
    this.#onCommand = onCommand;
    this.#list.id = `${id}-suggestions`;
    this.#input.setAttribute("aria-controls", this.#list.id);
    this.#input.oninput = this.#input.onclick = () => this.#suggest();
    this.#input.onblur = () => this.#offer([]);
    this.#input.onkeydown = (event) => this.#steer(event);
    this.#list.onmousedown = (event) => event.preventDefault(); // keeps the focus in the box
    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#chosen >= 0) this.#accept(this.#suggestions[this.#chosen]);
      else this.#send();
    };
  }

  #send() {
    if (this.#input.value.trim() && this.#onCommand(this.#input.value)) this.#input.value = "";
    this.#offer([]);
  }

  #accept({ text, final }) {
    this.#input.value = text;
    if (final) this.#send();
    else this.#suggest();
  }

  #suggest() {
    this.#offer(suggestionsFor(this.#input.value, this.menu));
  }

  #offer(suggestions) {
    this.#suggestions = suggestions;
    const items = suggestions.map((suggestion, index) =>
      element(
        "li",
        { id: `${this.#list.id}-${index}`, role: "option", onclick: () => this.#accept(suggestion) },
        element("b", {}, suggestion.word),
        element("span", {}, suggestion.description),
      ),
    );
    this.#list.replaceChildren(...items);
    this.#list.hidden = items.length === 0;
    this.#input.ariaExpanded = items.length > 0;
    this.#choose(-1);
  }

  #choose(index) {
    this.#chosen = index;
    const items = [...this.#list.children];
    for (const item of items) item.ariaSelected = item === items[index];
    this.#input.setAttribute("aria-activedescendant", items[index]?.id ?? "");
    items[index]?.scrollIntoView({ block: "nearest" });
  }

  #steer(event) {
    if (event.key === "Escape") this.#offer([]);
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    if (this.#list.hidden) this.#suggest();
    const count = this.#suggestions.length;
    const next = event.key === "ArrowDown" ? this.#chosen + 1 : Math.max(this.#chosen, 0) - 1;
    if (count) this.#choose((next + count) % count);
  }
}
