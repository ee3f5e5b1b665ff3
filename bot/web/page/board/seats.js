/**
 * The players round the table, and the piles between them. Whoever is looking sits at the bottom.
 * @import { Board, Seat } from "../protocol.js"
 */

import { find, findAll, h, icon, outdated, refill, set } from "../dom.js";
import { showTiles } from "../tiles.js";
import { say, tileName } from "../words.js";

/** In the order of play, by the number of seats. */
const PLACES = [[], [], ["me", "top"], ["me", "right", "left"], ["me", "right", "top", "left"]];

/** @param {Board} board @param {number} seat */
const turnsAway = ({ me, seats }, seat) => (seat - (me ?? 0) + seats.length) % seats.length;

/** @param {Board} board @param {number} seat */
export const plateOf = (board, seat) => find(`#seat-${PLACES[board.seats.length][turnsAway(board, seat)]}`);

/** Where that seat discards. @param {Board} board @param {number} seat */
export function pileOf(board, seat) {
  const away = turnsAway(board, seat);
  return find(away === board.seats.length - 1 ? "#offer" : ["#discard", "#pile-right", "#pile-top"][away]);
}

/** @param {number} score */
const signed = (score) => String(score).replace("-", "−");

/** @param {{ name: string, computer?: boolean, team: number | null }} player @param {number} seat */
export function drawAvatar({ name, computer, team }, seat) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toLocaleUpperCase(document.documentElement.lang);
  return h(
    "span.avatar",
    { "data-hue": team ?? seat, "aria-hidden": true },
    computer ? icon("robot") : initial,
  );
}

/** @param {Board} board */
export function showSeats(board) {
  const used = board.seats.flatMap((_, at) => [plateOf(board, at), pileOf(board, at)]);
  for (const element of findAll(".seat, .far .pile")) set(element, { hidden: !used.includes(element) });

  board.seats.forEach((seat, at) => {
    const place = plateOf(board, at);
    if (!place.firstChild) {
      const clock = h("span.seconds", { role: "timer" });
      place.append(h("button.plate", { type: "button" }, h("span.player"), clock), h("div.speech"));
    }
    set(place, {
      "data-moving": board.mover === at,
      "data-away": seat.away,
      "data-robot": seat.computer || seat.away,
      "data-hue": seat.team ?? at,
    });
    set(find(".plate", place), { "data-seat": at });
    const facts = [{ ...seat, pile: null, says: null }, at, board.game];
    refill(find(".player", place), facts, () => drawPlate(seat, at, board.game));
    refill(find(".speech", place), seat.says, () => seat.says && h("p", {}, seat.says));
    showPile(pileOf(board, at), seat, board.okey);
  });
}

/** @param {Seat} seat @param {number} at @param {Board["game"]} game */
function drawPlate(seat, at, game) {
  const { name, score, held, opening, penalties, note } = seat;
  /** A figure with the words that a screen reader needs. @param {string} look @param {string} text @param {string} label */
  const figure = (look, text, label) =>
    h(`b.${look}`, { role: "img", "aria-label": label, title: label }, text);
  const paid = penalties > 0 && figure("paid", `+${penalties}`, say("paid", { points: penalties }));
  const opened = opening && h("b.opening", {}, say(`opened-${opening.way}`, opening));
  return [
    drawAvatar({ ...seat, computer: seat.computer || seat.away }, at),
    h("bdi.name", {}, name),
    game === "101" && figure("held", String(held), say("held", { count: held })),
    h("span.score", {}, figure("total", signed(score), say("score", { score })), paid),
    h("span.standing", {}, opened, note && h("span.remark", {}, note)),
  ];
}

/** The tile beneath shows while the top one is lifted or on its way. @param {HTMLElement} pile @param {Seat} seat @param {string} okey */
function showPile(pile, { name, pile: tiles }, okey) {
  if (!outdated(pile, [name, tiles, okey])) return;
  for (const beneath of showTiles(pile, tiles.slice(-2), okey).slice(0, -1))
    set(beneath, { "data-tile": null });
  const top = tiles.at(-1);
  const tile = top ? tileName(top, okey) : say("nothing");
  set(pile, { "aria-label": say(pile.id === "discard" ? "own-pile" : "pile", { name, tile }) });
}
