// The connection to the server, which mends itself.

const RETRY_MS = 700;

export class Line {
  #socket = null;
  #handled = Promise.resolve();
  #onNews;
  #onState;

  constructor({ onNews, onState }) {
    this.#onNews = onNews;
    this.#onState = onState;
    this.#connect();
  }

  /** Whether it went. Nothing is queued: a tap made blind would land on a table that has moved on. */
  send(act) {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(act));
    return open;
  }

  #connect() {
    const query = new URLSearchParams({ language: navigator.language });
    this.#socket = new WebSocket(`ws://${location.host}/live?${query}`);
    this.#socket.onopen = () => this.#onState(true);
    this.#socket.onclose = () => {
      this.#onState(false);
      this.#retry();
    };
    // News may wait for a picture to load, and later news must not overtake it.
    this.#socket.onmessage = ({ data }) => {
      this.#handled = this.#handled.then(() => this.#onNews(JSON.parse(data))).catch(reportError);
    };
  }

  // Browsers delay a socket for ever longer after failures, but not a fetch. It also renews the cookie.
  #retry() {
    const knock = () => fetch("/", { method: "HEAD" }).then(() => this.#connect(), () => this.#retry());
    setTimeout(knock, RETRY_MS);
  }
}
