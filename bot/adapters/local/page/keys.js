// A message's rows of buttons: one stop for Tab, with the arrow keys inside.

import { element, marked, resize } from "./dom.js";

const EMOJI = /(\p{RGI_Emoji})/v;

const clamp = (index, list) => Math.max(0, Math.min(index, list.length - 1));

export class Keys {
  /** Where the player last was. It outlasts a screen that has no button there. */
  spot = { row: 0, column: 0 };
  #root;
  #rows = [];
  #pressed = null;
  #onPress;

  constructor(root, onPress) {
    this.#root = root;
    this.#onPress = onPress;
    root.addEventListener("keydown", (event) => this.#steer(event));
  }

  get empty() {
    return this.#rows.length === 0;
  }

  /** Elements are reused by position, so that an edit disturbs neither the focus nor a press under way. */
  show(rows) {
    this.#rows = rows;
    this.#root.hidden = this.empty;
    resize(this.#root, rows.length, () => element("div", { className: "row" })).forEach((line, row) => {
      const make = () => this.#key({ row, column: line.children.length });
      resize(line, rows[row].length, make).forEach((key, column) => dress(key, rows[row][column]));
    });
    if (this.contains(document.activeElement)) this.focus();
    else this.#placeTabStop();
  }

  contains(node) {
    return this.#root.contains(node);
  }

  focus(spot = this.spot) {
    this.spot = spot;
    this.#placeTabStop()?.focus({ preventScroll: true });
  }

  #key(spot) {
    const key = element("button");
    const button = () => this.#rows[spot.row][spot.column];
    key.onfocus = () => key.tabIndex < 0 && this.focus(spot); // a screen reader can go anywhere
    // If an edit lands between press and release, the tap still means what the player saw.
    key.onpointerdown = () => (this.#pressed = { key, button: button() });
    key.onclick = (event) => {
      const meant = event.detail > 0 && this.#pressed?.key === key ? this.#pressed.button : button();
      this.#pressed = null;
      this.focus(spot);
      this.#onPress(meant);
    };
    return key;
  }

  #nearest({ row, column }) {
    const nearestRow = clamp(row, this.#rows);
    return { row: nearestRow, column: clamp(column, this.#rows[nearestRow]) };
  }

  #placeTabStop() {
    if (this.empty) return null;
    const { row, column } = this.#nearest(this.spot);
    const stop = this.#root.children[row].children[column];
    for (const key of this.#root.querySelectorAll("button")) key.tabIndex = key === stop ? 0 : -1;
    return stop;
  }

  #steer(event) {
    if (event.key === "Enter" && event.repeat) event.preventDefault(); // a held key must not play on
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { row, column } = this.#nearest(this.spot);
    const across = (to) => {
      if (!this.#rows[to]) return { row, column };
      const middle = event.target.offsetLeft + event.target.offsetWidth / 2;
      return { row: to, column: [...this.#root.children[to].children].findLastIndex((key) => key.offsetLeft < middle) };
    };
    const target = {
      ArrowLeft: { row, column: column - 1 },
      ArrowRight: { row, column: column + 1 },
      ArrowUp: across(row - 1),
      ArrowDown: across(row + 1),
      Home: { row, column: 0 },
      End: { row, column: Infinity },
    }[event.key];
    if (!target) return;
    event.preventDefault();
    this.focus(this.#nearest(target));
    document.activeElement.scrollIntoView({ block: "nearest" });
  }
}

function dress(key, { label, tone }) {
  if (key.textContent !== label) key.replaceChildren(...marked(label, EMOJI, "emoji"));
  key.className = tone;
  key.classList.toggle("wordless", !/\p{L}/u.test(label));
  key.classList.toggle("warned", label.endsWith("⚠"));
}
