"""What phones do to a page. None of it may lose a tile, double one or leave one floating."""

import signal
from contextlib import AsyncExitStack

import pytest

from tests.browser.deals import LOOSE, tiles_in
from tests.browser.visitor import PHONE_ON_ITS_SIDE, SMALL_PHONE
from tests.support.bot import until
from tests.support.process import Okey
from tests.support.site import free_port

pytestmark = pytest.mark.asyncio(loop_scope="session")

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Line:
    """Stands in the socket's way, and can lose what goes up or down."""

    def __init__(self):
        self.up = self.down = True

    async def attach(self, page):
        await page.route_web_socket("**/table/socket", self._connect)

    def _connect(self, page_end):
        self._ends = page_end, server_end = page_end, page_end.connect_to_server()
        page_end.on_message(lambda text: self.up and server_end.send(text))
        server_end.on_message(lambda text: self.down and page_end.send(text))

    async def cut(self):
        ends, self.up, self.down = self._ends, True, True
        for end in ends:
            await end.close()


def groups(rack):
    return sorted(filter(None, (group.strip() for group in rack.replace("/", "_").split("_"))))


async def test_a_move_shows_at_once_and_is_made_once_whichever_half_of_it_is_lost(site, play):
    line = Line()
    me = await play(before=line.attach)
    line.up = False
    await me.drag("B13", "discard", wait=False)
    await me.drag("K1", (2, 8), wait=False)
    shown = await me.rack()
    assert await me.tiles("discard") == ["B13"] and site.table.match.turn == 0
    await line.cut()
    await me.settled()
    assert await me.rack() == shown and site.table.match.turn == 1

    await site.skip(30)
    await me.follows(site)
    stock, line.down = len(site.table.match.hand.stock), False
    await me.drag("stock", (2, 6), wait=False)
    await until(lambda: len(site.table.match.hand.stock) < stock)
    assert len(await me.tiles()) == 14
    await line.cut()
    await me.settled()
    drawn = site.table.match.hand.racks[0][-1].name
    assert (await me.rack()).endswith(f"{drawn} _ K1") and len(site.table.match.hand.stock) == stock - 1
    await me.sees_no("#toast:not(:empty)")


async def test_the_rack_survives_a_reload_a_second_tab_a_turn_of_the_phone_and_being_offline(site, play):
    me = await play()
    await me.drag("K1", (2, 8))
    rack = await me.rack()
    await me.page.reload()
    await me.has_rack(rack)

    await me.carry("Y7", "discard")
    await me.turn_to(PHONE_ON_ITS_SIDE)
    await me.release()
    await me.has_nothing_floating()
    assert groups(await me.rack()) == groups(rack) and (await me.rack()).count("/") == 1
    await me.turn_to(SMALL_PHONE)
    assert await me.rack() == rack

    await site.stop()
    await me.sees("#offline", "No connection")
    await me.drag("K1", (0, 0), wait=False)
    await site.start()
    await me.settled()
    await me.sees_no("#offline:not(:empty)")

    other = await me.another_tab()
    await other.page.goto(me.page.url)
    await other.has_rack(LOOSE)
    await other.drag("Y11", "discard")
    await me.has_rack(LOOSE.removesuffix(" _ Y11"))


async def test_three_taps_on_the_stock_while_offline_bring_one_tile(site, play):
    line = Line()
    me = await play(before=line.attach)
    await me.drag("B13", "discard")
    await site.skip(30)
    await me.follows(site)
    line.up = False
    for _ in range(3):
        await me.fumble("stock")
    assert await me.find(".piece").count() == 15
    await line.cut()
    await me.settled()
    assert len(await me.tiles()) == len(site.table.match.hand.racks[0]) == 15


async def test_an_interrupted_drag_puts_the_tile_back(site, play):
    me = await play(motion=True)
    await me.has_nothing_floating()
    await me.carry("B13", "discard")
    await me.touch("touchCancel")
    await me.has_nothing_floating()

    await me.carry("B13", "discard")
    await me.page.evaluate(SET_HIDDEN, True)
    await me.release()
    await me.has_nothing_floating()
    (tab,) = site.services.web.tabs.of(site.table.seats[0].player)
    await until(lambda: not tab.visible)
    await me.page.evaluate(SET_HIDDEN, False)
    await until(lambda: tab.visible)
    assert await me.rack() == LOOSE and site.table.match.turn == 0


async def test_a_drag_outlasts_a_second_finger_and_the_others_moves_but_not_its_tile(site, play):
    me = await play()
    await me.drag("B13", "discard")
    await me.carry("K1", (2, 8))
    first, second, third = [await me.point(place) for place in ((2, 8), "Y7", (2, 6))]
    await me.touch("touchStart", first, second)
    await me.touch("touchMove", first, third)
    await site.skip(30)
    await me.sees("#seat-top[data-moving]")
    assert await me.find(".carried .tile").count() == 1 and (await me.tiles()).count("K1") == 1
    await me.release()
    await me.has_rack("_ K2 K3 _ Y7 Y8 _ B5 / R9 R10 R11 R12 _ Y2 B9 / K12 _ _ _ Y11 _ _ _ K1")

    await me.carry("K1", "discard")
    await site.stack_the_deal("B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13 Y1 Y5")
    await me.follows(site)
    await me.has_nothing_floating()
    await me.release()
    assert len(await me.tiles()) == 15 and site.table.match.turn == 0


async def test_a_newcomer_drags_after_one_click_and_loses_nothing_to_kill_9(visitors, tmp_path):
    async with AsyncExitStack() as stack:
        okey = Okey(tmp_path, f"http://127.0.0.1:{free_port()}")
        stack.push_async_callback(okey.close)
        running = await okey.start()
        url, port = await running.local_table()
        me = await visitors.open(f"{url}/table")
        await me.push("play-classic")
        await me.sees("#board[data-my-turn]")
        await me.settled()
        await me.drag(".piece", (2, 8))
        rack = await me.rack()

        await me.carry(".piece", (2, 6))
        await running.stop(signal.SIGKILL, group=True)
        await me.sees("#offline", "No connection")
        await me.touch("touchCancel")
        await (await okey.start(local_port=port)).local_table()
        await me.sees_no("#offline:not(:empty)")
        await me.has_nothing_floating()
        assert await me.rack() == rack


async def test_a_missed_turn_shows_through_a_panel_and_in_a_hidden_tabs_title(site, visitors):
    me = await visitors.open(f"{site.url}/table")
    await me.host("classic")
    await site.guest(await me.find(".share code").inner_text())
    await me.push("close", "start")
    await me.sees(".piece")
    await site.stack_the_deal(tiles_in(LOOSE))
    await me.follows(site)
    await me.push("menu")
    await me.sees("#turn-call[data-clock]", "your turn")
    await me.page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    await site.skip(site.table.timer.deadline - site.services.web.now() + 1)
    await me.sees("#notice [role=alert]")
    await me.sees("#turn-call", missed := await me.find("#notice [role=alert]").text_content())
    assert await me.page.title() == f"⏰ {missed}"
    await me.page.evaluate(SET_HIDDEN, False)
    assert await me.page.title() == "Okey"
