/**
 * What the page is running in. This one is a plain browser, and Telegram's builds on it.
 * @typedef {"lift" | "turn" | "refused"} Buzz
 */

const VIBRATIONS = { lift: [12], turn: [40, 60, 40], refused: [80] };

export class Browser {
  /** Called when the page is hidden or shown. */
  onVisibility = () => {};

  constructor() {
    document.addEventListener("visibilitychange", () => this.onVisibility());
  }

  get visible() {
    return !document.hidden;
  }

  /** @param {Buzz} kind */
  buzz(kind) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATIONS[kind]);
  }

  get canShare() {
    return "share" in navigator;
  }

  /** Says whether it could be offered. Closing the sheet is no failure. @param {string} url */
  async share(url) {
    try {
      await navigator.share({ url });
      return true;
    } catch (error) {
      return error instanceof DOMException && error.name === "AbortError";
    }
  }

  /** Says whether it was copied. A frame may be refused the clipboard. @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }

  /** Give the host's own Back button this job, or none. @param {(() => void) | null} _close */
  offerBack(_close) {}

  /** Keep the screen lit, until the page is next hidden. A frame may be refused this. */
  stayAwake() {
    navigator.wakeLock?.request().catch(() => {});
  }
}
