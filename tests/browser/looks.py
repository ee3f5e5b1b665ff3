"""What is wrong with how the page looks just now: its layout, its sizes, and what axe-core finds."""

from functools import cache
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

LAYOUT = """async (mayScroll) => {
  await document.fonts.ready;
  const layer = document.querySelector("dialog[open]") ?? document.querySelector("#screen:not([hidden])");
  const within = (selector) => [...(layer ?? document.querySelector("#board")).querySelectorAll(selector)];
  const seen = (selector) => within(selector).filter((each) => each.getBoundingClientRect().width);
  const name = (each) => each.id || each.name || each.parentElement.id || each.outerHTML.slice(0, 60);
  const scrolled = (each) => mayScroll && each.closest("[data-scrolls]");
  const parts = seen(`button, input, #title, #prompt p, .count, .plate b, .plate .name,
    h2, h3, .text, figure, img, code`);
  const faults = [];
  parts.forEach((part, at) => {
    const box = part.getBoundingClientRect();
    const frame = part.parentElement.closest("#melds, .panel, #prompt, .plate")?.getBoundingClientRect();
    for (const { left, top, right, bottom } of [frame ?? box, new DOMRect(0, 0, innerWidth, innerHeight)]) {
      const upOrDown = scrolled(part) ? 0 : Math.max(top - box.top, box.bottom - bottom);
      if (Math.max(left - box.left, box.right - right, upOrDown) > 1) faults.push(`${name(part)} sticks out`);
    }
    for (const other of parts.slice(at + 1)) {
      if (part.contains(other) || scrolled(part) !== scrolled(other)) continue;
      const { left, top, right, bottom } = other.getBoundingClientRect();
      const shared = Math.min(right - box.left, box.right - left, bottom - box.top, box.bottom - top);
      if (shared > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  });
  for (const each of [document.documentElement, ...seen(".blocks, .button, #title, .score, #counts")]) {
    const tooHigh = each.scrollHeight > each.clientHeight + 2 && scrolled(each) !== each;
    if (each.scrollWidth > each.clientWidth + 1 || tooHigh) faults.push(`${name(each)} is cut off`);
  }
  if (seen(".meld .tile").some((tile) => tile.offsetWidth < 17)) faults.push("the table cannot be read");
  return faults;
}"""

LARGE_ENOUGH = """() => {
  const faults = [];
  const pen = document.createElement("canvas").getContext("2d");
  for (const each of document.querySelectorAll("#app *, dialog *")) {
    if (!each.checkVisibility() || each.closest(".avatar")) continue;
    for (const part of [null, "::before", "::after"]) {
      const { content, fontSize } = getComputedStyle(each, part);
      const worded = part ? /^".+"$/.test(content) : [...each.childNodes].some((it) => it.data?.trim());
      if (worded && parseFloat(fontSize) < 14) faults.push(`${each.outerHTML.slice(0, 60)} is ${fontSize}`);
      if (part !== "::before" || !each.matches("#rack .tile, #offer .tile")) continue;
      pen.font = `900 400px Table`;
      const height = (pen.measureText("1").actualBoundingBoxAscent * parseFloat(fontSize)) / 400;
      if (height < 24) faults.push(`a number is ${height} px high`);
    }
  }
  return [...new Set(faults)];
}"""

# Contrast cannot be judged over a picture, so pictures are taken away, which leaves the colour beneath each.
RUN_AXE = """async () => {
  const plain = new CSSStyleSheet();
  plain.replaceSync(`* { background-image: none !important; box-shadow: none !important }
    ::before, ::after { content: none !important }`);
  document.adoptedStyleSheets = [plain];
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations, passes } = await axe.run({ runOnly, preload: false });
  document.adoptedStyleSheets = [];
  const judged = passes.some(({ id }) => id === "color-contrast");
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  return judged ? found : [...found, "no contrast was judged"];
}"""


@cache
def _axe():
    return AXE.read_text(encoding="utf-8")


async def accessibility_faults(me):
    if not await me.page.evaluate("'axe' in window"):
        await me.page.evaluate(f"{_axe()}; null")
    return await me.page.evaluate(RUN_AXE)


async def layout_faults(me, *, may_scroll=False):
    """With Large tiles any panel may scroll, and nothing may be small."""
    large = await me.find("[data-large]").count() > 0
    faults = await me.page.evaluate(LAYOUT, may_scroll or large)
    return faults + (await me.page.evaluate(LARGE_ENOUGH) if large else [])
