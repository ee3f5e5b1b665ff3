/**
 * The rack on screen. Each piece keeps its element, and slides to its slot.
 * @import { Grid, Piece } from "./grid.js"
 * @import { Mark, Rack } from "../protocol.js"
 * @import { Point } from "../board/pointer.js"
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
    Math.max(0, Math.min(share * count, count - 0.5));
  const column = within((x - box.x) / box.width, columns);
  const row = within((y - box.y) / box.height, slots.length / columns);
  return { slot: Math.floor(row) * columns + Math.floor(column), after: column % 1 > 0.6 };
}

/**
 * @param {Grid} grid @param {Rack | null} rack @param {string} okey
 * @param {{ chosen: Piece[], hinted: string[] }} accents
 */
export function showRack(grid, rack, okey, { chosen, hinted }) {
  const pieces = piecesOf(grid);
  const focused = pieceAt(grid, document.activeElement);
  const hadFocus = rackBox.contains(document.activeElement);
  for (const [id, element] of elements) {
    if (pieces.some((piece) => piece.id === id)) continue;
    element.remove();
    elements.delete(id);
  }
  setVariables(find(".istaka"), { columns: grid.columns, rows: grid.slots.length / grid.columns });
  set(rackBox, { "aria-label": say("rack") });

  const current = focused ?? chosen[0] ?? pieces[0];
  for (const { pieces: group } of groupsOf(grid)) {
    const mark = rack && markOf(rack, group);
    for (const piece of group) {
      const element = elements.get(piece.id) ?? addElement(piece, grid);
      const costly = !mark && rack?.costly.includes(piece.tile);
      const owed = rack?.owed === piece.tile;
      const notes = [mark && say(`in-${mark.kind}`), costly && say("costly"), owed && say("owed")];
      showTiles(element, [piece.tile], okey);
      set(element, {
        "aria-label": [tileName(piece.tile, okey), ...notes].filter(Boolean).join(", "),
        "aria-pressed": String(chosen.includes(piece)),
        "data-costly": costly,
        "data-hinted": owed || hinted.includes(piece.tile),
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
  placePieces(grid, rack);
  if (hadFocus && current) elementOf(current).focus({ preventScroll: true });
}

/** Only the places and the marks: this is all that changes during a drag. @param {Grid} grid @param {Rack | null} rack */
export function placePieces(grid, rack) {
  grid.slots.forEach((piece, slot) => {
    if (piece && elements.has(piece.id)) put(elementOf(piece), slot, grid);
  });
  const marks = groupsOf(grid).flatMap(({ start, pieces }) => {
    const mark = rack && markOf(rack, pieces);
    return mark ? [{ ...mark, start }] : [];
  });
  refill(find("#marks"), [marks, grid.columns], () => marks.map((mark) => drawMark(mark, grid)));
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
