/**
 * Everything around the game comes from the server as panels of blocks. This draws them.
 * @import { Block, GridRow, LobbySeat, Request } from "../../protocol.js"
 * @typedef {(request: Request) => void} Send
 */

import { drawAvatar } from "../../board/seats.js";
import { find, h, set, setVariables } from "../../dom.js";
import { host } from "../../hosts/launch.js";
import { drawTile } from "../../tiles.js";
import { drawButton, say, tileName, toast, withTiles } from "../../words.js";
import { drawTea } from "../reactions.js";

/** Groups of tiles, as on a rack. @param {Extract<Block, { type: "tiles" }>} shelf */
function drawShelf({ groups, stands, okey }) {
  const names = groups.map((group) => group.map((tile) => tileName(tile, okey)).join(", "));
  const tiles = groups.map((group, at) =>
    h(
      "span.tiles",
      {},
      group.map((tile, place) => drawTile(tile, okey, stands[at][place])),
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
      return h(
        block.strong ? "p.text.strong" : "p.text",
        { "data-aside": block.aside },
        withTiles(block.text, okey),
      );
    case "heading":
      return h("h3.heading", {}, block.text);
    case "code":
      return h("div.copyable", {}, h("code", {}, block.text), copyButton(block.text));
    case "file":
      return drawFile(block);
    case "slider":
      return drawSlider(block, send);
    case "buttons": {
      const buttons = block.buttons.map((button) => drawButton(button, send, okey));
      const tea = buttons.find((button) => button.matches("[name=react-tea]"));
      tea?.replaceChildren(drawTea(), tea.textContent?.replace(/^\P{L}+/u, "") ?? "");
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
      const caption = h(
        "figcaption",
        {},
        h("bdi.name", {}, block.label),
        h("span.note", {}, withTiles(block.note, block.okey)),
      );
      const verdict = block.verdict === null ? null : String(block.verdict);
      return h(
        "figure",
        { "data-verdict": verdict, "data-lit": block.lit },
        caption,
        block.groups.length > 0 && drawShelf(block),
      );
    }
    case "grid":
      return drawGrid(block, send);
    case "chart":
      return drawChart(block);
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
function drawGrid({ head, rows, foot }, send) {
  const lines = (/** @type {string} */ cell) =>
    cell.split("\n").map((line, at) => (at ? h("small", {}, line) : line));
  const drawRow = (/** @type {GridRow} */ { cells: [first, ...rest], strong, send: request }) =>
    h(
      "tr",
      { "data-strong": strong, onclick: request && (() => send(request)) },
      h(first ? "th" : "td", {}, request ? h("button", { type: "button" }, lines(first)) : lines(first)),
      rest.map((cell) => h("td", {}, lines(cell))),
    );
  const headings = head.map((cell) => (cell ? h("th", { scope: "col" }, lines(cell)) : h("td")));
  return h(
    "table",
    {},
    head.length > 0 && h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows.map(drawRow)),
    foot.length > 0 && h("tfoot", {}, drawRow({ cells: foot, strong: true, send: null })),
  );
}

/** @param {Extract<Block, { type: "chart" }>} chart */
function drawChart({ label, points, marks, dates, dots, cursor }) {
  const shape = (/** @type {string} */ tag, /** @type {Record<string, string>} */ attributes) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    set(made, attributes);
    return made;
  };
  const places = points.split(" ");
  const svg = shape("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" });
  if (cursor !== null) svg.append(shape("path", { class: "cursor", d: `M${places[cursor]}V0V1` }));
  svg.append(shape("polyline", { points }));
  // A circle would be stretched with the chart, whereas the round end of a line is not.
  svg.append(...dots.map((at) => shape("path", { class: "moment", d: `M${places[at]}h0` })));
  const spans = (/** @type {string[]} */ texts) => texts.map((text) => h("span", {}, text));
  const [scale, ends] = [h("div.marks", {}, spans(marks)), h("div.dates", {}, spans(dates))];
  return h("div.chart", { role: "img", "aria-label": label }, scale, svg, ends);
}

/** @param {Extract<Block, { type: "slider" }>} slider @param {Send} send */
function drawSlider({ label, at, of, send: request }, send) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    send({ ...request, step: target.valueAsNumber });
  return h("input", {
    type: "range",
    name: "step",
    min: 0,
    max: of,
    value: at,
    "aria-label": label,
    onchange,
  });
}

/** A frame may not be allowed to download, so the text can be copied too. @param {Extract<Block, { type: "file" }>} file */
function drawFile({ label, name, text }) {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  const link = h("a.button", { href, download: name }, label);
  return h("div.copyable.file", {}, link, h("code", { hidden: true }, text), copyButton(text));
}

/** @param {Extract<Block, { type: "share" }>} share */
function drawShare({ url, qr }) {
  const share = host.canShare && passOnButton("button.button.main", "share", () => host.share(url));
  const link = h("div.copyable", {}, h("code", {}, url), copyButton(url), share);
  return h("div.share", {}, h("img", { src: qr, alt: say("qr") }), link);
}

/** @param {string} text */
const copyButton = (text) => passOnButton("button.button", "copy", () => host.copy(text));

/** If the host refuses, the text beside the button is left selected, to copy by hand. @param {string} look @param {string} name @param {() => Promise<boolean>} attempt */
function passOnButton(look, name, attempt) {
  const onclick = async () => {
    if (await attempt()) return name === "copy" && toast(say("copied"));
    const code = find("code", button.parentElement ?? button);
    code.hidden = false;
    getSelection()?.selectAllChildren(code);
    toast(say("not-copied"));
  };
  const button = h(look, { type: "button", name, onclick }, say(name));
  return button;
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
