/**
 * Tells drags, long presses and taps apart, for a mouse and a finger alike.
 * Events only note where the pointer is; one animation frame acts on it.
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Gestures
 * @property {(target: Element) => boolean} press Whether there is something to pick up there.
 * @property {() => void} hold
 * @property {(from: Point) => void} lift
 * @property {(to: Point) => void} move
 * @property {(at: Point) => void} drop
 * @property {() => void} abandon
 * @property {(target: Element, at: Point | null) => void} tap With no point when it came from a key.
 */

const DRAG_AFTER_PIXELS = 6;
const HOLD_AFTER_MS = 420;

/** @param {HTMLElement} surface @param {Gestures} gestures @returns {() => void} Abandons any drag. */
export function watchPointer(surface, gestures) {
  /** @type {{ id: number, from: Point, at: Point, dragging: boolean, timer: number, frame: number } | null} */
  let press = null;
  let swallowClick = false;

  function end() {
    const ended = press;
    press = null;
    if (!ended) return null;
    clearTimeout(ended.timer);
    cancelAnimationFrame(ended.frame);
    return ended;
  }

  function abandon() {
    if (end()?.dragging) gestures.abandon();
  }

  function hold() {
    swallowClick = true;
    gestures.hold();
  }

  surface.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return;
    abandon();
    swallowClick = false;
    if (!gestures.press(/** @type {Element} */ (event.target))) return;
    const at = { x: event.clientX, y: event.clientY };
    press = {
      id: event.pointerId,
      from: at,
      at,
      dragging: false,
      timer: setTimeout(hold, HOLD_AFTER_MS),
      frame: 0,
    };
  });

  addEventListener("pointermove", (event) => {
    const now = press;
    if (now?.id !== event.pointerId) return;
    now.at = { x: event.clientX, y: event.clientY };
    if (!now.dragging) {
      if (Math.hypot(now.at.x - now.from.x, now.at.y - now.from.y) < DRAG_AFTER_PIXELS) return;
      clearTimeout(now.timer);
      now.dragging = swallowClick = true;
      // The surface holds the pointer, since the tile's own element may be replaced in mid-drag.
      surface.setPointerCapture(now.id);
      gestures.lift(now.from);
    }
    now.frame ||= requestAnimationFrame(() => {
      now.frame = 0;
      gestures.move(now.at);
    });
  });

  addEventListener("pointerup", (event) => {
    if (press?.id === event.pointerId && end()?.dragging)
      gestures.drop({ x: event.clientX, y: event.clientY });
  });

  surface.addEventListener("click", (event) => {
    const byKey = event.detail === 0;
    if (!byKey && (swallowClick || press)) return;
    gestures.tap(
      /** @type {Element} */ (event.target),
      byKey ? null : { x: event.clientX, y: event.clientY },
    );
  });

  addEventListener("pointercancel", (event) => press?.id === event.pointerId && abandon());
  surface.addEventListener("lostpointercapture", (event) => {
    if (event.target === surface && press?.id === event.pointerId) abandon();
  });
  // Chromium takes a quick drag for a fling, whatever `touch-action` says, and spends the next tap on stopping it.
  surface.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    passive: false,
  });
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("blur", abandon);
  addEventListener("resize", abandon);
  document.addEventListener("visibilitychange", abandon);
  return abandon;
}
