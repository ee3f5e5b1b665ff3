"""People who dawdle, leave, come back, crowd in, or try what is not theirs."""

import asyncio

from bot.core.tables.table import Presence
from tests.support.people import TelegramRoom, tiles_on
from tests.support.racks import STARTING

DAY = 24 * 3600


async def test_two_missed_turns_bring_the_autopilot_and_any_tap_ends_it(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    await bot.skip(110)
    assert bot.table.turn[1] == 0, "A first turn has twice the time"
    await bot.skip(10)
    assert ayse.sees("Your time ran out")
    await can.take_turn()
    await bot.skip(60)
    assert ayse.sees("You are on autopilot") and "🤖 Ayşe" in room.board.text

    await can.take_turn()
    assert can.rack.button("Draw"), "The autopilot does not wait"
    await ayse.tap("Sort")
    await can.take_turn()
    assert ayse.rack.button("Draw") and "🤖 Ayşe" not in room.board.text


async def test_a_leaver_comes_back_to_the_same_tiles_and_score(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    tiles, match = tiles_on(can.rack), bot.table.match
    await can.command("leave")
    assert not tiles_on(can.rack) and "🤖 Can" in room.board.text

    await can.tap("Join again")
    assert tiles_on(can.rack) == tiles and bot.table.match == match
    await ayse.command("leave")
    await can.confirm("leave", private=True)
    assert not bot.tables and "Everyone has left" in room.board.text


async def test_with_nobody_present_the_table_pauses_and_closes_after_a_day(telegram, bot):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    for _ in range(4):
        await bot.skip(120)
    paused = bot.table.match
    assert "Paused" in telegram.board.text
    await bot.skip(DAY - 600)
    assert bot.table.match == paused

    await bot.skip(200)
    assert "nobody came back" in telegram.board.text
    await ayse.command("start")
    assert bot.table.in_lobby


async def test_a_table_with_no_clock_waits_a_week(telegram, bot):
    await telegram.seat("Ayşe", "Can", rules="no clock")
    await bot.skip(7 * DAY - 60)
    assert bot.table.in_play
    await bot.skip(61)
    assert not bot.tables


async def test_a_lobby_passes_to_the_next_host_and_expires_when_idle(room, bot):
    ayse, can = await room.seat("Ayşe", "Can", deal=False)
    assert "Only the host can do that." in await can.tap("Start", room.board)
    assert "Only the host can do that." in await can.tap("Settings", room.board)
    await ayse.tap("Leave", room.board)
    assert "Can 👑" in room.board.text

    await bot.skip(14 * 60)
    assert bot.table.in_lobby
    await bot.skip(61)
    assert not bot.tables and can.sees("Nobody touched it")
    await ayse.tap("New table", room.board)
    assert "Ayşe 👑" in room.board.text


async def test_an_admin_picks_among_several_tables(telegram, bot):
    admin = await telegram.member("Muhtar", admin=True)
    (ayse,), _ = await telegram.seat("Ayşe"), await telegram.seat("Can")
    await admin.command("stop")
    question = telegram.posts[-1]
    assert "Only the host" in await ayse.tap("Stop table 2", question)
    await admin.tap("Stop table 2", question)
    await admin.tap("Yes", telegram.posts[-1])
    assert bot.table.players == (bot.table.host,) and tiles_on(ayse.rack)


async def test_forged_buttons_act_for_nobody_else_and_show_nothing(room, bot):
    ayse, can = await room.seat("Ayşe", "Can")
    stranger = await room.member("Yabancı")
    await bot.stack_the_deal(STARTING)
    match, discard = bot.table.match, tiles_on(ayse.rack)[0].data

    assert await can.forge(can.rack, discard) == "It is not your turn yet."
    for forger in can, stranger, ayse:
        assert "no seat" in await forger.forge(room.board, discard)
    for junk in "", "1|r|drop", "9|r|draw|x|1|1||00", discard.replace("|r|", "|b|"), "1|n|hand||0|0|x.1|00":
        assert await stranger.forge(room.board, junk or "?")
    assert "no seat" in await stranger.tap("My rack", room.board)
    assert bot.table.match == match and stranger.rack is None and not tiles_on(room.board)


async def test_a_lobbys_button_is_no_use_in_another_group(telegram, bot):
    await telegram.seat("Ayşe", deal=False)
    elsewhere = TelegramRoom(telegram.api, bot)
    (outsider,) = await elsewhere.seat("Yabancı", deal=False)
    await outsider.tap("Leave", elsewhere.board)
    assert "you are not in" in await outsider.forge(elsewhere.board, telegram.board.button("Join").data)
    assert len(bot.table.players) == 1


async def test_five_join_at_once_and_three_get_seats(telegram, bot):
    await telegram.seat("Ayşe", deal=False)
    crowd = [await telegram.member(f"Misafir {number}") for number in range(5)]
    answers = await asyncio.gather(*(guest.join() for guest in crowd))
    assert sum("No seat is free" in answer for answer in answers) == 2
    assert len(set(bot.table.players)) == 4


async def test_anonymous_admins_and_channels_are_never_seated(telegram, bot):
    ayse = await telegram.member("Ayşe")
    for disguise in "admin", "channel":
        await ayse.command("start", disguise=disguise)
    assert not bot.tables and len(telegram.posts) == 2

    await telegram.seat("Can")
    await ayse.command("stop", disguise="channel")
    assert bot.tables
    await ayse.command("stop", disguise="admin")
    await ayse.tap("Yes", telegram.posts[-1])
    assert bot.tables, "Who tapped is known, and she is no admin"
    await (await telegram.member("Muhtar", admin=True)).tap("Yes", telegram.posts[-1])
    assert not bot.tables


async def test_an_edited_command_does_not_run_again(telegram, bot):
    ayse = await telegram.member("Ayşe")
    typed = ayse.user.type("/okey help")
    ayse.user.edit(typed, "/okey start")
    await telegram.heard()
    assert ayse.sees("Commands") and not bot.tables


async def test_joining_friends_parks_a_solo_game(room, bot):
    can = await room.member("Can")
    await can.command("start", private=True)
    solo = bot.table
    (ayse,) = await room.seat("Ayşe", deal=False)
    await can.join()
    assert can.sees("Your game is waiting")
    await can.command("start", private=True)
    assert can.sees("already have a seat") and can.rack.button("Leave")

    await ayse.command("stop")
    await can.command("start", private=True)
    assert bot.table.match == solo.match and tiles_on(can.rack)
    assert bot.table.seats[0].presence is Presence.HERE


async def test_a_forgotten_person_is_erased_and_others_histories_stay_whole(room, bot):
    ayse, zuleyha = await room.seat("Ayşe", "Züleyha", rules="single=on")
    await bot.stack_the_deal("R1 R2 R3 Y7 K7 B7 K9 K10 K11 K12 B1 B2 B3 B4 Y13")
    await ayse.tap("Finish")
    await zuleyha.tap("Rematch", room.board)
    await zuleyha.command("forget", private=True)
    await zuleyha.tap("No", zuleyha.private[-1])
    assert bot.tables

    await zuleyha.command("forget", private=True)
    await zuleyha.tap("Yes", zuleyha.private[-1])
    assert zuleyha.sees("are erased") and not bot.tables
    stored = b"".join(file.read_bytes() for file in bot.folder.iterdir())
    assert "Ayşe".encode() in stored
    assert "Züleyha".encode() not in stored and str(zuleyha.user.id).encode() not in stored

    await ayse.command("history", private=True)
    assert "1st" in ayse.private[-1].text and "Former player" in ayse.private[-1].text
    await zuleyha.command("stats", private=True)
    assert zuleyha.sees("Matches won: 0 of 0")
