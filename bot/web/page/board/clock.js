/** The mover's clock, or the wait for the next hand. The server says how long is left, so the phone's own time does not matter. */

import { find, findAll, set, setVariables } from "../dom.js";
import { play } from "../sound.js";
import { announce, say } from "../words.js";
import { plateOf } from "./seats.js";

/** @import { Board } from "../protocol.js" */

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

let timer = 0;
let lastShown = 0;

/** @param {Board | null} board As it has just come. */
export function startClock(board) {
  clearTimeout(timer);
  for (const holder of findAll("[data-clock]")) set(holder, { "data-clock": null });
  if (!board?.clock) return;

  const { left, of } = board.clock;
  const holder = board.mover === null ? find("#screen") : plateOf(board, board.mover);
  const dial = find(".seconds", holder);
  if (!dial) return;
  const deadline = performance.now() + left * 1000;
  const tick = () => {
    const exact = Math.max(0, deadline - performance.now()) / 1000;
    const seconds = Math.ceil(exact);
    set(holder, { "data-clock": seconds <= HURRY_SECONDS && board.mover !== null ? "hurry" : "calm" });
    dial.textContent = String(seconds);
    setVariables(dial, { left: exact / of });
    if (board.mover !== null && board.mover === board.me && seconds !== lastShown) warn(seconds);
    lastShown = seconds;
    if (seconds) timer = setTimeout(tick, (exact - seconds + 1) * 1000 + 5);
  };
  tick();
}

/** @param {number} seconds */
function warn(seconds) {
  if (seconds === HURRY_SECONDS) announce(say("hurry"));
  if (seconds && seconds <= TICKING_SECONDS) play("tick");
}
