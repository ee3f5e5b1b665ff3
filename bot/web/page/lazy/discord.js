/** The handshake of a Discord Activity, as far as learning who the player is. */

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
const READY_WITHIN_MS = 8000;
/** The first time, Discord asks the player. */
const AUTHORIZED_WITHIN_MS = 60_000;
const SENDERS = /^(https:\/\/((ptb|canary)\.)?discord(app)?\.com|null)$/;

/** Discord says READY only once in a page's life. */
let ready = false;
addEventListener("message", (event) => {
  ready ||= fromDiscord(event) && event.data[1]?.evt === "READY";
});

/** It can be called again. Silence is a `TimeoutError`. @param {string} client_id @param {URLSearchParams} query */
export async function authorize(client_id, query) {
  const greeting = { v: 1, encoding: "json", client_id, frame_id: query.get("frame_id") };
  if (!ready) await exchange([HANDSHAKE, greeting], (reply) => reply.evt === "READY", READY_WITHIN_MS);

  const nonce = crypto.randomUUID();
  const args = { client_id, response_type: "code", state: "", prompt: "none", scope: ["identify"] };
  const { code } = await exchange(
    [FRAME, { cmd: "AUTHORIZE", args, nonce }],
    (reply) => reply.nonce === nonce,
    AUTHORIZED_WITHIN_MS,
  );
  return { code, instance: query.get("instance_id") };
}

/** @param {MessageEvent} event */
const fromDiscord = ({ origin, data }) =>
  (SENDERS.test(origin) || origin === location.origin) && Array.isArray(data);

/** @param {[number, object]} message @param {(reply: any) => boolean} answers @param {number} within @returns {Promise<any>} */
function exchange(message, answers, within) {
  return new Promise((resolve, reject) => {
    const done = new AbortController();
    const hear = (/** @type {MessageEvent} */ event) => {
      if (!fromDiscord(event)) return;
      const [opcode, reply] = event.data;
      if (opcode !== CLOSE && !(opcode === FRAME && answers(reply))) return;
      done.abort();
      if (opcode === CLOSE || reply.evt === "ERROR") reject(new Error("Discord refused."));
      else resolve(reply.data);
    };
    setTimeout(() => {
      done.abort();
      reject(new DOMException("Discord did not answer.", "TimeoutError"));
    }, within);
    addEventListener("message", hear, { signal: done.signal });
    (parent.opener ?? parent).postMessage(message, document.referrer || "*");
  });
}
