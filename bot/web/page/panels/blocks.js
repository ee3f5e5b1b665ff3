/**
 * Everything around the game comes from the server as panels of blocks. This draws them.
 * @import { Block, Button, LobbySeat, Request } from "../protocol.js"
 * @typedef {(request: Request) => void} Send
 */

import { drawAvatar } from "../board/seats.js";
import { h, setVariables } from "../dom.js";
import { drawTile } from "../tiles.js";
import { say, spoken, tileName, toast, withTiles } from "../words.js";

/** @param {Button} button @param {Send} send */
export function drawButton({ key, label, send: request, primary, danger, chosen }, send, okey = "") {
  const look = `button.button${primary ? ".main" : ""}${danger ? ".grave" : ""}`;
  const attributes = { type: "button", name: key, "aria-pressed": chosen, onclick: () => send(request) };
  // A narrow button puts what follows the dot on a line of its own.
  const [name, ...details] = label.split(" · ");
  const more = details.map((detail) => h("span.detail", {}, withTiles(detail, okey)));
  return h(
    look,
    { ...attributes, "aria-label": spoken(label, okey) },
    h("span", {}, withTiles(name, okey), more),
  );
}

/** Groups of tiles, as on a rack. @param {string[][]} groups @param {string} okey */
export function drawShelf(groups, okey) {
  const names = groups.map((group) => group.map((tile) => tileName(tile, okey)).join(", "));
  const tiles = groups.map((group) =>
    h(
      "span.tiles",
      {},
      group.map((tile) => drawTile(tile, okey)),
    ),
  );
  const shelf = h("div.shelf", { role: "img", "aria-label": names.join("; ") }, h("div", {}, tiles));
  setVariables(shelf, { length: groups.flat().length + groups.length * 0.3 });
  return shelf;
}

/** @param {Block} block @param {Send} send @param {string} okey */
export function drawBlock(block, send, okey) {
  switch (block.type) {
    case "text":
      return h(block.strong ? "p.text.strong" : "p.text", {}, withTiles(block.text, okey));
    case "code":
      return h("div.copyable", {}, h("code", {}, block.text), copyButton(block.text));
    case "buttons": {
      const buttons = block.buttons.map((button) => drawButton(button, send, okey));
      return h(
        "div.choices",
        { role: "group", "aria-label": block.label || null },
        block.label && h("h3", {}, block.label),
        h("div", {}, buttons),
      );
    }
    case "seats":
      return h(
        "ul.lobby-seats",
        {},
        block.seats.map((seat, at) => drawSeat(seat, at, send)),
      );
    case "tiles": {
      const caption = h("figcaption", {}, h("bdi.name", {}, block.label), h("span.note", {}, block.note));
      const verdict = block.verdict === null ? null : String(block.verdict);
      return h(
        "figure",
        { "data-verdict": verdict },
        caption,
        block.groups.length > 0 && drawShelf(block.groups, block.okey),
      );
    }
    case "grid":
      return drawGrid(block, send);
    case "share":
      return drawShare(block);
    case "link":
      return h("a.link", { href: block.url, rel: "noreferrer" }, block.label);
    case "input":
      return drawInput(block, send);
  }
}

/** @param {LobbySeat} seat @param {number} at @param {Send} send */
function drawSeat(seat, at, send) {
  return h(
    "li",
    { "data-empty": seat.empty, "data-me": seat.me },
    drawAvatar({ ...seat, computer: seat.empty }, at),
    h("div", {}, h("bdi.name", {}, seat.name), h("span.note", {}, seat.note)),
    seat.buttons.map((button) => drawButton(button, send)),
  );
}

/** @param {Extract<Block, { type: "grid" }>} grid @param {Send} send */
function drawGrid({ head, rows }, send) {
  const body = rows.map(({ cells: [first, ...rest], strong, send: request }) =>
    h(
      "tr",
      { "data-strong": strong, onclick: request && (() => send(request)) },
      h("th", { scope: "row" }, request ? h("button", { type: "button" }, first) : first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  const heading = h(
    "thead",
    {},
    h(
      "tr",
      {},
      head.map((cell) => h("th", { scope: "col" }, cell)),
    ),
  );
  return h("table", {}, head.length > 0 && heading, h("tbody", {}, body));
}

/** @param {Extract<Block, { type: "share" }>} share */
function drawShare({ url, qr }) {
  const onclick = () => navigator.share({ url }).catch(() => {});
  const share = "share" in navigator && h("button.button.main", { type: "button", onclick }, say("share"));
  const link = h("div.copyable", {}, h("code", {}, url), copyButton(url), share);
  return h("div.share", {}, h("img", { src: qr, alt: say("qr") }), link);
}

/** @param {string} text */
function copyButton(text) {
  const onclick = async (/** @type {{ currentTarget: Element }} */ { currentTarget }) => {
    try {
      await navigator.clipboard.writeText(text);
      toast(say("copied"));
    } catch {
      // A frame may be refused the clipboard. The text is then left selected, to copy by hand.
      getSelection()?.selectAllChildren(/** @type {Element} */ (currentTarget.previousElementSibling));
    }
  };
  return h("button.button", { type: "button", name: "copy", onclick }, say("copy"));
}

/** @param {Extract<Block, { type: "input" }>} input @param {Send} send */
function drawInput({ label, value, submit }, send) {
  const field = /** @type {HTMLInputElement} */ (
    h("input", { name: "text", value, required: true, maxlength: 64, autocomplete: "nickname" })
  );
  const submitted = () => field.reportValidity() && send({ ...submit.send, text: field.value });
  field.onkeydown = (event) => {
    if (event.key === "Enter") submitted();
  };
  return h("div.field", {}, h("label", {}, h("span.note", {}, label), field), drawButton(submit, submitted));
}
