/**
 * Tells drags from taps, for a mouse and a finger alike. Time plays no part: a press that stays near where it
 * began is a tap however long it lasts, and the tap is where it began.
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Gestures
 * @property {(target: Element) => "drag" | "tap" | "nothing"} press The most that a press there can become.
 * @property {(from: Point) => void} lift
 * @property {(to: Point) => void} move
 * @property {(at: Point) => void} drop
 * @property {() => void} abandon
 * @property {(target: Element, at: Point | null) => void} tap With no point when it came from a key.
 */

/** More than 12 px both ways at once, and less than half of the narrowest rack tile. */
const DRIFT_PIXELS = 18;
/** Browsers may send no click after a press that lasts or slides more than this, so we press a panel's button for them. */
const CLEAN_TAP = { ms: 400, pixels: 8 };

/** @param {HTMLElement} surface @param {Gestures} gestures @returns {() => void} Abandons any drag. */
export function watchPointer(surface, gestures) {
  /** @type {{ down: PointerEvent, target: Element, can: string, dragging: boolean } | null} */
  let press = null;
  let swallowClick = false;

  const pointOf = (/** @type {PointerEvent} */ event) => ({ x: event.clientX, y: event.clientY });
  const drifted = (/** @type {PointerEvent} */ from, /** @type {PointerEvent} */ to, most = DRIFT_PIXELS) =>
    Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > most;

  function abandon() {
    const dragging = press?.dragging;
    press = null;
    if (dragging) gestures.abandon();
  }

  addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button) return;
    abandon();
    const touched = /** @type {Element} */ (down.target);
    const target = touched.closest("button") ?? touched;
    swallowClick = surface.contains(target);
    press = { down, target, can: swallowClick ? gestures.press(target) : "tap", dragging: false };
  });

  // Browsers send at most one of these in a frame.
  addEventListener("pointermove", (event) => {
    if (press?.down.pointerId !== event.pointerId || press.can !== "drag") return;
    if (!press.dragging) {
      if (!drifted(press.down, event)) return;
      press.dragging = true;
      // The surface holds the pointer, since the tile's own element may be replaced in mid-drag.
      surface.setPointerCapture(event.pointerId);
      gestures.lift(pointOf(press.down));
    }
    gestures.move(pointOf(event));
  });

  addEventListener("pointerup", (event) => {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down, target, can, dragging } = press;
    press = null;
    if (dragging) return gestures.drop(pointOf(event));
    const stayed = target.contains(document.elementFromPoint(event.clientX, event.clientY));
    const button = target instanceof HTMLButtonElement;
    if (can === "nothing" || !target.isConnected || (drifted(down, event) && !(button && stayed))) return;
    if (swallowClick && !target.matches("[name]")) return gestures.tap(target, pointOf(down));
    const clean = event.timeStamp - down.timeStamp < CLEAN_TAP.ms && !drifted(down, event, CLEAN_TAP.pixels);
    if (!button || (clean && !swallowClick)) return;
    swallowClick = true;
    target.click();
  });

  addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const byKey = event.detail === 0;
      if (byKey && surface.contains(target) && !target.closest("button[name]")) gestures.tap(target, null);
      if (!byKey && swallowClick) event.stopPropagation();
    },
    { capture: true },
  );

  addEventListener("pointercancel", (event) => press?.down.pointerId === event.pointerId && abandon());
  surface.addEventListener("lostpointercapture", (event) => {
    if (event.target === surface && press?.down.pointerId === event.pointerId) abandon();
  });
  // Chromium takes a quick drag for a fling, whatever `touch-action` says, and spends the next tap on stopping it.
  surface.addEventListener("touchmove", (event) => press?.dragging && event.preventDefault(), {
    passive: false,
  });
  addEventListener("contextmenu", (event) => {
    if (/** @type {Element} */ (event.target).closest("#board, button")) event.preventDefault();
  });
  addEventListener("blur", abandon);
  addEventListener("resize", abandon);
  document.addEventListener("visibilitychange", abandon);
  return abandon;
}
