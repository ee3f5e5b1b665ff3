/** index.html runs this first, so that a socket opens while the other modules are still on their way. */

function connect() {
  const address = new URL("table/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** @type {WebSocket | null} */
let early = connect();

/** One that is opening, or already open. */
export function takeSocket() {
  const socket = early && early.readyState <= WebSocket.OPEN ? early : connect();
  early = null;
  return socket;
}
