/**
 * What happens at the table, shown and told: tiles fly from where they came to where they go.
 * @import { Board, Event } from "../protocol.js"
 */

import { meldElements } from "../board/melds.js";
import { pileOf, plateOf } from "../board/seats.js";
import { find, findAll } from "../dom.js";
import { play, signal } from "../sound.js";
import { drawTile } from "../tiles.js";
import { announce, say, spoken, tileName, toast } from "../words.js";
import { arrive, fly, middleOf } from "./motion.js";

const MELD_AFTER_MELD_MS = 140;

/** Tell what the drawn board has newly come to. @param {Board | null} old Null at a deal. @param {Board} board */
export function tellChanges(old, board) {
  if (!old) {
    play("shuffle");
    announce(say("dealt", { title: board.title, okey: tileName(board.okey, ""), stock: board.stock }));
  }
  if (board.me !== null && board.mover === board.me) {
    if (board.status !== old?.status) announce(spoken(board.status, board.okey));
    if (old?.mover !== board.me) signal("turn");
  }
  if (!old) return;
  board.seats.forEach(({ name, says }, at) => {
    if (!says || says === old.seats[at]?.says) return;
    announce(`${name}: ${says}`);
    play("talk");
  });
  if (board.mover === null && old.mover !== null) play(old.mover === board.me ? "won" : "ended");
}

/** A change of score, and a move made in the player's place, stay on screen long enough to read. @param {Board} board @param {Event[]} events */
export function tellEvents({ me, okey }, events) {
  for (const event of events) announce(spoken(event.text, okey));
  const weighty = events.filter(({ costs, covered, seat }) => costs.length || (covered && seat === me));
  if (weighty.length) toast(weighty.map((event) => event.text).join("\n"), okey);
}

/** @param {Board} board As it is after the event. @param {Event} event */
export function animate(board, { seat, act, tile, groups }) {
  const hand = middleOf(plateOf(board, seat));
  const likeness = drawTile(tile ?? "?", board.okey);
  const boxOf = (/** @type {Element} */ element) => element.getBoundingClientRect();
  const away = { fading: true };
  play("distant");
  switch (act) {
    case "draw":
      return fly([likeness], boxOf(find("#stock")), hand, away);
    case "take":
      return fly([likeness], boxOf(pileOf(board, seat - 1)), hand, away);
    case "finish":
      return fly([likeness], hand, boxOf(find("#stock")), away);
    case "show":
      return fly([likeness], hand, boxOf(find("#indicator")), { ...away, duration: 1400 });
    case "discard":
      return arrive(findAll(".tile", pileOf(board, seat)).slice(-1), hand);
  }
  groups
    .flatMap((group) => meldElements[group] ?? [])
    .forEach((meld, at) => {
      const laid = act === "lay" ? findAll(".tile", meld) : findAll(`[data-tile="${tile}"]`, meld).slice(-1);
      arrive(laid, hand, { delay: at * MELD_AFTER_MELD_MS });
      if (act === "swap")
        fly([drawTile(board.okey, board.okey)], middleOf(meld), hand, { ...away, delay: 400 });
    });
}
