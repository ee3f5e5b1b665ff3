/**
 * The page's own few phrases, and the ways it tells the player something. The server words the rest.
 * @import { Button, Request } from "./protocol.js"
 */

import { fill, find, h, icon } from "./dom.js";
import { drawTile } from "./tiles.js";

const SPOKEN_KEPT = 12;
const TILE_IN_TEXT = /\[([RYKB]\d\d?|F)\]/g;

/** @type {Record<string, string>} */
let phrases = {};
let toastTimer = 0;

/** @param {string} language */
export async function loadWords(language) {
  const response = await fetch(new URL(`${language}.json`, import.meta.url));
  phrases = await response.json();
  document.documentElement.lang = language;
}

/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) =>
  phrases[`page-${key}`].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** As it is read aloud. @param {string} tile @param {string} okey */
export function tileName(tile, okey) {
  if (tile === "?") return say("tile-hidden");
  if (tile === "F") return say("tile-false");
  const name = say(`tile-${tile[0].toLowerCase()}`, { number: tile.slice(1) });
  return tile === okey ? say("tile-okey", { tile: name }) : name;
}

/** Tell a screen reader. @param {string} text */
export function announce(text) {
  const log = find("#spoken");
  log.append(h("p", {}, text));
  if (log.children.length > SPOKEN_KEPT) log.firstElementChild?.remove();
}

/** Show `text` for about as long as it takes to read. @param {string} text */
export function toast(text, okey = "") {
  const box = find("#toast");
  // Nothing outside an open dialog is seen or heard.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  fill(box, withTiles(text, okey));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(box), 2200 + text.length * 55);
}

/** `text` with its tiles named. @param {string} text @param {string} okey */
export const spoken = (text, okey) => text.replace(TILE_IN_TEXT, (_, tile) => tileName(tile, okey));

/** `text` with its tiles drawn. @param {string} text @param {string} okey */
export function withTiles(text, okey) {
  return text.split(TILE_IN_TEXT).map((part, at) => {
    return at % 2
      ? h("span.worded", { role: "img", "aria-label": tileName(part, okey) }, drawTile(part, okey))
      : part;
  });
}

/** @param {Button} button @param {(request: Request) => void} send */
export function drawButton({ key, label, send: request, primary, danger, chosen }, send, okey = "") {
  const look = `button.button${primary ? ".main" : ""}${danger ? ".grave" : ""}`;
  const attributes = { type: "button", name: key, "aria-pressed": chosen, onclick: () => send(request) };
  // A narrow button puts what follows the dot on a line of its own.
  const [name, ...details] = label.split(" · ");
  const more = details.map((detail) =>
    h("span.detail", {}, h("span.dot", {}, " · "), withTiles(detail, okey)),
  );
  return h(look, attributes, h("span", {}, withTiles(name, okey), more));
}

/** A button that shows only an icon. @param {string} name @param {() => unknown} onclick @param {string} look Names the icon and its phrase. */
export const drawTool = (name, onclick, look = name) =>
  h("button.round", { type: "button", name, "aria-label": say(look), title: say(look), onclick }, icon(look));
