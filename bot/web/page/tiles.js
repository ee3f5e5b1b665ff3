/** How a tile looks. `?` is a tile face down. */

import { h, set } from "./dom.js";

/** @param {Element} element @param {string} tile @param {string} okey */
export function paintTile(element, tile, okey) {
  const face = tile === "F" ? okey : tile;
  const kind = { "?": "back", F: "false", [okey]: "okey" }[tile];
  set(element, { "data-ink": face[0], "data-number": face.slice(1), "data-kind": kind });
}

/** @param {string} tile @param {string} okey */
export function drawTile(tile, okey) {
  const element = h("span.tile", { "aria-hidden": true });
  paintTile(element, tile, okey);
  return element;
}

/**
 * Make `parent` hold just these tiles. Those that it has keep their elements, so that only new ones are seen to arrive.
 * @param {Element} parent @param {string[]} tiles @param {string} okey
 */
export function showTiles(parent, tiles, okey) {
  const spare = /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(":scope > .tile")]);
  const elements = tiles.map((tile) => {
    const at = spare.findIndex((element) => element.dataset.face === tile);
    const element = at < 0 ? drawTile(tile, okey) : spare.splice(at, 1)[0];
    paintTile(element, tile, okey);
    set(element, { "data-face": tile, "data-tile": tile !== "?" && tile });
    return element;
  });
  for (const element of spare) element.remove();
  elements.forEach((element, at) => {
    if (parent.children[at] !== element) parent.insertBefore(element, parent.children[at] ?? null);
  });
  return elements;
}
