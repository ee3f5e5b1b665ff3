"""The two-tap turn and its safety nets. The indicator is R4, so R5 is the okey."""

from itertools import chain

import pytest

from bot.chat.buttons import Press
from bot.render import render
from tests.support.people import labels, tiles_on
from tests.support.racks import LOOSE, ONE_SHORT


@pytest.fixture
async def ayse(telegram):
    ayse = await telegram.member("Ayşe")
    await ayse.command("start", private=True)
    return ayse


async def deal(bot, rack, top=""):
    """The computer on the left starts and discards, so the player draws `top`'s first tile."""
    await bot.stack_the_deal(rack, starter=3, top=top)


async def test_taking_a_tile_moves_no_other_button(bot, ayse):
    await deal(bot, LOOSE, "Y9")
    before = ayse.rack
    assert [len(row) for row in before.rows] == [3, 5, 5, 5, 4]
    assert await ayse.tap(tiles_on(before)[0]) == "Draw first, or take the discard."

    await ayse.tap("Draw")
    assert ayse.rack.id == before.id
    assert labels(ayse.rack)[1:4] == [*labels(before)[1:3], [*labels(before)[3][:4], "🟡9"]]


async def test_doubled_and_old_taps_change_nothing(bot, ayse):
    await deal(bot, LOOSE, "Y9")
    to_draw = ayse.rack
    await ayse.tap("Draw", to_draw)
    to_discard = ayse.rack
    assert await ayse.tap("Draw", to_draw) == "You have your tile. Now discard one."
    await ayse.tap("⬛2")
    await bot.skip(3600)

    match = bot.table.match
    assert await ayse.tap("Draw", to_draw) == "That button is out of date, so nothing changed."
    await ayse.tap("Draw")
    assert "out of date" in await ayse.tap("🟡9", to_discard)
    assert bot.table.match.hand.turn == match.hand.turn and len(tiles_on(ayse.rack)) == 15


async def test_discarding_an_okey_asks_first(bot, ayse):
    await deal(bot, LOOSE, "R5")
    await ayse.tap("Draw")
    await ayse.tap("🃏")
    assert labels(ayse.rack)[-1] == ["Yes, discard 🃏", "No"]
    await ayse.tap("No")
    assert labels(ayse.rack)[-1] == ["Sort runs", "Sort pairs", "Hint", "More"] and ayse.rack.button("🃏")

    await ayse.tap("🃏")
    await ayse.tap("Yes")
    assert not ayse.rack.button("🃏")


async def test_finish_states_its_points_and_passing_it_up_asks_once_a_hand(bot, ayse):
    await deal(bot, ONE_SHORT, "B4 Y1 Y1 Y3 K5")
    await ayse.tap("Draw")
    assert labels(ayse.rack)[0][-1] == "Finish · 2 pts"
    await ayse.tap("🟡13")
    assert "You could finish for 2 points" in ayse.rack.text
    await ayse.tap("Yes")

    await ayse.tap("Draw")
    assert ayse.rack.button("Finish")
    await ayse.tap(tiles_on(ayse.rack)[-1])
    assert len(tiles_on(ayse.rack)) == 14


async def test_an_okey_finish_costs_the_others_four(bot, ayse):
    await deal(bot, ONE_SHORT.replace("Y13", "B4"), "R5")
    await ayse.tap("Draw")
    await ayse.tap("Finish · 4 pts")
    assert "You finished!" in ayse.rack.text and bot.table.match.scores == (20, 16, 16, 16)

    await bot.skip(3600)
    assert ayse.rack.button("Continue"), "Alone, a result stays up for as long as one likes"


async def test_a_draw_that_forfeits_showing_asks_and_show_outlives_other_moves(bot, ayse):
    await deal(bot, LOOSE.replace("K2", "R4"))
    first_sight = ayse.rack
    await ayse.tap("Draw")
    assert "still show the indicator" in ayse.rack.text and len(tiles_on(ayse.rack)) == 14

    await ayse.tap("Show", first_sight)
    assert bot.table.match.scores == (20, 18, 18, 18)
    await ayse.tap("Draw")
    assert len(tiles_on(ayse.rack)) == 15


async def test_showing_the_indicator_can_end_the_match(telegram, bot):
    ayse = await telegram.member("Ayşe")
    await ayse.command("start 2", private=True)
    await deal(bot, LOOSE.replace("K2", "R4"))
    await ayse.tap("Show")
    assert "You won the match" in ayse.rack.text and "Ayşe: showed the indicator" in ayse.rack.text
    assert "Nobody finished" not in ayse.rack.text


async def test_each_order_has_a_button_and_is_remembered(bot, ayse):
    await deal(bot, LOOSE)
    assert await ayse.tap("Sort pairs") == "Sorted into pairs"
    for order in "colour", "number":
        await ayse.tap("More")
        assert await ayse.tap(f"By {order}") == f"Sorted by {order}"
    by_number = [key.label for key in tiles_on(ayse.rack)]
    numbers = [int(label.lstrip("❤️🟡⬛🔷")) for label in by_number]
    assert numbers == sorted(numbers)

    await bot.restart()
    assert [key.label for key in tiles_on(ayse.rack)] == by_number


async def test_a_hint_names_the_move_and_what_would_help_and_marks_the_picture(bot, ayse):
    bot.render = render
    await deal(bot, ONE_SHORT, "Y2")
    await ayse.tap("Draw")
    plain = ayse.rack.photo
    await ayse.tap("Hint")
    (hint,) = [line for line in ayse.rack.text.splitlines() if line.startswith("💡")]
    assert (
        hint.startswith("💡 Discard 🟡") and "you lack 1 tile" in hint and "🔷4" in hint and "unseen" in hint
    )
    assert ayse.rack.photo != plain


async def test_hints_can_be_turned_off(telegram):
    can = await telegram.member("Can")
    await can.command("start no hints", private=True)
    assert labels(can.rack)[-1] == ["Sort runs", "Sort pairs", "More"]


async def test_tips_stop_after_the_first_hand(bot, ayse):
    await deal(bot, ONE_SHORT, "B4")
    assert "🎓" in ayse.rack.text
    await ayse.tap("Draw")
    await ayse.tap("Finish")
    await ayse.tap("Continue")
    assert tiles_on(ayse.rack) and "🎓" not in ayse.rack.text


async def test_more_leads_to_discards_rules_and_leaving(bot, ayse):
    await ayse.tap("More")
    assert "Discards so far" in ayse.rack.text
    await ayse.tap("Rules")
    assert "The goal" in ayse.rack.text
    await ayse.tap("▶")
    await ayse.tap("Back")
    await ayse.take_turn()
    await ayse.tap("More")
    await ayse.tap("Leave")
    assert "The match ends, and it counts as your loss" in ayse.rack.text
    await ayse.tap("Yes")
    assert not bot.tables and ayse.rack.button("Rematch")


async def test_a_rack_is_not_sent_again_within_a_minute_of_a_tap(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="2 seats")
    await bot.stack_the_deal(f"{LOOSE} Y9")
    await can.tap("Sort")
    quiet = can.rack.id
    await bot.skip(40)
    await ayse.take_turn()
    await bot.skip(15)
    assert can.rack.button("Draw") and can.rack.id == quiet
    await bot.skip(6)
    assert can.rack.button("Draw") and can.rack.id > quiet

    await bot.skip(45)
    away = ayse.rack.id
    await can.take_turn()
    assert ayse.rack.button("Draw") and ayse.rack.id > away
    assert len([post for post in ayse.private if post.photo]) == 1


async def test_a_result_waits_for_every_continue_or_twenty_seconds(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    for _ in range(2):
        await bot.stack_the_deal(f"{ONE_SHORT} B4")
        await ayse.tap("Finish")
        await ayse.tap("Continue")
        assert "Ayşe finished!" in can.rack.text and "Ayşe finished!" in telegram.board.text
        await (can.tap("Continue") if bot.table.match.number == 2 else bot.skip(20))
        assert tiles_on(ayse.rack) and tiles_on(can.rack)


@pytest.mark.parametrize(
    ("rack", "top", "before", "label"),
    [
        (LOOSE, "R5", ("Draw", "🃏"), "Yes"),
        (ONE_SHORT, "B4", ("Draw",), "Finish"),
        (LOOSE.replace("K2", "R4"), "", (), "Show"),
        (LOOSE, "", ("More", "Leave"), "No"),
        (LOOSE, "Y9", (), "Draw"),
        (LOOSE, "Y9", ("Draw",), "🟡9"),
        (LOOSE, "", (), "More"),
    ],
)
async def test_a_doubled_tap_does_no_more_than_one(bot, ayse, rack, top, before, label):
    await deal(bot, rack, top)
    for step in before:
        await ayse.tap(step)
    spot = Press.read(ayse.rack.button(label).data).spot
    await ayse.tap(label)
    table, screen = bot.table, ayse.rack
    under = [key for key in screen.buttons if spot.covers(Press.read(key.data).spot)]
    for key in under:
        await ayse.press(screen, key, doubled=True)
    await bot.settle()
    assert under and (bot.table, ayse.rack) == (table, screen)


async def test_finish_asks_before_it_forfeits_the_indicator(bot, ayse):
    await bot.stack_the_deal(f"{ONE_SHORT} B4".replace("R1", "R4"))
    await ayse.tap("Finish")
    assert "still show the indicator" in ayse.rack.text and bot.table.turn
    await ayse.tap("Yes, finish")
    assert "You finished!" in ayse.rack.text


async def test_someone_who_holds_an_okey_is_asked_whether_they_are_going_for_it(bot, ayse):
    await ayse.command("dil tr", private=True)
    await deal(bot, ONE_SHORT, "R5")
    await ayse.tap("Taş çek")
    await ayse.tap("🟡13")
    assert "Bitmeyip okeye mi dönüyorsun?" in ayse.rack.text and ayse.rack.button("Evet, 🟡13 at")


async def test_a_rack_that_can_finish_is_shown_in_its_finishing_groups(bot, ayse):
    await deal(bot, "R1 R1 Y3 Y3 K6 K6 B8 B8 R9 R9 K11 K11 Y13 Y12", "Y13")
    await ayse.tap("Draw")
    *paired, aside = [key.label for key in tiles_on(ayse.rack)]
    assert paired[::2] == paired[1::2] and aside == "🟡12"


async def test_more_stays_open_while_others_move_and_says_when_the_turn_has_come(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal(f"{LOOSE} Y9")
    await can.tap("More")
    await ayse.take_turn()
    assert "Discards so far" in can.rack.text and "It is your turn" in can.rack.text


@pytest.mark.parametrize("keep_order", [False, True])
async def test_a_rack_stays_as_it_was_across_a_restart(bot, ayse, keep_order):
    if keep_order:
        await ayse.tap("More")
        await ayse.tap("Keep order")
    await deal(bot, LOOSE, "Y1 K5 B9 Y5")
    for _ in range(4):
        before = labels(ayse.rack)[1:4]
        await ayse.tap("Draw")
        await ayse.tap(next(key for key in tiles_on(ayse.rack)[3:] if key.label != "🃏"))
        after = labels(ayse.rack)[1:4]
        assert not keep_order or sum(a != b for a, b in zip(chain(*before), chain(*after), strict=True)) <= 1
        await bot.restart()
        assert labels(ayse.rack)[1:4] == after


async def test_the_goal_is_the_first_tip_and_tips_end_with_a_single_hand(telegram, bot):
    can = await telegram.member("Can")
    await can.command("start single", private=True)
    assert "Get all 14 tiles" in can.rack.text
    await can.play()
    await can.tap("Rematch")
    assert tiles_on(can.rack) and "🎓" not in can.rack.text


async def test_a_move_that_a_computer_made_for_someone_is_not_told_as_theirs(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal(f"{LOOSE} Y9")
    await bot.skip(121)
    assert all("🤖 for Ayşe: discarded" in post.text for post in (ayse.rack, can.rack, telegram.board))

    await bot.stack_the_deal(f"{ONE_SHORT} B4")
    await ayse.command("leave")
    await ayse.tap("Join again")
    assert all("A computer finished for Ayşe" in post.text for post in (ayse.rack, telegram.board))
    await ayse.command("stats", private=True)
    assert ayse.sees("Matches won: 0") and not ayse.sees("Hands won")


async def test_the_plus_stays_on_the_drawn_tile_when_a_finish_sets_another_aside(bot, ayse):
    await deal(bot, ONE_SHORT, "B4")
    racks, sketch = [], bot.render
    bot.render = lambda picture: racks.append(picture.rack) or sketch(picture)
    await ayse.tap("Draw")
    assert (str(racks[-1].taken), str(racks[-1].newest)) == ("Y13", "B4")


async def test_a_latecomer_is_not_credited_with_the_computers_moves(telegram, bot):
    (ayse,) = await telegram.seat("Ayşe")
    await bot.stack_the_deal(f"{LOOSE} Y9")
    await ayse.take_turn()
    can = await telegram.member("Can")
    await can.tap("Sit", telegram.board)
    assert "🤖 for Can: " in ayse.rack.text and "\nCan: " not in ayse.rack.text
