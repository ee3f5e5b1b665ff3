"""The rack and the moves of both games, and what a phone's troubles must not lose or double."""

import asyncio
from dataclasses import replace

import pytest

from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import Tile
from bot.core.tables.timing import DAY

NEARLY = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B9 Y13"
OPENS = "K10 K11 K12 K13 R12 Y12 B12 B6 B7 B8 B9 Y1 Y2 Y3 K2 K4 R8 R9 Y6 Y6 B1 B3"


def marks(page):
    slots = page.rack["slots"]
    return [
        (" ".join(slots[m["start"] : m["start"] + m["size"]]), m["kind"], m["points"])
        for m in page.rack["marks"]
    ]


def on_table(page):
    return [" ".join(group["tiles"]) for group in page.board["groups"]]


@pytest.fixture
async def classic(site, seated):
    """The first is to draw K9."""
    pages = await seated("Ayşe", "Can", rules=["seats=2", "clock=off"], wide=False)
    await site.stack_the_deal(NEARLY, starter=1, top="K9")
    await pages[1].move("discard", tile=pages[1].tiles[-1], sure=True)
    await site.settle()
    return pages


@pytest.fixture
async def yuzbir(site, seated):
    pages = await seated("Ayşe", "Can", game="101", rules=["seats=2"], wide=False)
    await site.stack_101(OPENS)
    return pages


async def test_the_rack_stays_as_arranged_through_moves_a_reload_a_restart_and_a_turn_of_the_phone(
    site, classic
):
    page, _ = classic
    rows = "R3 R2 R1 _ _ _ Y1 K1 B1 / _ B9 _ Y2 Y3 K2 K3 B2 / Y13 _ _ _ _ B3"
    await page.arrange(rows)
    assert page.rows == rows and marks(page) == [("R3 R2 R1", "run", None), ("Y1 K1 B1", "set", None)]

    await page.do("shape", wide=True)
    assert page.rack["shape"] == {"rows": 2, "columns": 15} and len(marks(page)) == 2
    await site.restart()
    assert (await page.open(token=page.token, wide=False)).rows == rows

    await page.move("draw", slots=[*page.rack["slots"][:9], "?", *page.rack["slots"][10:]])
    await page.move("discard", tile="Y13")
    assert page.rows == "R3 R2 R1 _ _ _ Y1 K1 B1 / K9 B9 _ Y2 Y3 K2 K3 B2 / _ _ _ _ _ B3"
    await page.do("sort", by="melds")
    assert sum(mark["size"] for mark in page.rack["marks"]) == 12


async def test_an_arrangement_cannot_add_or_drop_a_tile_or_outlive_its_hand(classic):
    page, _ = classic
    await page.arrange("R5 R5 R1 R1 R1")
    assert sorted(page.tiles) == sorted(NEARLY.split())
    assert (await page.ask("arrange", hand=page.board["hand"] - 1, slots=page.rack["slots"]))[
        "code"
    ] == "stale"


async def test_a_move_sent_again_or_from_two_tabs_is_made_once(site, classic):
    page, _ = classic
    other, at = await site.page().open(token=page.token, wide=False), page.board["at"]
    acks = await asyncio.gather(*(tab.ask("move", at=at, act="draw") for tab in (page, other)))
    assert sorted(ack.get("code", "") for ack in acks) == ["", "stale"]
    await page.arrange("B9 K9")
    await site.settle()
    assert other.rows == page.rows and len(page.tiles) == 15

    discard = {"at": page.board["at"], "act": "discard", "tile": "K9"}
    await page.do("move", **discard)
    await site.restart()
    assert (await (await page.open()).ask("move", **discard))["code"] == "stale"
    assert len(page.tiles) == 14


async def test_nobody_moves_for_another_seat(site, classic):
    mover, other = classic
    before = site.table.match
    assert (await other.ask("move", at=mover.board["at"], act="draw"))["code"] == "not-your-turn"
    assert (await other.ask("move", at=mover.board["at"], act="draw", seat=0))["code"] == "malformed"
    await mover.move("draw")
    foreign = next(tile for tile in other.tiles if tile not in mover.tiles)
    assert (await mover.move("discard", tile=foreign, sure=True))["code"] == "not-in-rack"
    assert site.table.match.hand.racks[1] == before.hand.racks[1]


async def test_a_refused_finish_says_what_is_missing_and_a_winning_rack_finishes_in_any_order(site, classic):
    page, _ = classic
    await page.move("draw")
    assert "is 1 tile short" in (await page.move("finish", tile="Y13"))["text"]
    await site.stack_the_deal("R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 R4")
    await page.arrange("B5 R1 K2 Y3 R4 B1 K3 R2 Y1 / B4 B2 R3 K1 Y2 B3")
    assert (await page.move("show", tile="B5"))["code"] == "cannot-show"
    assert [(await page.move("show", tile="R4")).get("code") for _ in range(2)] == [None, "stale"]
    assert (await page.move("discard", tile="R4"))["code"] == "confirm"
    await page.move("finish", tile="R4")
    assert page.view["panel"]["title"] == "You finished!"


async def test_a_resting_table_wakes_for_a_page_that_stayed_open_and_for_a_new_one(site, seated):
    (page,) = await seated("Ayşe")
    await page.arrange(" ".join(reversed(page.tiles)))
    for reopened in False, True:
        rows = page.rows
        await site.clock.skip(DAY / 24)
        assert not list(site.services.tables)
        assert (await page.open() if reopened else page).rows == rows
        assert await page.play() and list(site.services.tables)
        await site.settle()


async def test_101_counts_and_lays_the_groups_as_arranged_and_no_better_ones(site, yuzbir):
    page, other = yuzbir
    await page.arrange("K13 K12 K11 K10 _ R12 Y12 B12 / Y1 Y2 Y3 _ Y6 Y6 / B6 B7 B8 B9 K2 K4 R8 R9 B1 / B3")
    assert marks(page) == [
        ("K13 K12 K11 K10", "run", 46),
        ("R12 Y12 B12", "set", 36),
        ("Y1 Y2 Y3", "run", 6),
        ("Y6 Y6", "pair", None),
    ]
    assert (
        "open" not in page.buttons and "count 88, and opening takes 101" in (await page.move("open"))["text"]
    )

    rows = "K13 K12 K11 K10 _ R12 Y12 B12 / B6 B7 B8 _ B9 _ Y6 Y6 / Y1 K2 Y2 K4 Y3 R8 R9 B1 B3"
    await page.arrange(rows)
    assert page.buttons["open"]["label"] == "Open · 103"
    await site.settle()
    seen = other.view
    await page.move("lay", tiles=["B6", "B7", "B8"])
    assert on_table(page) == ["K10 K11 K12 K13", "R12 Y12 B12", "B6 B7 B8"]
    assert page.rack["fits"] == {"B9": [{"group": 2, "ends": ["high"], "okey": False}]} and page.rack[
        "costly"
    ] == ["B9"]
    await page.tap("lay-off")
    await site.settle()
    assert on_table(page)[2] == "B6 B7 B8 B9" and other.view == seen, "Not even that something happened"

    await page.tap("back")
    assert page.rows == rows and not on_table(page)
    await page.tap("open")
    assert (await page.move("discard", tile="B9"))["code"] == "confirm"
    await page.tap("yes")
    await site.settle()
    assert [(event["act"], event["groups"]) for event in other.board["events"]] == [
        ("lay", [0, 1, 2]),
        ("discard", []),
    ]
    assert other.board["seats"][0]["opening"] == {"way": "melds", "size": 103, "text": "103"}
    assert (other.board["seats"][0]["held"], other.board["seats"][0]["penalties"]) == (11, 101)


async def test_101_puts_tiles_where_they_are_dropped_all_or_none(site, yuzbir):
    page, _ = yuzbir
    groups = tuple(read_group(read_tiles(tiles), Tile.R4, 1) for tiles in ("Y8 Y9 Y10", "K8 R5 K10"))
    await site.stack_101("Y6 Y7 K9 B1 B2 B3 R13", groups=groups, openings=(Opening(Way.MELDS, 101),) * 2)
    assert (await page.move("put", tiles=["Y7", "R13"], group=0))["code"] == "does-not-fit"
    assert on_table(page)[0] == "Y8 Y9 Y10"
    await page.move("put", tiles=["Y6", "Y7"], group=0)
    await page.move("put", tiles=["K9"], group=1)
    await page.move("put", tiles=["R5"], group=1, end="low")
    await page.move("lay", tiles=["B3", "B2", "B1"])
    assert on_table(page) == ["Y6 Y7 Y8 Y9 Y10", "R5 K8 K9 K10", "B1 B2 B3"]
    await page.move("discard", tile="R13")
    assert page.view["panel"]["title"] == "You finished!"


async def test_without_hints_nothing_is_grouped_or_pointed_out_for_the_player(site, yuzbir):
    page, _ = yuzbir
    await site.services.tables.change(
        site.table.id, lambda it: replace(it, rules=replace(it.rules, hints=False))
    )
    groups = (read_group(read_tiles("B3 B4 B5"), Tile.R4, 1),)
    await site.stack_101("R12 Y12 K12 B6 B13", groups=groups, openings=(Opening(Way.MELDS, 101),) * 2)
    await page.do("sort", by="melds")
    assert page.rows == "R12 _ Y12 _ K12 _ B6 B13" and not (page.rack["fits"] or page.rack["costly"])
    assert (await page.ask("hint"))["code"] == "no-hints"
