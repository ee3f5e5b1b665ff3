"""At every size, in both languages and with long names, nothing overlaps, is cut off or is hard to read."""

from dataclasses import replace

import pytest

from bot.play.pages.rules import PAGES_OF
from tests.browser.deals import BESIDE_FULL_TABLE, LOOSE, PENALTIES, deal_101, tiles_in
from tests.browser.looks import accessibility_faults, layout_faults
from tests.browser.visitor import PHONE_ON_ITS_SIDE, SIZES, SMALL_PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

TIGHTEST = PHONE_ON_ITS_SIDE, SMALL_PHONE
NAMES = "Abdurrahman Küçükhüseyinoğulları", "WWWWWWWWWWWWWWWWWWWWWWWW", "<b>محمد عبد الرحمن</b>"
LONG = "menu", "result"
"""They scroll on a small phone: a match's result has the standings and every rack."""


def with_high_scores(table):
    return replace(table, match=replace(table.match, scores=(404, -101, 1010, 303)))


async def faults_of(me, what):
    """`what` is a panel's name, or "board"."""
    await me.sees(".piece" if what in ("board", "vote") else f"[data-panel={what}]")
    faults = []
    for size in SIZES if what == "board" else TIGHTEST:
        await me.turn_to(size)
        faults += [(what, size, fault) for fault in await layout_faults(me, may_scroll=what in LONG)]
    return faults


@pytest.mark.parametrize(
    ("game", "locale", "large"),
    [("classic", "tr", False), ("101", "tr", True), ("classic", "en", True), ("101", "en", False)],
)
async def test_everything_fits(site, visitors, game, locale, large):
    me, faults = await visitors.open(f"{site.url}/table", locale=locale, device_scale_factor=1), []

    async def look_at(what):
        faults.extend(await faults_of(me, what))
        if not large:
            faults.extend(await accessibility_faults(me))

    await me.sees("[data-panel=home]")
    await me.ask(site, "prefer", large=large)
    await me.host(game)
    link = await me.find(".share code").inner_text()
    if game == "classic":
        await look_at("invitation")
    await me.push("close", "settings")
    if game == "classic":
        await look_at("settings")
    await me.push("hands=1", "close")
    guests = [await site.guest(link, name) for name in NAMES]
    await me.sees(".lobby-seats", "<b>")
    if game == "classic":
        await look_at("lobby")
    await me.push("start")
    await me.sees(".piece")

    if game == "101":
        await deal_101(site, BESIDE_FULL_TABLE, opened=True, events=PENALTIES)
        await site.services.tables.change(site.table.id, with_high_scores)
    else:
        await site.stack_the_deal(tiles_in(LOOSE))
    await me.follows(site)
    await look_at("board")
    if game == "classic":
        await me.push("menu")
        await look_at("menu")
        await me.push("talk")
        await look_at("talk")
        await me.push("close")
    await guests[0].do("call-vote")
    await me.sees("#notice button")
    await look_at("vote")

    await me.push("notice")
    await look_at("notice")
    await me.push("no")
    await me.sees_no("dialog[open]")
    if game == "101":
        await deal_101(site, "R10 R11 R12 K9", "K5 K6 K7", opened=True)
        await me.follows(site)
        await me.push("lay")
        await me.settled()
        await me.drag("K9", "discard")
    else:
        await site.stack_the_deal("Y11 Y12 Y13 Y1 R5 Y4 K4 R7 R8 R9 K10 K11 K12 K13 B2")
        await me.push("finish")
    await look_at("result")
    if game == "101":
        for buttons, panel in (["scores"], "sheet"), (["close", "menu", "history"], "history"):
            await me.push(*buttons)
            await look_at(panel)
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize("locale", ["tr", "en"])
async def test_every_page_of_the_rules_fits(site, visitors, locale):
    me, faults = await visitors.open(f"{site.url}/table", locale=locale), []
    await me.push("rules")
    for size in TIGHTEST:
        await me.turn_to(size)
        for game, pages in PAGES_OF.items():
            for number, page in enumerate(pages, 1):
                await me.sees("dialog h2", f"({number}/{len(pages)})")
                faults += [(game, page, size, fault) for fault in await layout_faults(me, may_scroll=True)]
                other = next(each for each in PAGES_OF if each is not game)
                await me.push("next" if number < len(pages) else f"rules-{other}")
    assert not faults, "\n".join(map(str, faults))


@pytest.mark.parametrize(("game", "seats"), [("classic", 3), ("101", 2)])
async def test_a_smaller_table_fits(site, visitors, game, seats):
    me = await visitors.open(f"{site.url}/table", locale="tr")
    await me.host(game)
    link = await me.find(".share code").inner_text()
    await me.push("close", "settings", f"seats={seats}", "close")
    for name in NAMES[: seats - 1]:
        await site.guest(link, name)
    await me.push("start")
    assert await faults_of(me, "board") == []
