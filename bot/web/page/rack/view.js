/**
 * The rack on screen. Each piece keeps its element, and slides to its slot.
 * @import { Grid, Piece } from "./grid.js"
 * @import { Hint, Mark, Rack } from "../protocol.js"
 * @import { Point } from "../board/pointer.js"
 * @typedef {{ chosen: Piece[], hint: Hint | null, faceDown: boolean }} Accents
 */

import { find, h, refill, set, setVariables } from "../dom.js";
import { showTiles } from "../tiles.js";
import { say, tileName } from "../words.js";
import { groupsOf, piecesOf } from "./grid.js";

const rackBox = find("#rack");
/** @type {Map<number, HTMLElement>} */
const elements = new Map();

/** @param {Piece} piece */
export const elementOf = (piece) => /** @type {HTMLElement} */ (elements.get(piece.id));

/** @param {Grid} grid @param {Element?} target */
export const pieceAt = (grid, target) => piecesOf(grid).find((piece) => elementOf(piece)?.contains(target));

/** The server's mark for these tiles in this order, wherever they have been moved since. @param {Rack} rack @param {Piece[]} pieces */
export function markOf(rack, pieces) {
  const tiles = pieces.map((piece) => piece.tile).join();
  return rack.marks.find(({ start, size }) => rack.slots.slice(start, start + size).join() === tiles);
}

/** @param {Grid} grid @param {Point} point @param {DOMRect} box The rack's. */
export function slotAt({ columns, slots }, { x, y }, box = rackBox.getBoundingClientRect()) {
  const within = (/** @type {number} */ share, /** @type {number} */ count) =>
    Math.max(0, Math.min(share * count, count - 0.01));
  const column = within((x - box.x) / box.width, columns);
  const row = within((y - box.y) / box.height, slots.length / columns);
  return { slot: Math.floor(row) * columns + Math.floor(column), after: column % 1 > 0.55 };
}

/** @param {Grid} grid @param {Rack | null} rack @param {string} okey @param {Accents} accents */
export function showRack(grid, rack, okey, { chosen, hint, faceDown }) {
  const pieces = piecesOf(grid);
  const focused = pieceAt(grid, document.activeElement);
  const hadFocus = rackBox.contains(document.activeElement);
  for (const [id, element] of elements) {
    if (pieces.some((piece) => piece.id === id)) continue;
    element.remove();
    elements.delete(id);
  }
  setVariables(find("#board"), { columns: grid.columns, rows: grid.slots.length / grid.columns });
  set(rackBox, { "aria-label": say("rack"), "data-lettered": !!hint?.groups.length });

  const current = focused ?? chosen[0] ?? pieces[0];
  const hinted = hintedPieces(grid, hint);
  /** @type {Mark[]} */
  const marks = [];
  for (const { start, pieces: group } of groupsOf(grid)) {
    const mark = rack && markOf(rack, group);
    if (mark) marks.push({ ...mark, start });
    for (const piece of group) {
      const element = elements.get(piece.id) ?? addElement(piece, grid);
      const costly = rack?.costly.includes(piece.tile);
      const owed = rack?.owed === piece.tile;
      const notes = [mark && say(`in-${mark.kind}`), costly && say("costly"), owed && say("owed")];
      const [tile] = showTiles(element, [piece.tile], okey);
      if (faceDown && piece.tile === okey) set(tile, { "data-kind": "turned", "data-tile": null });
      set(element, {
        "aria-label": [tileName(piece.tile, okey), ...notes].filter(Boolean).join(", "),
        "aria-pressed": String(chosen.includes(piece)),
        "data-costly": costly,
        "data-hinted": hinted.get(piece) ?? owed,
        tabindex: piece === current ? 0 : -1,
      });
    }
  }

  // A screen reader follows the order of the elements. One that is moved slides only if it is laid out first.
  pieces.forEach((piece, at) => {
    if (rackBox.children[at] !== elementOf(piece))
      rackBox.insertBefore(elementOf(piece), rackBox.children[at]);
  });
  rackBox.getBoundingClientRect();
  for (const piece of pieces) put(elementOf(piece), grid.slots.indexOf(piece), grid);
  refill(find("#marks"), [marks, grid.columns], () => marks.map((mark) => drawMark(mark, grid)));
  if (hadFocus && current) elementOf(current).focus({ preventScroll: true });
}

/**
 * The pieces that a hint means, each with the letter of its group, or with none. Of twins, it means the one
 * that lies with more of its group, or else the one that stands more alone.
 * @param {Grid} grid @param {Hint | null} hint
 */
function hintedPieces(grid, hint) {
  /** @type {Map<Piece, string>} */
  const letters = new Map();
  const claim = (/** @type {string} */ tile, /** @type {string[]} */ fellows, letter = "") => {
    const affinity = (/** @type {Piece[]} */ group) =>
      group.reduce((sum, piece) => sum + (fellows.includes(piece.tile) ? 10 : -1), 0);
    const piece = groupsOf(grid)
      .sort((a, b) => affinity(b.pieces) - affinity(a.pieces))
      .flatMap((group) => group.pieces)
      .find((one) => one.tile === tile && !letters.has(one));
    if (piece) letters.set(piece, letter);
  };
  hint?.groups.forEach((group, at) => {
    for (const tile of group) claim(tile, group, "ABCDEFGHIJK"[at]);
  });
  for (const tile of hint?.tiles ?? []) if (!hint?.groups.flat().includes(tile)) claim(tile, []);
  return letters;
}

/** @param {Piece} piece @param {Grid} grid */
function addElement(piece, grid) {
  const element = h("button.piece", { type: "button" });
  put(element, grid.slots.indexOf(piece), grid);
  elements.set(piece.id, element);
  rackBox.append(element);
  return element;
}

/** @param {HTMLElement} element @param {number} slot @param {Grid} grid */
function put(element, slot, { columns }) {
  element.style.transform = `translate(${(slot % columns) * 100}%, ${Math.floor(slot / columns) * 100}%)`;
}

/** @param {Mark} mark @param {Grid} grid */
function drawMark({ start, size, kind, points }, grid) {
  const element = h("div.mark", { "data-kind": kind }, h("span", { "data-points": points }));
  setVariables(element, { size });
  put(element, start, grid);
  return element;
}
