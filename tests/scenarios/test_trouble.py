"""The bot's own trouble costs nobody a turn or a table."""

import asyncio
from dataclasses import replace

import pytest

from bot.chat.inbound.limits import LOOKED_UP_AT_ONCE
from bot.chat.platform import Address, Command, Person, Place
from bot.chat.screens import classic
from bot.core.tables.timing import GRACE
from tests.support.bot import until
from tests.support.people import tiles_on
from tests.support.racks import STARTING
from tests.support.telegram.standin import Fault, flood


async def can_to_draw(room):
    ayse, can = await room.seat("Ayşe", "Can")
    await room.bot.stack_the_deal(STARTING)
    await ayse.take_turn()
    return ayse, can


async def test_edits_that_fail_after_draw_cost_no_turn(telegram, bot):
    ayse, can = await can_to_draw(telegram)
    await bot.skip(2)
    telegram.api.fail(Fault.BAD_GATEWAY, chat=can.user.chat, times=10**6)
    await can.tap("Draw")
    await bot.skip(120 + GRACE)
    seat = bot.table.seats[1]
    assert ayse.rack.button("Draw") and (seat.missed, seat.covered_turns) == (0, 0)
    telegram.api.mend()
    await bot.skip(31)
    assert "It does not count as missed" in can.rack.text

    await ayse.take_turn()
    await bot.skip(10)
    assert can.rack.button("Draw") and "It does not count as missed" not in can.rack.text


async def test_a_very_long_flood_wait_does_not_hold_the_table(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    telegram.api.fail(flood(3600), chat=can.user.chat)
    for wait in GRACE + 1, 6, 6:
        await ayse.take_turn()
        await bot.skip(wait)
        assert ayse.rack.button("Draw") and "🤖 for Can" in ayse.rack.text
    assert (bot.table.seats[1].missed, bot.table.seats[1].covered_turns) == (0, 0)


async def test_blocking_the_bot_in_mid_turn_earns_no_time(telegram, bot):
    _, can = await can_to_draw(telegram)
    await bot.skip(2)
    can.user.chat.blocked = True
    await can.tap("Draw")
    await bot.skip(100)
    can.user.open()
    await telegram.heard()
    await bot.skip(20)
    assert bot.table.seats[1].missed == 1


async def test_time_lost_to_failing_edits_is_still_owed_after_the_chat_is_shut(telegram, bot):
    _, can = await can_to_draw(telegram)
    await bot.skip(2)
    telegram.api.fail(Fault.BAD_GATEWAY, chat=can.user.chat, times=10**6)
    await can.tap("Draw")
    await bot.skip(60)
    can.user.chat.blocked = True
    telegram.api.mend()
    await bot.skip(40)
    can.user.open()
    await telegram.heard()
    await bot.skip(40)
    assert bot.table.seats[1].missed == 0 and bot.table.awaited == bot.table.seats[1].player


@pytest.mark.logs_errors
async def test_a_screen_that_raises_ends_nothing_and_heals(room, bot, monkeypatch):
    ayse, can = await room.seat("Ayşe", "Can")
    await bot.stack_the_deal(STARTING)
    with monkeypatch.context() as patch:
        patch.setattr(classic, "rack", lambda context, *_: context.words("no-such-phrase"))
        await ayse.tap("🟡9")
        await bot.skip(400)
        assert can.sees("Nothing is lost") and bot.table.turn.number == 1
    await bot.skip(60)
    assert can.rack.button("Draw") and not any(seat.missed for seat in bot.table.seats)


async def test_with_no_worker_the_match_goes_on_and_a_hint_says_so(telegram, bot):
    async def dead(*_):
        raise OSError

    bot.delegate = dead
    await bot.restart()
    ayse, can = await can_to_draw(telegram)
    assert "could not work out a hint" in await can.tap("Hint")
    await can.take_turn()
    assert ayse.rack.button("Draw")


async def test_a_crowd_of_commands_does_not_hold_up_a_turn(telegram, bot):
    await bot.restart(telegram_calls_per_second=30)
    ayse, can = await can_to_draw(telegram)
    await bot.skip(5)
    crowd = [telegram.api.user(f"Meraklı {number}") for number in range(300)]
    helped = []
    for user in crowd:
        user.chat.opened = True
        where = Address("telegram", Place.PRIVATE, str(user.id))
        helped.append(bot.inbox.command(Command(Person("telegram", where.chat, user.name), where, "help")))
    helping = asyncio.gather(*helped)
    await until(lambda: sum(bool(user.chat.posts) for user in crowd) >= 20)
    await can.press(can.rack, "Draw")
    await until(lambda: len(tiles_on(can.rack)) == 15)
    await can.press(can.rack, tiles_on(can.rack)[-1])
    await until(
        lambda: (
            (ayse.rack.button("Draw") and "Ayşe is playing" in telegram.board.text) or bot.clock.jump(0.05)
        )
    )
    assert sum(bool(user.chat.posts) for user in crowd) < 150
    assert not helping.done(), "Or a stop would lose the replies that are still to come"
    await until(lambda: helping.done() or (not bot.clock.busy and bot.clock.jump(0.05)))
    assert all(user.chat.posts for user in crowd)


async def test_a_players_command_does_not_queue_with_a_crowd(telegram, bot):
    _, can = await can_to_draw(telegram)
    for _ in range(LOOKED_UP_AT_ONCE):
        await bot.services.limits.looking_up.acquire()
    await can.command("leave", private=True)
    assert bot.table.alone


async def test_damaged_account_and_venue_rows_keep_nobody_from_playing(telegram, bot):
    _, can = await can_to_draw(telegram)
    await bot.database.run("UPDATE accounts SET sort = 'odd', language = 'xx', chose_language = 1")
    await bot.database.run("UPDATE venues SET rules = '[1', language = 7")
    await bot.database.run("UPDATE racks SET groups = '[[99]]'")
    await bot.restart()
    assert await can.tap("Taş çek") == "" and len(tiles_on(can.rack)) == 15
    await (await telegram.member("Deniz")).command("start")
    assert len(bot.tables) == 2


async def test_a_start_that_crosses_the_refusal_of_an_earlier_send_still_counts(telegram, bot, monkeypatch):
    await telegram.seat("Ayşe", deal=False)
    can = await telegram.member("Can", opened=False)
    platform = bot.services.chat.platforms["telegram"]
    send, refused, opened = platform.send, asyncio.Event(), asyncio.Event()

    async def slow_to_be_refused(to, message):
        try:
            return await send(to, message)
        except Exception:
            refused.set()
            await opened.wait()
            raise

    monkeypatch.setattr(platform, "send", slow_to_be_refused)
    await can.press(telegram.board, "Join")
    await refused.wait()
    bot.clock.jump(0.005)
    can.user.chat.opened = True
    await bot.inbox.opened(Person("telegram", str(can.user.id), "Can", "en"))
    opened.set()
    await bot.settle()
    assert can.rack and "⏳" not in telegram.board.text


async def test_two_changes_at_once_both_count(telegram, bot):
    ayse = await telegram.member("Ayşe")
    person = Person("telegram", str(ayse.user.id), "Ayşe", "en")
    private, group = (
        Address("telegram", Place.PRIVATE, person.id),
        Address("telegram", Place.GROUP, str(telegram.group.id)),
    )

    async def at_once(*commands):
        await asyncio.gather(*(bot.inbox.command(command) for command in commands))
        await bot.settle()
        await bot.restart()

    await at_once(
        Command(person, private, "language tr"), Command(replace(person, name="Ayşecik"), private, "stats")
    )
    assert await bot.database.run("SELECT name, language FROM accounts") == [("Ayşecik", "tr")]

    await at_once(Command(person, group, "settings 10"), Command(person, group, "settings hard"))
    await ayse.command("start")
    await at_once(Command(person, group, "settings stacked"), Command(person, group, "settings 30 s"))
    rules = bot.table.rules
    assert (rules.options.points, rules.level, rules.options.stacked, rules.clock) == (10, "hard", True, 30)


async def test_a_place_in_the_queue_that_is_given_up_while_it_is_stored_is_no_error(
    telegram, bot, monkeypatch
):
    await telegram.seat("Ayşe", "Can", rules="2 seats")
    deniz, admission = await telegram.member("Deniz"), bot.services.admission
    enqueue = admission.enqueue

    async def enqueue_and_leave(venue, who):
        await enqueue(venue, who)
        await admission.stop_waiting(who.player)

    monkeypatch.setattr(admission, "enqueue", enqueue_and_leave)
    assert await deniz.tap("Queue", telegram.board) == deniz.words("stale")
