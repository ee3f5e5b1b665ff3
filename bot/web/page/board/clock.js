/** The mover's clock, or the wait for the next hand. The server says how long is left, so the phone's own time does not matter. */

import { find, findAll, set, setVariables } from "../dom.js";
import { play, ring } from "../sound.js";
import { announce, say } from "../words.js";
import { plateOf } from "./seats.js";

/** @import { Board } from "../protocol.js" */

const ALARM_SECONDS = 15;
const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

let timer = 0;
let lastShown = 0;
/** Draw the clock as it stands. Call it after replacing an element that shows it. */
export let showClock = () => {};

/** @param {Board | null} board As it has just come. */
export function startClock(board) {
  clearTimeout(timer);
  showClock = () => {};
  for (const holder of findAll("[data-clock]")) set(holder, { "data-clock": null });
  if (!board?.clock) return;

  const { left, of } = board.clock;
  const mine = board.mover !== null && board.mover === board.me;
  const holders = [board.mover === null ? find("#screen") : plateOf(board, board.mover)];
  if (mine) holders.push(find("#turn-call"));
  const deadline = performance.now() + left * 1000;
  showClock = () => {
    const exact = Math.max(0, deadline - performance.now()) / 1000;
    const seconds = Math.ceil(Math.min(exact, of));
    for (const holder of holders) {
      set(holder, { "data-clock": seconds <= HURRY_SECONDS && board.mover !== null ? "hurry" : "calm" });
      for (const dial of findAll(".seconds", holder)) {
        dial.textContent = String(seconds);
        setVariables(dial, { left: exact / of });
      }
    }
    if (mine && seconds !== lastShown) warn(seconds, of);
    lastShown = seconds;
    clearTimeout(timer);
    if (seconds) timer = setTimeout(showClock, (exact - seconds + 1) * 1000 + 5);
  };
  showClock();
}

/** @param {number} seconds @param {number} of */
function warn(seconds, of) {
  if (seconds === Math.min(ALARM_SECONDS, Math.ceil(of / 3))) ring(say("your-turn"));
  if (seconds === HURRY_SECONDS) announce(say("hurry"));
  if (seconds && seconds <= TICKING_SECONDS) play("tick");
}
