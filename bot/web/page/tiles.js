/** How a tile looks. `?` is a tile face down. */

import { h, set } from "./dom.js";

/** @param {Element} element @param {string} tile @param {string} okey @param {string | null} [stands] For an okey: "R9", or "9". */
function paintTile(element, tile, okey, stands) {
  const face = stands ?? (tile === "F" ? okey : tile);
  const [, ink, number] = /^(\D?)(.*)/.exec(face) ?? [];
  const kind = { "?": "back", F: "false", [okey]: "okey" }[tile];
  set(element, { "data-ink": ink, "data-number": number, "data-kind": kind });
}

/** @param {string} tile @param {string} okey @param {string | null} [stands] */
export function drawTile(tile, okey, stands) {
  const element = h("span.tile", { "aria-hidden": true });
  paintTile(element, tile, okey, stands);
  return element;
}

/**
 * Make `parent` hold just these tiles. Those that it has keep their elements, so that only new ones are seen to arrive.
 * @param {Element} parent @param {string[]} tiles @param {string} okey @param {(string | null)[]} stands By tile.
 */
export function showTiles(parent, tiles, okey, stands = []) {
  const spare = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(":scope > .tile")]);
  const elements = tiles.map((tile, place) => {
    const at = spare.findIndex((element) => element.dataset.face === tile);
    const element = at < 0 ? drawTile(tile, okey) : spare.splice(at, 1)[0];
    paintTile(element, tile, okey, stands[place]);
    set(element, { "data-face": tile, "data-tile": tile !== "?" && tile });
    return element;
  });
  for (const element of spare) element.remove();
  elements.forEach((element, at) => {
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  });
  return elements;
}

/** A likeness of `tile` for the layer above the board, without its hooks. @param {Element} tile @param {DOMRect} size */
export function copyOf(tile, { width, height }) {
  const copy = h("span.tile");
  for (const name of ["data-ink", "data-kind", "data-number"])
    copy.setAttribute(name, tile.getAttribute(name) ?? "");
  copy.style.fontSize = `${width}px`;
  copy.style.setProperty("--height", `${height}px`);
  return copy;
}
