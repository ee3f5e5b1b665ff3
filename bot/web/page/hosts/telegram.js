/** Telegram's Mini App bridge, spoken directly, since its script would have to come from Telegram's servers. */

import { setVariables } from "../dom.js";
import { Browser } from "./browser.js";

/** @import { Buzz } from "./browser.js" */

const SIDES = /** @type {const} */ (["top", "right", "bottom", "left"]);
const HAPTICS = {
  lift: { type: "impact", impact_style: "light" },
  turn: { type: "notification", notification_type: "success" },
  refused: { type: "notification", notification_type: "error" },
};

export class Telegram extends Browser {
  #version;
  #active = true;
  /** @type {(() => void) | null} */
  #back = null;
  /** @type {Record<string, Record<string, number>>} */
  #areas = {};

  /** @param {string} version */
  constructor(version) {
    super();
    this.#version = version;
    const receiveEvent = this.#hear.bind(this);
    // Android calls the first, iOS and Desktop the second, and Telegram Web posts to the frame.
    Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || typeof data !== "string") return;
      const { eventType, eventData } = JSON.parse(data);
      receiveEvent(eventType, eventData);
    });
    // Left to the web view, a link to a chat would open Telegram's web site in place of this page.
    addEventListener("click", (event) => {
      const link = event.target instanceof HTMLAnchorElement && event.target.host === "t.me" && event.target;
      if (link && this.#open(link.pathname + link.search)) event.preventDefault();
    });
    this.#post("6.0", "ready");
    this.#post("6.0", "expand");
    this.#post("6.9", "set_header_color", { color: "#07261e" });
    // Otherwise dragging a tile downwards would minimise the app.
    this.#post("7.7", "setup_swipe_behavior", { allow_vertical_swipe: false });
    this.#post("8.0", "request_safe_area");
    this.#post("8.0", "request_content_safe_area");
  }

  get visible() {
    return super.visible && this.#active;
  }

  /** @param {Buzz} kind */
  buzz(kind) {
    this.#post("6.1", "trigger_haptic_feedback", HAPTICS[kind]);
  }

  get canShare() {
    return true;
  }

  /** Its web views and frames have no `navigator.share`. @param {string} url */
  async share(url) {
    return this.#open(`/share/url?${new URLSearchParams({ url })}`);
  }

  /** @param {(() => void) | null} close */
  offerBack(close) {
    this.#back = close;
    this.#post("6.1", "setup_back_button", { is_visible: close !== null });
  }

  /** Have Telegram open an address at t.me. @param {string} path_full */
  #open(path_full) {
    return this.#post("6.1", "open_tg_link", { path_full });
  }

  /** Says whether this client knows the event. @param {string} since The first version that does. @param {string} name @param {object | ""} eventData */
  #post(since, name, eventData = "") {
    if (this.#version.localeCompare(since, "en", { numeric: true }) < 0) return false;
    const eventType = `web_app_${name}`;
    const native = Reflect.get(window, "TelegramWebviewProxy");
    if (native) native.postEvent(eventType, JSON.stringify(eventData));
    else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
    return Boolean(native) || parent !== window;
  }

  /** @param {string} name @param {any} data */
  #hear(name, data) {
    switch (name) {
      case "back_button_pressed":
        this.#back?.();
        break;
      case "visibility_changed":
        this.#active = data.is_visible;
        this.onVisibility();
        break;
      case "safe_area_changed":
      case "content_safe_area_changed":
        this.#areas[name] = data;
        for (const side of SIDES) {
          const inset = Object.values(this.#areas).reduce((sum, area) => sum + (area[side] ?? 0), 0);
          setVariables(document.documentElement, { [`inset-${side}`]: `${inset}px` });
        }
    }
  }
}
