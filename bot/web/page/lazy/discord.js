/** The handshake of a Discord Activity, as far as learning who the player is. */

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
const SENDERS = /^(https:\/\/((ptb|canary)\.)?discord(app)?\.com|null)$/;

/** @param {string} client_id @param {URLSearchParams} query */
export async function authorize(client_id, query) {
  const greeting = { v: 1, encoding: "json", client_id, frame_id: query.get("frame_id") };
  await exchange([HANDSHAKE, greeting], (reply) => reply.evt === "READY");

  const nonce = crypto.randomUUID();
  const args = { client_id, response_type: "code", state: "", prompt: "none", scope: ["identify"] };
  const { code } = await exchange(
    [FRAME, { cmd: "AUTHORIZE", args, nonce }],
    (reply) => reply.nonce === nonce,
  );
  return { code, instance: query.get("instance_id") };
}

/** @param {[number, object]} message @param {(reply: any) => boolean} answers @returns {Promise<any>} */
function exchange(message, answers) {
  return new Promise((resolve, reject) => {
    const done = new AbortController();
    const hear = (/** @type {MessageEvent} */ { origin, data }) => {
      if (!(SENDERS.test(origin) || origin === location.origin) || !Array.isArray(data)) return;
      const [opcode, reply] = data;
      if (opcode !== CLOSE && !(opcode === FRAME && answers(reply))) return;
      done.abort();
      if (opcode === CLOSE || reply.evt === "ERROR") reject(new Error("Discord refused."));
      else resolve(reply.data);
    };
    addEventListener("message", hear, { signal: done.signal });
    (parent.opener ?? parent).postMessage(message, document.referrer || "*");
  });
}
