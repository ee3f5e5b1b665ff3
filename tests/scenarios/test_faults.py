"""Platforms and disks that misbehave. Play goes on where it can, and nobody is left in the dark."""

import sqlite3
from contextlib import closing

import pytest

from bot.core.store.database import FILENAME
from tests.support.bot import until
from tests.support.people import TelegramRoom, play_out, tiles_on
from tests.support.racks import STARTING
from tests.support.telegram.standin import Fault, flood


async def two_seated(room):
    """Ayşe is to discard, and Can plays next."""
    players = await room.seat("Ayşe", "Can")
    await room.bot.stack_the_deal(STARTING)
    return players


async def test_a_player_who_blocks_the_bot_is_played_for_and_told_how_to_return(telegram, bot):
    ayse, can = await two_seated(telegram)
    can.user.block()
    await telegram.heard()
    await ayse.take_turn()
    await bot.skip(1)
    assert ayse.rack.button("Draw") and "Can: I cannot reach you" in telegram.board.text

    can.user.follow(await can.tap("My rack", telegram.board))
    await telegram.heard()
    await ayse.take_turn()
    assert can.rack.button("Draw") and "cannot reach" not in telegram.board.text


async def test_dms_closed_in_mid_hand_and_expired_whispers_lead_to_my_rack(discord, bot):
    ayse, can = await two_seated(discord)
    can.user.close_dms()
    await discord.rig.expire_interactions()
    for _ in range(2):
        await bot.skip(31)
        await ayse.take_turn()
        await bot.skip(30)
        (nudge,) = [post for post in discord.posts if post.pings == (can.user.id,)]
        await can.tap("My rack", nudge)
        assert can.rack.ephemeral
        await can.take_turn()
        await discord.rig.expire_interactions()
    assert bot.table.seats[1].own_turns == 2


async def test_discord_messages_are_replaced_before_they_are_an_hour_old(discord, bot):
    ayse, _ = await discord.seat("Ayşe", "Can", rules="clock=off")
    await bot.stack_the_deal(STARTING)
    board, rack = discord.board, ayse.rack
    await bot.skip(56 * 60)
    await ayse.take_turn()
    assert [post.id > board.id for post in discord.posts] == [True] and ayse.rack.id > rack.id


async def test_deleted_messages_come_back(room, bot):
    ayse, can = await two_seated(room)
    await can.tap("Sort")
    room.delete(room.board)
    room.delete(can.rack)
    await ayse.take_turn()
    assert "Can is playing" in room.board.text and can.rack.button("Draw")

    room.delete(can.rack)
    await can.command("rack")
    assert can.rack.button("Draw")


async def test_when_the_bot_is_removed_the_match_goes_on_in_private_and_a_lobby_closes(room, bot):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on")
    (deniz,) = await room.seat("Deniz", deal=False)
    room.remove_bot()
    await room.heard()
    assert "the match goes on here" in ayse.rack.text and "no longer write in its group" in deniz.rack.text
    await play_out(ayse, can)
    assert not bot.tables


async def test_without_the_right_to_send_pictures_the_table_is_text(room):
    ayse, can = await two_seated(room)
    room.forbid_pictures()
    await ayse.take_turn()
    (board,) = room.posts
    assert not board.photo and "Can is playing" in board.text and "Indicator ❤️4" in board.text
    assert "An admin can allow them" in board.text
    assert board.button("My rack") and can.rack.button("Draw")


@pytest.mark.logs_errors
async def test_while_no_picture_can_be_drawn_the_hand_is_played_in_words(room, monkeypatch):
    def out_of_memory(picture):
        raise MemoryError

    ayse, can = await two_seated(room)
    with monkeypatch.context() as patch:
        patch.setattr(room.bot, "render", out_of_memory)
        await ayse.take_turn()
        (board,), rack = room.posts, can.private[-1]
        assert not board.photo and "Can is playing" in board.text and "admin" not in board.text
        assert not rack.photo and "Your rack:" in rack.text and "Indicator ❤️4" in rack.text

    await can.tap("Draw", rack)
    assert can.rack == can.private[-1] and can.rack.button("Pick a tile")
    await can.take_turn()
    assert room.posts == [room.board] and not can.sees("Your rack:")


async def test_a_closed_topic_does_not_stop_the_match(telegram, bot):
    telegram.topic = telegram.group.new_topic()
    ayse, can = await two_seated(telegram)
    telegram.group.close_topic(telegram.topic)
    telegram.delete(telegram.board)
    await ayse.take_turn()
    assert "the match goes on here" in can.rack.text and can.rack.button("Draw")

    telegram.group.topics[telegram.topic] = "open"
    await can.command("table")
    assert "Can is playing" in telegram.board.text and "goes on here" not in can.rack.text


async def test_an_archived_thread_gets_a_new_table_message(discord):
    discord.channel = discord.rig.thread()
    ayse, _ = await two_seated(discord)
    old = discord.board
    discord.rig.fail("PATCH", f"/channels/{discord.channel.id}/messages/{old.id}", 400, 50083, times=None)
    await ayse.take_turn()
    assert discord.board.id > old.id and "Can is playing" in discord.board.text


async def test_a_group_that_becomes_a_supergroup_keeps_its_table(telegram, bot):
    ayse, can = await two_seated(telegram)
    telegram.group = telegram.group.migrate()
    await telegram.heard()
    await bot.restart()
    await ayse.take_turn()
    assert ["Can is playing" in post.text for post in telegram.posts] == [True]
    assert "start=" in await can.tap("My rack", telegram.board)


@pytest.mark.parametrize("fault", [*Fault, flood(5)], ids=str)
async def test_a_failed_call_heals_by_sending_the_current_screen(telegram, bot, fault):
    ayse, can = await two_seated(telegram)
    await can.tap("Sort")
    for chat in telegram.group, ayse.user.chat, can.user.chat:
        telegram.api.fail(fault, chat=chat)
    await ayse.take_turn()
    await bot.skip(6)
    assert len(tiles_on(ayse.rack)) == 14 and can.rack.button("Draw")
    assert "Can is playing" in telegram.board.text


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_failed_discord_call_heals_too(discord, bot, status):
    ayse, can = await two_seated(discord)
    await can.tap("Sort")
    discord.rig.fail("PATCH", "/channels/*", status, times=3)
    await ayse.take_turn()
    for _ in range(3):
        await bot.skip(11)
    assert can.rack.button("Draw") and "Can is playing" in discord.board.text


async def test_a_stray_copy_left_by_a_lost_reply_works_and_then_goes(telegram, bot):
    ayse, can = await two_seated(telegram)
    await bot.skip(61)
    telegram.api.fail(Fault.LOST_REPLY, "sendPhoto", chat=can.user.chat)
    await ayse.take_turn()
    await bot.skip(2)
    stray, kept = [post for post in can.private if post.photo]
    await can.tap("Draw", stray)
    assert [post.id for post in can.private if post.photo] == [kept.id] and len(tiles_on(can.rack)) == 15


async def test_a_flood_wait_holds_one_chat_alone_and_costs_no_turn(telegram, bot):
    ayse, can = await two_seated(telegram)
    telegram.api.fail(flood(80), chat=can.user.chat)
    await ayse.take_turn()
    assert "Can is playing" in telegram.board.text and not can.rack.button("Draw")
    calls = len([call for call in telegram.api.calls if call.chat == can.user.id])
    await bot.skip(75)
    assert len([call for call in telegram.api.calls if call.chat == can.user.id]) == calls

    await bot.skip(120)
    assert can.rack.button("Draw") and bot.table.seats[1].missed == 0
    await bot.skip(10)
    assert bot.table.seats[1].missed == 1


async def test_after_a_flood_wait_a_private_chat_is_spared_the_computers_moves(telegram, bot):
    await bot.restart(computer_pause=5)
    ayse = await telegram.member("Ayşe")
    await ayse.command("start", private=True)
    await bot.stack_the_deal(STARTING)
    telegram.api.fail(flood(1), chat=ayse.user.chat)
    await ayse.take_turn()
    await bot.skip(2)
    shown = []
    telegram.api.observers.append(shown.append)
    for _ in range(3):
        await bot.skip(5)
    assert [bool(post.button("Draw")) for post in shown] == [True]


async def test_hammering_leaves_the_groups_budget_to_the_table(telegram, bot):
    await bot.restart(telegram_group_calls_per_minute=20)
    pest, host = await telegram.member("Afacan"), await telegram.member("Ayşe")
    for _ in range(60):
        pest.user.type(f"/okey@{telegram.api.username} help", telegram.group)
    await telegram.heard()
    await host.command("start")
    assert telegram.board.button("Join") and len(telegram.posts) <= 9


async def test_downtime_costs_no_turn(telegram, bot):
    ayse, _ = await two_seated(telegram)
    await bot.skip(100)
    await bot.restart(down_for=2 * 24 * 3600)
    await bot.skip(100)
    assert bot.table.turn[1] == 0 and ayse.rack.button("Pick")
    await bot.skip(51)
    assert bot.table.turn[1] == 1


async def test_a_platforms_outage_costs_no_turn(telegram, bot):
    await two_seated(telegram)
    platform = bot.services.chat.platforms["telegram"]
    telegram.api.fail(Fault.SERVER_ERROR, "getUpdates", times=10**6)
    await until(lambda: not platform.healthy)
    for _ in range(3):
        bot.services.chat.outbox.note_outages()
        bot.clock.jump(200)
    bot.services.chat.outbox.note_outages()
    telegram.api.mend()
    await until(lambda: platform.healthy)
    await bot.skip(60)
    assert bot.table.turn[1] == 0
    await bot.skip(61)
    assert bot.table.turn[1] == 1


@pytest.mark.logs_errors
@pytest.mark.parametrize("trouble", ["locked", "full"])
async def test_a_failed_write_refuses_the_move_and_says_so(telegram, bot, trouble):
    ayse, _ = await two_seated(telegram)
    before = bot.table
    with closing(sqlite3.connect(bot.folder / FILENAME, isolation_level=None)) as other:
        full = "CREATE TRIGGER no_room BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'disk is full'); END"
        other.execute("BEGIN IMMEDIATE" if trouble == "locked" else full)
        assert "could not save" in await ayse.tap("🟡9")
        other.execute("ROLLBACK" if trouble == "locked" else "DROP TRIGGER no_room")
    assert bot.table == before and len(tiles_on(ayse.rack)) == 15

    await bot.restart()
    assert bot.table.match == before.match
    assert await ayse.tap("🟡9") == "" and len(tiles_on(ayse.rack)) == 14


@pytest.mark.logs_errors
async def test_an_unreadable_table_is_set_aside_and_the_rest_play_on(telegram, bot, caplog):
    (deniz,) = await TelegramRoom(telegram.api, bot).seat("Deniz")
    damaged = bot.table.id
    ayse, can = await telegram.seat("Ayşe", "Can", rules="single")
    await bot.database.run("UPDATE tables SET snapshot = substr(snapshot, 1, 700) WHERE id = ?", (damaged,))
    await bot.restart()
    assert damaged in caplog.text and "racks" not in caplog.text and deniz.sees("this table broke")

    await play_out(ayse, can)
    await deniz.command("start")
    assert bot.table.in_lobby


async def test_a_name_damaged_into_bytes_spoils_no_list(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can", rules="single")
    await play_out(ayse, can)
    await bot.database.run("UPDATE accounts SET name = CAST('Can' AS BLOB) WHERE name = 'Can'")
    await bot.restart()
    for command in "club", "top", "season", "stats":
        await ayse.command(command)
        assert "Can" in telegram.posts[-1].text, command
