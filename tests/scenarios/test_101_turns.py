"""A turn of 101, tap by tap. The indicator is R4, so R5 is the okey."""

import re
from dataclasses import replace

import pytest

from bot.chat.buttons import Press
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101 import choices
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.hand import Hand, Phase
from bot.core.rules.okey101.moves import Act, Event, Penalty, discard
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import FULL_SET, Tile
from tests.support.people import tiles_on

MELDS = "K10 K11 K12 K13 R12 Y12 B12 B6 B7 B8"
"""103 points."""
LOOSE = "R1 R3 R9 Y1 Y4 Y9 K3 K5 B2 B4"
OPENED = Opening(Way.MELDS, 101)


async def stage(bot, rack, *, offer="Y13", top="B13", table="", opened=False):
    """The first seat is to draw, and the second has laid `table`."""
    rack, rest = read_tiles(rack), list(FULL_SET)
    groups = tuple(read_group(read_tiles(each), Tile.R4, 1) for each in table.split(",") if each)
    for tile in (
        *rack,
        *read_tiles(f"R4 {offer} {top}"),
        *(tile for group in groups for tile in group.tiles),
    ):
        rest.remove(tile)
    rest = [tile for start in range(7) for tile in rest[start::7]]
    hand = Hand(
        *(bytes(32), 1, Tile.R4, (rack, tuple(rest[:21])), (Tile[top], *rest[21:]), ((), (Tile[offer],))),
        *((OPENED if opened else None, OPENED if groups else None), groups, Phase.TAKE),
        turn=1,
        events=(Event(1, discard(Tile[offer])),),
    )
    await redeal(bot, hand)


async def redeal(bot, hand):
    def step(table):
        return replace(table, match=replace(table.match, hand=hand, number=table.match.number + 1))

    await bot.services.tables.change(bot.table.id, step)
    await bot.settle()


@pytest.fixture
async def pair(telegram):
    return await telegram.seat("Ayşe", "Can", rules="101 2 seats")


def laid(bot):
    return [" ".join(map(str, group.tiles)) for group in bot.table.match.seat_view(0).position.groups]


async def test_four_taps_draw_open_lay_off_and_discard_and_only_then_do_the_others_see_it(
    pair, telegram, bot
):
    ayse, can = pair
    await stage(bot, f"{MELDS} {LOOSE} Y8", table="Y5 Y6 Y7")
    assert "Melds 103/101 · Pairs 0/5" in ayse.rack.text and not ayse.rack.button("Take")
    await ayse.tap("Draw")
    await can.tap("Sort runs")
    unchanged = can.rack, telegram.board

    await ayse.tap("Open · 103")
    assert "🟡8 🟡9" in ayse.rack.text and "on group 1" in ayse.rack.text
    await ayse.tap("Lay · 3 tiles")
    await can.tap("Sort runs")
    assert (can.rack, telegram.board) == unchanged

    await ayse.tap("❤️1")
    told = "Ayşe: drew, opened with 103, laid 3 tiles, discarded ❤️1"
    assert told in can.rack.text and told in telegram.board.text


async def test_a_taken_tile_must_be_laid_or_taken_back(pair, bot):
    ayse, _ = pair
    await stage(bot, f"{MELDS.replace('K13', 'R11')} {LOOSE} Y2", offer="K13")
    before = bot.table.match.seat_view(0)
    await ayse.tap("Take ⬛13")
    assert "must go on the table" in await ayse.tap("❤️1")
    await ayse.tap("Open · 103")
    await ayse.tap("Take back")
    assert bot.table.match.seat_view(0) == before and ayse.rack.button("Draw")


@pytest.mark.parametrize(
    ("tile", "question", "penalty"),
    [("🟡8", "🟡8 fits group 2", Penalty.PLAYABLE), ("🃏", "That is an okey", Penalty.OKEY)],
)
async def test_a_discard_that_costs_101_is_marked_and_asks_first(room, bot, tile, question, penalty):
    ayse, _ = await room.seat("Ayşe", "Can", rules="game=101 seats=2")
    await stage(bot, "R5 Y8 R1 K2", table="R9 R10 R11, Y5 Y6 Y7")
    await ayse.tap("Draw")
    assert {key.label for key in tiles_on(ayse.rack) if "⚠" in key.label} == {"🃏⚠", "🟡8⚠"}
    await ayse.tap(f"{tile}⚠")
    assert question in ayse.rack.text and bot.table.match.mover == 0
    await ayse.tap("No")
    await ayse.tap(f"{tile}⚠")
    await ayse.tap(f"Yes, discard {tile}")
    assert bot.table.match.hand.events[-1].penalty is penalty and "+101" in ayse.rack.text


async def test_passing_up_a_finish_asks_first_and_finishing_explains_each_score(pair, bot):
    ayse, can = pair
    await stage(bot, "B10 B11 B12 R5", table="Y5 Y6 Y7", opened=True)
    await ayse.tap("Draw")
    await ayse.tap("🔷10")
    assert "You could finish" in ayse.rack.text
    await ayse.tap("No")
    await ayse.tap("Finish")
    score = bot.table.match.public_view().result[1]
    assert "Ayşe: −101 × 2 = −202 (finished)" in can.rack.text
    assert (
        f"Can: {score.base} × 2" in can.rack.text and f"= {score.total} (sum of tiles left" in can.rack.text
    )


async def test_a_fourth_opening_with_pairs_voids_the_hand_which_is_dealt_again(telegram, bot):
    ayse, *others = await telegram.seat("Ayşe", "Can", "Işıl", "Ece", rules="101 single hand rising")
    hand = replace(bot.table.match.hand, starter=0, indicator=Tile.R4)
    rack = read_tiles("K1 K1 K3 K3 B5 B5 Y7 Y7 R9 R9 B11 B11 Y13 Y13 Y2")
    openings = (None, *[Opening(Way.PAIRS, 6)] * 3)
    await redeal(bot, replace(hand, racks=(rack, *hand.racks[1:]), openings=openings))
    assert "Pairs 7/7" in ayse.rack.text
    await ayse.tap("Open · 7 pairs")
    assert ayse.sees("All four opened with pairs")
    for player in ayse, *others:
        await player.tap("Continue")
    assert "Hand 1 of 1" in ayse.rack.text and bot.table.awaited == bot.table.seats[0].player


async def test_an_opening_chosen_by_hand_keeps_the_okey_and_acts_only_on_what_was_seen(pair, bot):
    ayse, _ = pair
    await stage(bot, f"{MELDS} {LOOSE} R5")
    await ayse.tap("Draw")
    await ayse.tap("More")
    await ayse.tap("By hand")
    for tile, group in ("⬛10", "⬛10 11 12 13 = 46"), ("❤️12", "❤️12 🟡12 🔷12 = 36"), ("🔷6", "🔷6 7 8 = 21"):
        short = ayse.rack
        await ayse.tap(tile)
        await ayse.tap(group)
    assert "out of date" in await ayse.tap("Open · 82/101", short)
    await ayse.tap("Open · 103/101")
    assert laid(bot) == ["K10 K11 K12 K13", "R12 Y12 B12", "B6 B7 B8"] and ayse.rack.button("🃏⚠")


async def test_every_tile_of_22_faces_can_be_discarded_and_the_drawn_one_is_on_the_first_page(pair, bot):
    ayse, _ = pair
    await stage(bot, f"{MELDS} {LOOSE} Y2", top="B9")
    await ayse.tap("Draw")
    first = {key.label for key in tiles_on(ayse.rack)}
    await ayse.tap("+8 ▶")
    assert "🔷9" in first and len(first | {key.label for key in tiles_on(ayse.rack)}) == 22


@pytest.mark.parametrize("label", ["Take ⬛13", "Open", "Take back"])
async def test_a_doubled_tap_does_no_more_than_one(pair, bot, label):
    ayse, _ = pair
    await stage(bot, f"{MELDS.replace('K13', 'Y8')} {LOOSE} Y2", offer="K13", table="Y5 Y6 Y7")
    for each in "Take ⬛13", "Open", "Take back":
        if each == label:
            break
        await ayse.tap(each)
    spot = Press.read(ayse.rack.button(label).data).spot
    await ayse.tap(label)
    table, screen = bot.table, ayse.rack
    under = [key for key in screen.buttons if spot.covers(Press.read(key.data).spot)]
    for key in under:
        await ayse.press(screen, key, doubled=True)
    await bot.settle()
    assert under and bot.table == table and set(under).isdisjoint([*tiles_on(screen), screen.button("Draw")])


@pytest.mark.parametrize(
    "taps", [(), ("Take ⬛13",), ("Take ⬛13", "Open"), ("Take ⬛13", "By hand"), ("Draw",)]
)
async def test_a_turn_that_times_out_is_completed_from_where_it_stood(pair, bot, taps):
    ayse, can = pair
    await stage(bot, f"{MELDS.replace('K13', 'R11')} {LOOSE} Y2", offer="K13")
    for label in taps:
        await ayse.tap(label)
    await bot.skip(125)
    assert bot.table.match.hand.events[-1].move.act is Act.DISCARD and can.rack.button("Draw")
    assert "Your time ran out" in ayse.rack.text and "🤖 for Ayşe: " in ayse.rack.text


async def test_a_kept_order_outlasts_taking_back_and_a_discard(pair, bot):
    ayse, _ = pair
    await stage(bot, f"{MELDS} {LOOSE} Y2")

    def order():
        return [tile for group in bot.services.chat.arrangements.of(bot.table.id, 1).groups for tile in group]

    for label in "More", "By number", "More", "Keep order":
        await ayse.tap(label)
    before = order()
    assert [tile.number for tile in before] == sorted(tile.number for tile in before)
    for label in "Draw", "Open", "Take back", "❤️1":
        await ayse.tap(label)
    assert order() == [Tile.B13 if tile is Tile.R1 else tile for tile in before]


async def test_a_hint_names_a_move_and_someone_who_knows_classic_still_gets_tips(telegram, bot):
    ayse = await telegram.member("Ayşe")
    await ayse.command("start single hand 2 seats", private=True)
    await ayse.play()
    await ayse.command("start 101 2 seats", private=True)
    await stage(bot, f"{MELDS} {LOOSE} Y2")
    assert "🎓" in ayse.rack.text
    await ayse.tap("Draw")
    await ayse.tap("Hint")
    assert "💡 Open with 103" in ayse.rack.text
    await ayse.play(enough=lambda: bot.table.progress.hands_ended == 1)
    await ayse.tap("Continue")
    assert ayse.rack.button("Hint") and "🎓" not in ayse.rack.text


@pytest.mark.parametrize("worker_answers", [True, False])
async def test_a_turn_is_planned_by_the_worker_and_here_only_if_that_fails(
    pair, bot, monkeypatch, worker_answers
):
    ayse, _ = pair
    plans, proposals = [], choices.proposals
    monkeypatch.setattr(choices, "proposals", lambda view: plans.append("planned") or proposals(view))

    async def worker(work, *about):
        if not worker_answers:
            raise RuntimeError
        result = work(*about)
        plans.pop()
        return result

    bot.services.assistant.delegate = worker
    await stage(bot, f"{MELDS} {LOOSE} Y2")
    await ayse.tap("Draw")
    await ayse.tap("Open")
    assert len(laid(bot)) == 3 and bool(plans) != worker_answers


async def test_a_hint_turns_back_to_the_page_of_buttons_that_has_its_tile(pair, bot):
    ayse, _ = pair
    await stage(bot, f"{MELDS.replace('K13', 'R11')} {LOOSE} Y2")
    await ayse.tap("Draw")
    await ayse.tap(next(key for key in ayse.rack.buttons if key.label.endswith("▶")))
    await ayse.tap("Hint")
    tile = re.search(r"💡 Discard (\S+\d)", ayse.rack.text)[1]
    assert tile in [key.label for key in tiles_on(ayse.rack)]


async def test_without_hints_a_tile_that_fits_the_table_has_no_mark_and_no_question(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="101 2 seats no hints")
    await stage(bot, "Y8 R1 K2", table="Y5 Y6 Y7")
    await ayse.tap("Draw")
    assert not any("⚠" in key.label for key in tiles_on(ayse.rack))
    await ayse.tap("🟡8")
    assert "Penalties in this hand: Ayşe +101" in can.rack.text


async def test_the_picture_says_what_each_okey_on_the_table_stands_for(pair, bot):
    pictures, sketch = [], bot.render
    bot.render = lambda picture: pictures.append(picture) or sketch(picture)
    await stage(bot, "R1 K2", table="Y7 Y8 R5 Y10, K3 R5 B3")
    assert pictures[-1].stands_for == (Tile.Y9, Tile.R3)
