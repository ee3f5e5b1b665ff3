"""What the page is offered, asked and told in 101. The indicator is R4, so R5 is the okey."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import Tile
from bot.core.tables.formats import dump_table
from bot.core.tables.timing import PLAYBACK

MELDS = "K10 K11 K12 K13 R12 Y12 B12 B6 B7 B8"
"""103 points."""
OPENED = Opening(Way.MELDS, 101)


@pytest.fixture
async def pages(seated):
    return await seated("Ayşe", "Can", game="101", rules=["seats=2"])


@pytest.fixture
def page(pages):
    return pages[0]


async def with_table(site, rack, table, *, own=OPENED, other=OPENED, **hand):
    groups = tuple(read_group(read_tiles(tiles), Tile.R4, 1) for tiles in table.split(","))
    await site.stack_101(rack, groups=groups, openings=(own, other), **hand)


async def set_rules(site, *, hints=True, **options):
    def change(table):
        chosen = replace(table.rules.options, **options)
        rules = replace(table.rules, hints=hints, options=chosen)
        return replace(table, rules=rules, match=replace(table.match, options=chosen))

    await site.services.tables.change(site.table.id, change)


async def offer(site, pages, rack, tile, **hand):
    """The second seat discards `tile` to the first."""
    await site.stack_101(rack, starter=1, **hand)

    def change(table):
        own, other = table.match.hand.racks
        racks = own, (Tile[tile], *other[1:])
        return replace(table, match=replace(table.match, hand=replace(table.match.hand, racks=racks)))

    await site.services.tables.change(site.table.id, change)
    await site.settle()
    assert (await pages[1].move("discard", tile=tile, sure=True))["ok"]
    await site.settle()


def on_table(page):
    return [" ".join(group["tiles"]) for group in page.board["groups"]]


def less(page, slot):
    return [None if at == slot else tile for at, tile in enumerate(page.rack["slots"])]


async def test_a_sort_puts_a_taken_tile_in_the_opening_that_is_offered(site, pages, page):
    rack = "B13 Y9 B7 Y7 R6 R12 K9 Y11 Y5 K2 B1 K5 Y6 R10 R2 Y12 B12 B5 K8 K12 K11"
    await offer(site, pages, rack.replace("B7", "R5"), "K5")
    await page.move("take")
    await page.do("sort", by="melds")
    await page.tap("open")
    assert "K5" in " ".join(on_table(page)).split()


@pytest.mark.parametrize("by_a_hint", [False, True])
async def test_take_back_restores_the_groups_that_a_sort_made_after_the_take(site, pages, page, by_a_hint):
    await offer(site, pages, f"{MELDS.replace('B8', 'R1')} Y2", "B8")
    hand, by_number = page.board["hand"], sorted(page.rack["slots"], key=lambda tile: (tile or "")[::-1])
    await page.do("arrange", hand=hand, slots=by_number)
    await page.move("take")
    if by_a_hint:
        groups = [group.split() for group in ("K10 K11 K12 K13", "R12 Y12 B12", "B6 B7 B8")]
        await page.do("set-out", hand=hand, groups=groups)
    else:
        await page.do("sort", by="melds")
    arranged = less(page, page.rack["slots"].index("B8"))
    await page.tap("open")
    await page.move("back")
    assert page.rack["slots"] == arranged


async def test_an_opening_without_the_taken_tile_is_not_offered_and_every_refusal_agrees(site, pages, page):
    await offer(site, pages, f"{MELDS} R1 R9 Y4", "Y8")
    await page.move("take")
    assert page.rack["counts"][0] == {"text": "Melds 103/101", "enough": True}
    assert [button["key"] for button in page.rack["buttons"]] == ["back"]
    for ack in await page.move("draw"), await page.move("discard", tile="R1"), await page.move("open"):
        assert "must go on the table" in ack["text"]


async def test_a_rack_that_is_all_in_groups_opens_with_all_but_one_tile(site, page):
    rows = "K10 K11 K12 K13 _ R12 Y12 B12 _ B6 B7 B8 B9 / Y1 Y2 Y3 Y4 _ R7 R8 R9 _ K1 K2 K3 K4"
    await site.stack_101(rows.replace("_", "").replace("/", ""))
    await page.arrange(rows)
    assert page.buttons["open"]["label"] == "Open · 155"
    await page.tap("open")
    assert page.tiles in (["Y1"], ["K1"])


async def test_a_sort_sets_out_pairs_that_may_be_laid(site, page):
    await with_table(site, "K1 K1 Y3 Y3 B9 B9 R13", "R7 R7", other=Opening(Way.PAIRS, 5))
    await page.do("sort", by="melds")
    assert page.buttons["lay"]["label"] == "Lay · 6 tiles"


@pytest.mark.parametrize("slot", [0, 4])
async def test_the_twin_that_was_dragged_is_the_one_that_leaves_after_a_question(site, page, slot):
    await with_table(site, "Y9 K9 B9 Y9 R1", "Y6 Y7 Y8")
    await page.arrange("Y9 K9 B9 _ Y9 _ R1")
    wanted = less(page, slot)
    assert (await page.move("discard", tile="Y9", slots=wanted))["at"] == page.board["at"]
    await page.tap("yes")
    assert page.rack["slots"] == wanted


async def test_buttons_lay_the_twin_in_a_group_and_lay_off_the_loose_one(site, page):
    await with_table(site, "Y9 K9 B9 Y9 R1 K2 B4 R11", "Y6 Y7 Y8")
    await page.arrange("Y9 K9 B9 _ R1 Y9 K2 B4 R11")
    await page.tap("lay-off")
    assert page.rows == "Y9 K9 B9 _ R1 _ K2 B4 R11"
    await page.tap("back")
    await page.arrange("Y9 K9 B9 _ Y9 _ R1 K2 B4 R11")
    await page.tap("lay")
    assert page.rows == "_ _ _ _ Y9 _ R1 K2 B4 R11"


@pytest.mark.parametrize("hints", [True, False])
async def test_drops_on_the_table_work_the_same_without_hints(site, page, hints):
    await set_rules(site, hints=hints)
    await with_table(site, "K9 K9 R5 B1 B2 B3 Y4 R13", "K10 K11 K12 K13, Y5 Y6 Y7, B7 B8 B9")
    await page.arrange("K9 K9 _ R5 _ B1 B2 B3 _ Y4 _ R13")
    await page.move("put", tiles=["K9"], group=0, end="high", slots=less(page, 0))
    assert (await page.move("lay", tiles=["R5"], slots=less(page, 3)))["code"] == "which-group"
    await page.move("put", tiles=["R5"], group=2, end="low")
    await page.move("lay", tiles=["Y4"], slots=less(page, 9))
    await page.move("put", tiles=["B1", "B2", "B3"], group=0)
    assert on_table(page) == ["K9 K10 K11 K12 K13", "Y4 Y5 Y6 Y7", "R5 B7 B8 B9", "B1 B2 B3"]
    assert page.rows == "_ K9 _ _ _ _ _ _ _ _ _ R13"


async def test_an_okey_on_the_table_says_what_it_stands_for(site, page):
    await with_table(site, "R1 R2", "Y7 Y8 R5 Y10, K3 R5 B3, K6 B6 Y6 R5, R5 B11")
    assert [group["stands"] for group in page.board["groups"]] == [
        [None, None, "Y9", None],
        [None, "3", None],
        [None, None, None, "R6"],
        ["B11", None],
    ]


async def test_two_a_side_closes_a_full_end_to_offers(site, page):
    await set_rules(site, two_a_side=True)
    await with_table(site, "Y8 Y9 Y10 R1 K2", "Y5 Y6 Y7")
    await page.arrange("Y8 _ Y9 _ Y10 _ R1 K2")
    assert page.buttons["lay-off"]["label"] == "Lay off all · 2"
    await page.tap("lay-off")
    assert not page.rack["fits"] and "lay-off" not in page.buttons and page.rack["costly"] == ["Y10"]


async def test_a_fine_is_warned_of_and_then_said_and_counted(site, pages, page):
    await set_rules(site, feeding=True)
    await site.stack_101("R1", starter=1)
    assert "you pay 10 × its number" in pages[1].rack["warning"] and not page.rack["warning"]
    await offer(site, pages, f"{MELDS.replace('K13', 'R1')} Y2", "K13")
    await page.move("take")
    await page.do("sort", by="melds")
    await page.tap("open")
    await page.move("discard", tile="R1")
    await site.settle()
    opening = pages[1].board["events"][-2]
    assert opening["costs"] == [{"seat": 1, "points": 130}] and opening["opening"]["size"] == 103
    assert "+130: " in opening["text"] and "opened with their discard, [K13]" in opening["text"]
    assert [seat["penalties"] for seat in pages[1].board["seats"]] == [0, 130]


async def test_the_page_asks_before_a_last_turn_that_passes_up_an_opening(site, page):
    await site.stack_101(f"{MELDS} R1 Y2 Y9", stock=(Tile.B1,))
    ack = await page.move("discard", tile="R1")
    assert ack["code"] == "confirm" and "may be your last turn" in ack["panel"]["title"]


async def test_the_page_asks_before_a_draw_forfeits_the_indicator(site, seated):
    (page,) = await seated("Ayşe")
    await site.stack_the_deal("R4 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B9 Y13", starter=3)
    assert "still show the indicator" in (await page.move("draw"))["panel"]["title"]
    await page.tap("show")
    assert page.board["events"][-1]["costs"] == [{"seat": seat, "points": -2} for seat in (1, 2, 3)]


async def test_a_turn_that_ran_out_is_told_as_a_computers(site, pages, page):
    await offer(site, pages, f"{MELDS} R1 Y2 Y9", "Y13")
    assert page.board["clock"]["left"] == pytest.approx(page.board["clock"]["of"] + PLAYBACK, abs=1)
    pages[1].received.clear()
    await site.skip(page.board["clock"]["left"] + 1)
    told = {
        event["text"]: event["covered"] for view in views_in(pages[1]) for event in view if not event["seat"]
    }
    assert len(told) > 1 and all(covered and text.startswith("🤖 for") for text, covered in told.items())


def views_in(page):
    return [board["events"] for text in page.received if (board := json.loads(text).get("board"))]


async def test_events_lead_from_the_board_of_ones_last_turn_to_the_next(site, seated):
    (page,) = await seated("Ayşe", game="101", rules=["hands=3"])
    laid = 0
    while site.tables:
        board = page.board
        await page.play()
        await site.settle()
        if page.board["hand"] != board["hand"] or page.board["at"][1] == board["at"][1]:
            continue
        seen = max((event["n"] for event in board["events"]), default=0)
        events, groups = [event for event in page.board["events"] if event["n"] > seen], {}
        assert [event["n"] for event in events] == list(range(seen + 1, seen + 1 + len(events)))
        for event in events:
            for at, meld in zip(event["groups"], event["melds"], strict=True):
                if at in groups:
                    assert len(meld["tiles"]) == len(groups[at]["tiles"]) + (event["act"] == "add")
                    assert (Counter(meld["tiles"]) - Counter(groups[at]["tiles"])) == {event["tile"]: 1}
                groups[at], laid = meld, laid + 1
        assert list((dict(enumerate(board["groups"])) | groups).values()) == page.board["groups"]
    assert laid > 30


async def test_a_list_longer_than_any_group_is_refused_unread(site, page):
    await with_table(site, "Y8 Y9 R1", "Y5 Y6 Y7")
    for request in {"act": "put", "tiles": ["Y8"] * 14, "group": 0}, {"act": "draw", "slots": [None] * 37}:
        assert (await page.move(**request))["code"] == "malformed"
    assert (await page.move("put", tiles=["Y8"] * 4, group=0))["code"] == "stale"


async def test_laying_and_taking_back_again_and_again_leaves_the_snapshot_as_small(site, page):
    await with_table(site, "Y8 Y9 R1 K2", "Y5 Y6 Y7")
    sizes = []
    for _ in range(60):
        await page.tap("lay-off")
        await page.tap("back")
        sizes.append(len(dump_table(site.table)))
    assert max(sizes) <= sizes[0] + 10
