/**
 * A glass of tea, or a face, on its way from one player to another.
 * @import { Board, Reaction } from "../protocol.js"
 */

import { plateOf } from "../board/seats.js";
import { find, h } from "../dom.js";
import { play } from "../sound.js";
import { announce } from "../words.js";
import { calm, middleOf } from "./motion.js";

const SHOWN_MS = 3200;

/** No emoji is a tulip glass. */
export const drawTea = () => h("img.tea", { src: new URL("tea.svg", import.meta.url).href, alt: "" });

/** @param {Board} board @param {Reaction} reaction */
export function showReaction(board, { seat, to, kind, emoji, text }) {
  announce(text);
  play(kind === "tea" ? "spoon" : "talk");
  const [from, end] = [seat, to].map((at) => middleOf(plateOf(board, at), 0));
  /** @param {number} share Of the way. @param {number} scale @param {number} tilt */
  const at = (share, scale, tilt = 0) => {
    const [x, y] = [from.x + (end.x - from.x) * share, from.y + (end.y - from.y) * share];
    return `translate(${x}px, ${y}px) scale(${scale}) rotate(${tilt}deg)`;
  };
  const gift = h("div.gift", { "data-kind": kind }, h("span", {}, kind === "tea" ? drawTea() : emoji));
  const flight = [
    { transform: at(0, 0.4), easing: "ease-in" },
    { transform: at(0.5, 1.5, -10), offset: 0.18, easing: "ease-out" },
    { transform: at(1, 1, 6), offset: 0.36 },
    { transform: at(1, 1), offset: 0.42 },
    { transform: at(1, 1), offset: 0.92 },
    { transform: at(1, 0) },
  ];
  find("#air").append(gift);
  const shown = gift.animate(calm.matches ? { transform: [at(1, 1), at(1, 1)] } : flight, SHOWN_MS);
  shown.onfinish = shown.oncancel = () => gift.remove();
}
