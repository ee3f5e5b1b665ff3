/**
 * What has happened since the last view, shown and told: tiles fly from where they came to where they go.
 * @import { Board, Event, View } from "../protocol.js"
 */

import { find, findAll } from "../dom.js";
import { host } from "../hosts/launch.js";
import { muted, play } from "../sound.js";
import { drawTile } from "../tiles.js";
import { announce, say, spoken, tileName } from "../words.js";
import { meldElements } from "./melds.js";
import { arrive, fly, middleOf } from "./motion.js";
import { pileOf, plateOf } from "./seats.js";

const BEAT_MS = 260;
/** A page that has missed more than this shows only the last of it. */
const MOST_SHOWN = 6;

/** @param {View | null} before @param {View} view */
export function showEvents(before, { board, table }) {
  if (!board) return;
  const old = before?.table === table && before.board?.hand === board.hand ? before.board : null;
  if (old) tellNews(old, board);
  else {
    play("shuffle");
    announce(say("dealt", { title: board.title, okey: tileName(board.okey, ""), stock: board.stock }));
  }
  if (board.status !== old?.status && board.mover === board.me) announce(spoken(board.status, board.okey));
  if (board.me !== null && board.mover === board.me && !stillMoving(old, board)) {
    play("turn");
    if (!muted()) host.buzz("turn");
  }
}

/** @param {Board | null} old @param {Board} board */
const stillMoving = (old, board) =>
  old?.mover === board.me && !fresh(old, board).some((event) => event.act === "discard");

/** @param {Board} old @param {Board} board */
const fresh = (old, board) => board.events.filter((event) => event.n > (old.events.at(-1)?.n ?? 0));

/** @param {Board} old @param {Board} board */
function tellNews(old, board) {
  const events = fresh(old, board);
  for (const event of events) announce(spoken(event.text, board.okey));
  events
    .filter((event) => event.seat !== board.me)
    .slice(-MOST_SHOWN)
    .forEach((event, at) => {
      animate(board, event, at * BEAT_MS);
      setTimeout(() => play("distant"), (at + 1) * BEAT_MS);
    });
  board.seats.forEach(({ name, says }, at) => {
    if (!says || says === old.seats[at]?.says) return;
    announce(`${name}: ${says}`);
    play("talk");
  });
  if (board.mover === null && old.mover !== null) play(old.mover === board.me ? "won" : "ended");
}

/** @param {Board} board @param {Event} event @param {number} delay */
function animate(board, { seat, act, tile, groups }, delay) {
  const hand = middleOf(plateOf(board, seat));
  const likeness = drawTile(tile ?? "?", board.okey);
  const boxOf = (/** @type {Element} */ element) => element.getBoundingClientRect();
  const away = { delay, fading: true };
  switch (act) {
    case "draw":
      return fly(likeness, boxOf(find("#stock")), hand, away);
    case "take":
      return fly(likeness, boxOf(pileOf(board, seat - 1)), hand, away);
    case "finish":
      return fly(likeness, hand, boxOf(find("#stock")), away);
    case "show":
      return fly(likeness, hand, boxOf(find("#indicator")), { ...away, duration: 1400 });
    case "discard": {
      const pile = pileOf(board, seat);
      const top = pile.querySelector(`[data-tile="${tile}"]`);
      return top ? arrive(top, hand, { delay }) : fly(likeness, hand, boxOf(pile), away);
    }
  }
  for (const meld of groups.flatMap((group) => meldElements[group] ?? [])) {
    for (const laid of findAll(act === "lay" ? ".tile" : `[data-tile="${tile}"]`, meld))
      arrive(laid, hand, { delay });
    if (act === "swap")
      fly(drawTile(board.okey, board.okey), middleOf(meld), hand, { ...away, delay: delay + BEAT_MS });
  }
}
