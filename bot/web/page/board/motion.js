/**
 * Tiles in flight. The page is always drawn as it will end up: a copy flies, and the tile itself waits unseen
 * for just as long. So nothing depends on a flight ending, and none can leave a tile floating.
 */

import { find, h } from "../dom.js";

const FLIGHT = 380;
const EASING = "cubic-bezier(0.3, 0, 0.15, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** A likeness of `tile` for the layer above the board, without its hooks. @param {Element} tile @param {number} width */
export function copyOf(tile, width) {
  const copy = h("span.tile");
  for (const name of ["data-ink", "data-kind", "data-number"])
    copy.setAttribute(name, tile.getAttribute(name) ?? "");
  copy.style.fontSize = `${width}px`;
  return copy;
}

/**
 * @param {Element} tile What flies.
 * @param {DOMRect} from @param {DOMRect} to
 * @param {{ delay?: number, duration?: number, fading?: boolean }} timing
 */
export function fly(tile, from, to, { delay = 0, duration = FLIGHT, fading = false } = {}) {
  if (calm.matches || document.hidden || !from.width || !to.width) return 0;
  const width = Math.max(from.width, to.width);
  const at = (/** @type {DOMRect} */ box) => `translate(${box.x}px, ${box.y}px) scale(${box.width / width})`;
  const copy = copyOf(tile, width);
  find("#air").append(copy);
  const flight = copy.animate(
    [
      { transform: at(from), opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: at(to), opacity: fading ? 0 : 1 },
    ],
    { delay, duration, easing: EASING },
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
  return delay + duration;
}

/** Show `tile` coming to where it now is. @param {Element} tile @param {DOMRect} from @param {Parameters<typeof fly>[3]} timing */
export function arrive(tile, from, timing = {}, to = tile.getBoundingClientRect()) {
  const duration = fly(tile, from, to, timing);
  if (duration) tile.animate({ opacity: [0, 0] }, duration);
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
  for (const animation of document.getAnimations()) {
    if (/** @type {KeyframeEffect} */ (animation.effect).target?.matches(".tile")) animation.cancel();
  }
});
