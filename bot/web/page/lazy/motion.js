/**
 * Tiles in flight. The page is always drawn as it will end up: a copy flies, and the tile itself waits unseen
 * for just as long. So nothing depends on a flight ending, and none can leave a tile floating.
 * @typedef {{ delay?: number, duration?: number, fading?: boolean }} Timing
 */

import { find, h } from "../dom.js";
import { copyOf } from "../tiles.js";

const FLIGHT_MS = 380;
const EASING = "cubic-bezier(0.3, 0, 0.15, 1)";
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element[]} tiles They fly side by side, as one layer.
 * @param {DOMRect} from @param {DOMRect} to Both are the first tile's.
 * @param {Timing} timing
 */
export function fly(tiles, from, to, { delay = 0, duration = FLIGHT_MS, fading = false } = {}) {
  if (calm.matches || document.hidden || !from.width || !to.width) return 0;
  const size = fading && from.width > to.width ? from : to;
  const at = (/** @type {DOMRect} */ box) =>
    `translate(${box.x}px, ${box.y}px) scale(${box.width / size.width})`;
  const copies = h("div.flight", {}, ...tiles.map((tile) => copyOf(tile, size)));
  find("#air").append(copies);
  const flight = copies.animate(
    [
      { transform: at(from), opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: at(to), opacity: fading ? 0 : 1 },
    ],
    { delay, duration, easing: EASING },
  );
  flight.onfinish = flight.oncancel = () => copies.remove();
  return delay + duration;
}

/** Show `tiles`, which lie side by side, coming to where they now are. @param {HTMLElement[]} tiles @param {DOMRect} from @param {Timing} timing */
export function arrive(tiles, from, timing = {}) {
  const duration = tiles.length && fly(tiles, from, tiles[0].getBoundingClientRect(), timing);
  if (!duration) return;
  // An animation would hide them as well, but would give each a layer, or keep the main thread busy in every frame.
  const unseen = (/** @type {boolean} */ hidden) => {
    for (const tile of tiles) tile.classList.toggle("awaited", hidden);
  };
  unseen(true);
  setTimeout(unseen, duration, false);
}

/** A tile-shaped box in the middle of `element`. @param {Element} element */
export function middleOf(element, width = 22) {
  const box = element.getBoundingClientRect();
  return new DOMRect(
    box.x + (box.width - width) / 2,
    box.y + (box.height - width * 1.4) / 2,
    width,
    width * 1.4,
  );
}

// After a turn of the phone, every flight is bound for the wrong place.
addEventListener("resize", () => {
  for (const flight of document.querySelectorAll(".flight")) flight.remove();
});
