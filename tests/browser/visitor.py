"""Someone at the page, with a real finger or a real mouse."""

import asyncio
import time
from urllib.parse import quote

from playwright.async_api import expect

from tests.support.browser import PATIENCE

SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, LAPTOP = SIZES = (360, 616), (390, 844), (780, 360), (1280, 800)

READ_RACK = """() => {
  const rack = document.querySelector("[data-zone=rack]"), box = rack.getBoundingClientRect();
  const rows = [[], [], [], []], slot = rack.firstChild?.getBoundingClientRect();
  for (const tile of rack.querySelectorAll("[data-tile]")) {
    const { x, y } = tile.parentElement.getBoundingClientRect();
    rows[Math.round((y - box.y) / slot.height)][Math.round((x - box.x) / slot.width)] = tile.dataset.tile;
  }
  const text = rows.map((row) => Array.from(row, (tile) => tile ?? "_").join(" ")).join(" / ");
  return text.replace(/[ /]+$/, "");
}"""
MIDDLE = """([selector, slot]) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  if (!box?.width) return null;
  if (!slot) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const { width, height } = document.querySelector(".piece").getBoundingClientRect();
  return { x: box.x + (slot[1] + 0.5) * width, y: box.y + (slot[0] + 0.5) * height };
}"""
MUTE = "if (origin !== 'null') localStorage.setItem('okey-muted', 'yes')"
ZONES = {"rack", "stock", "offer", "discard", "indicator", "table"}
TELEGRAM_APP = """
window.posted = {};
window.TelegramWebviewProxy = { postEvent: (name, data) => (posted[name] = JSON.parse(data)) };
"""


async def mini_app_address(site, player, version="8.0"):
    """As Telegram opens Go to table."""
    launch = quote(site.launch(player), safe="")
    return f"{await site.address_for(player)}#tgWebAppData={launch}&tgWebAppVersion={version}"


class Visitor:
    """A place is a zone, a tile of the rack ("R5"), a slot (row, column), a selector or a point."""

    def __init__(self, page, touchscreen, faults):
        self.page, self.frame, self.touchscreen, self.faults = page, page, touchscreen, faults
        self._at = None

    @classmethod
    async def of(cls, context, *, touch, faults):
        page = await context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        return cls(page, await context.new_cdp_session(page) if touch else None, faults)

    async def another_tab(self):
        return await self.of(self.page.context, touch=bool(self.touchscreen), faults=self.faults)

    async def turn_to(self, size):
        await self.page.set_viewport_size({"width": size[0], "height": size[1]})
        await self.until(f"innerWidth === {size[0]}")
        await self.drawn()
        await self.settled()
        await self.drawn()

    async def until(self, expression, argument=None):
        """Polled from here, since the page's policy forbids the `eval` that `wait_for_function` needs."""
        async for _ in _patiently(expression):
            if value := await self.frame.evaluate(expression, argument):
                break
        return value

    async def drawn(self):
        await self.frame.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")

    async def settled(self):
        """The server has answered for all that was done."""
        await self.until("document.querySelector('#board:not([aria-busy])') !== null")

    def find(self, selector):
        return self.frame.locator(selector)

    async def sees(self, selector, text=None):
        found = self.find(selector).first
        await (expect(found).to_be_visible() if text is None else expect(found).to_contain_text(text))

    async def sees_no(self, selector):
        await expect(self.find(selector)).to_have_count(0)

    async def rack(self):
        """Rows parted by "/", with "_" for a gap."""
        return await self.frame.evaluate(READ_RACK)

    async def has_rack(self, text):
        async for seen in _patiently(f"the rack {text}"):
            if (rack := await self.rack()) == text:
                return
            seen.append(rack)

    async def tiles(self, zone="rack"):
        found = self.find(f"[data-zone={zone}] [data-tile]")
        return await found.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.tile)")

    async def point(self, place):
        if isinstance(place, dict):
            return place
        if isinstance(place, tuple):
            return await self.until(MIDDLE, ["[data-zone=rack]", place])
        if place in ZONES:
            place = f"[data-zone={place}]"
        elif place[0].isupper():
            place = f"[data-zone=rack] [data-tile={place}]"
        return await self.until(MIDDLE, [place, None])

    async def press(self, place):
        self._at = await self.point(place)
        if self.touchscreen:
            await self.touch("touchStart", self._at)
        else:
            await self.page.mouse.move(**self._at)
            await self.page.mouse.down()

    async def move(self, place):
        self._at = await self.point(place)
        await (self.touch("touchMove", self._at) if self.touchscreen else self.page.mouse.move(**self._at))

    async def release(self):
        await (self.touch("touchEnd") if self.touchscreen else self.page.mouse.up())

    async def touch(self, kind, *points):
        fingers = [point | {"id": finger} for finger, point in enumerate(points)]
        await self.touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    async def carry(self, source, to):
        await self.press(source)
        await self.move(to)
        await self.until("document.querySelector('.carried') !== null")

    async def drag(self, source, to, *, wait=True):
        await self.carry(source, to)
        await self.release()
        await self.until("document.querySelector('.carried') === null")
        if wait:
            await self.settled()

    async def drag_group(self, tile, to):
        await self.tap(tile, tile)
        await self.drag(tile, to)

    async def fumble(self, place, seconds=0.0):
        """A tap by a finger that stays a while, and slides 12 px each way."""
        await self.press(place)
        for drift in 6, 12:
            await asyncio.sleep(seconds / 2)
            await self.touch("touchMove", {axis: self._at[axis] + drift for axis in "xy"})
        await self.release()
        await self.drawn()

    async def tap(self, *places):
        for place in places:
            at = await self.point(place)
            await (self.page.touchscreen.tap(**at) if self.touchscreen else self.page.mouse.click(**at))
            await self.settled()

    async def push(self, *names):
        """Tap these buttons, each once it is there, in the topmost layer that has one."""
        for name in names:
            button = self.find(f'button[name="{name}"]:visible:not([inert] *)').last
            await (button.tap() if self.touchscreen else button.click())

    async def host(self, game, name="Gülümser Karahisarlıoğlu"):
        """From Home to a lobby's invitation."""
        await self.push(f"host-{game}")
        await self.find("[data-panel=name] input").fill(name)
        await self.push("save", "invite")

    async def keys(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)
            await self.settled()

    async def follows(self, site):
        """The page shows the hand and the turn that the table has come to, with nothing left to play out."""
        await site.settle()
        match = site.table.match
        await self.sees(f'#board[data-at^="{match.number},{match.turn},"]')
        if await self.find("#board[data-playing]").count():
            await self.tap("#title")
        await self.settled()

    async def arrange(self, site, text):
        """As `rack` gives it. It is done from another tab, since dragging it into place would be slow."""
        token = await self.frame.evaluate("sessionStorage.getItem('okey-token')")
        tab = await site.page().open(token=token, wide=await self.frame.evaluate("innerWidth > innerHeight"))
        await tab.arrange(text)
        await tab.close()
        await self.has_rack(text)

    async def at(self):
        """The step that a move must name."""
        return [*map(int, (await self.find("#board").get_attribute("data-at")).split(","))]

    async def chosen(self):
        found = self.find(".piece[aria-pressed=true] [data-tile]")
        return await found.evaluate_all("(tiles) => tiles.map((tile) => tile.dataset.tile).join(' ')")

    async def ask(self, site, do, **fields):
        """Send a request as this person, from another tab."""
        tab = await site.page().open(token=await self.frame.evaluate("sessionStorage.getItem('okey-token')"))
        await tab.do(do, **fields)
        await tab.close()

    async def has_nothing_floating(self):
        await self.sees_no("#air > *, [data-lifted], .awaited")


async def _patiently(wanted):
    """Gives a list, whose last entry is reported if the wait is in vain."""
    deadline, seen = time.monotonic() + PATIENCE, []
    while time.monotonic() < deadline:
        yield seen
        await asyncio.sleep(0.02)
    raise AssertionError(f"Still waiting for {wanted}. Last seen: {seen[-1:]}")


class Visitors:
    """Each has a browser profile of their own. A script error or a breach of the CSP fails `aclose`."""

    def __init__(self, browser):
        self._browser, self._contexts, self._faults = browser, [], []

    async def new(
        self, size=SMALL_PHONE, locale="en-GB", *, touch=True, motion=False, sound=False, **options
    ):
        context = await self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=touch,
            reduced_motion="no-preference" if motion else "reduce",
            # Nobody looks at the pixels, and painting them is much of a test's cost.
            **{"device_scale_factor": 0.25} | options,
        )
        self._contexts.append(context)
        if not sound:
            await context.add_init_script(MUTE)
        return await Visitor.of(context, touch=touch, faults=self._faults)

    async def open(self, url, *how, **options):
        visitor = await self.new(*how, **options)
        await visitor.page.goto(url)
        return visitor

    async def aclose(self):
        for context in self._contexts:
            await context.close()
        assert self._faults == []
