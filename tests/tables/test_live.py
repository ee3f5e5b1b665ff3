"""The live tables by themselves: one writer, listeners, faults and rest."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.core import computer
from bot.core.computer import Level, levels
from bot.core.rules.game import GameName, Refused
from bot.core.store.database import FILENAME, StoreError
from bot.core.tables import computers, lobby, rest, seating, timing, turns
from bot.core.tables.gate import Applicant
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure
from bot.core.tables.timing import DAY, LINGER
from tests.support.tables import OTHER_GROUP


def slow_disk(core, monkeypatch):
    """Saves wait for the event given second, having set the first."""
    saving, may_finish, save = asyncio.Event(), asyncio.Event(), core.snapshots.save

    async def held(*row):
        saving.set()
        await may_finish.wait()
        await save(*row)

    monkeypatch.setattr(core.snapshots, "save", held)
    return saving, may_finish


async def test_a_whole_match_from_lobby_to_rematch_needs_no_chat(core):
    id = await core.lobby(1, 2, 3, partners=True, points=4)
    await core.admission.start(id, 1)
    await core.admission.sit(id, Applicant(4))
    ended = await core.play_out(id)
    assert ended.closure is Closure.FINISHED
    careers = [await core.archive.careers(player) for player in (1, 2, 3, 4)]
    assert [each[GameName.CLASSIC].matches for each in careers[:3]] == [1, 1, 1] and not careers[3]

    again = await core.rematch(id, 3)
    await core.admission.join(again.id, Applicant(2))
    await core.admission.join(again.id, Applicant(1))
    await core.admission.join(again.id, Applicant(4))
    dealt = await core.admission.start(again.id, 3)
    assert dealt.rules == ended.rules and [seat.player for seat in dealt.seats] == [1, 2, 3, 4]


async def test_joining_in_two_chats_at_once_gives_one_seat(core, monkeypatch):
    ids = await core.lobby(1), await core.lobby(2, venue=OTHER_GROUP)
    saving, may_finish = slow_disk(core, monkeypatch)
    first = asyncio.create_task(core.admission.join(ids[0], Applicant(3)))
    await saving.wait()
    with pytest.raises(Refused, match=Denied.SEATED_ELSEWHERE):
        await asyncio.wait_for(core.act(ids[1], lobby.join, 3), 5)
    may_finish.set()
    await first
    assert [table.players for table in core.tables] == [(1, 3), (2,)]


@pytest.mark.parametrize("tap_first", [True, False])
async def test_a_tap_that_meets_the_timeout_makes_one_move(core, monkeypatch, tap_first):
    id = await core.match(1, 2, seats=2, showing=False)
    await core.clock.skip(119)
    table = await core.tables.get(id)
    move = computer.simple_move(table.match.seat_view(table.match.mover))
    saving, may_finish = slow_disk(core, monkeypatch)

    def tap():
        return asyncio.create_task(core.act(id, turns.play, table.awaited, move, table.turn))

    tapped = tap() if tap_first else core.clock.jump(1)
    await saving.wait()
    tapped = core.clock.jump(1) or tapped if tap_first else tap()
    await asyncio.sleep(0.01)
    may_finish.set()
    (outcome,) = await asyncio.gather(tapped, return_exceptions=True)
    await core.clock.drain()

    after = await core.tables.get(id)
    seat = after.seats[table.match.mover]
    assert len(after.match.hand.events) == 1
    assert (seat.own_turns, seat.missed) == ((1, 0) if tap_first else (0, 1))
    assert tap_first or outcome.reason is Denied.TIME_RAN_OUT


async def test_a_listeners_fault_is_retried_and_harms_nothing_else(core, caplog):
    faulty, sound = core.listeners
    id = await core.lobby(1)
    told, faulty.failures = faulty.changes[-1][1], 3
    await core.admission.join(id, Applicant(2))
    table = await core.admission.join(id, Applicant(3))
    assert sound.changes[-1][1] is table and len(faulty.changes) == 1 and "listener failed" in caplog.text

    await core.clock.skip(2 * rest.RETRY_AFTER)
    assert faulty.changes[1:] == [(told, table)] and len(sound.changes) == 3


async def test_a_change_that_cannot_be_saved_is_not_made_or_told(core):
    id = await core.lobby(1)
    await core.database.run(
        "CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    with pytest.raises(StoreError):
        await core.admission.join(id, Applicant(2))
    assert (await core.tables.get(id)).players == (1,) and len(core.listeners[0].changes) == 1
    assert await core.tables.seating(2) is None


async def dead(view, level):
    raise OSError


async def frozen(view, level):
    await asyncio.Future()


async def confused(view, level):
    return replace(computer.simple_move(view), act=None)


@pytest.mark.parametrize("think", [dead, frozen, confused])
async def test_a_simple_move_stands_in_for_a_worker_that_cannot_answer(core, monkeypatch, think):
    monkeypatch.setattr(computers, "THINKING_LIMIT", 0.001)
    core.think = think
    table = await core.play_hand(await core.match(1))
    assert table.progress.hands_ended == 1 and table.in_play


async def test_computers_think_at_a_quicker_level_while_many_tables_wait(core, monkeypatch):
    monkeypatch.setattr(levels, "_MOST_WAITING", {Level.HARD: 0, Level.NORMAL: 1})
    asked, all_asked, may_answer = [], asyncio.Event(), asyncio.Event()

    async def think(view, level):
        asked.append(level)
        if len(asked) == 3:
            all_asked.set()
        await may_answer.wait()
        return computer.simple_move(view)

    ids = [await core.match(host, level=Level.HARD) for host in (1, 2, 3)]
    core.think = think
    for id in ids:
        turn = (table := await core.tables.get(id)).turn
        while table.turn == turn:
            move = computer.simple_move(table.match.seat_view(table.match.mover))
            table = await core.act(id, turns.play, table.awaited, move, turn)
    passing = asyncio.create_task(core.clock.skip(2))
    await all_asked.wait()
    assert asked == [Level.HARD, Level.NORMAL, Level.EASY]
    may_answer.set()
    await passing
    for id in ids:
        await core.until_awaited(id)
    await core.take_turn(ids[0])
    assert asked[-1] is Level.HARD


async def test_a_step_that_raises_ends_no_match(core, monkeypatch, caplog):
    id = await core.lobby(1, 2)
    with pytest.raises(ZeroDivisionError):
        await core.tables.change(id, lambda table: 1 / 0)
    await core.admission.start(id, 1)
    await core.act(id, seating.leave, (await core.until_awaited(id)).awaited)
    with monkeypatch.context() as patch:
        patch.setattr(turns, "play_for_mover", lambda *_: 1 / 0)
        await core.clock.skip(12)
    assert "will try again" in caplog.text
    assert (await core.play_hand(id)).progress.hands_ended == 1


@pytest.mark.parametrize("trouble", ["locked", "suspended"])
async def test_the_bots_own_trouble_past_a_deadline_costs_no_turn(core, trouble):
    id = await core.match(1, 2, seats=2)
    await core.clock.skip(119)
    if trouble == "locked":
        await core.database.run("PRAGMA busy_timeout = 0")
        with closing(sqlite3.connect(core.folder / FILENAME, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await core.clock.skip(20)
    else:
        core.reach.beat()
        core.clock.jump(20)
    for _ in range(100):
        core.reach.beat()
        await core.clock.skip(1)
    assert (await core.tables.get(id)).turn.number == 0
    for _ in range(25):
        core.reach.beat()
        await core.clock.skip(1)
    assert sum(seat.missed for seat in (await core.tables.get(id)).seats) == 1


async def test_a_clock_set_back_holds_no_turn_up(core):
    id = await core.match(1, 2, seats=2)
    await core.clock.skip(2)
    await core.restart(down_for=-DAY)
    await core.clock.skip(125)
    table = await core.tables.get(id)
    assert table.turn.number == 1 and table.active_at <= core.clock.time


async def test_a_table_that_rested_while_the_clock_was_set_back_wakes_idle(core):
    id = await core.match(1)
    await core.clock.skip(rest.REST_AFTER + 1)
    await core.restart(down_for=-DAY)
    await core.clock.skip(timing.IDLE_AFTER + 1)
    assert timing.idle(await core.tables.get(id), core.clock.time)


async def test_an_idle_table_rests_on_disk_and_wakes_when_touched(core):
    id = await core.match(1)
    before = await core.tables.get(id)
    await core.clock.skip(rest.REST_AFTER + 1)
    assert not list(core.tables)
    await core.restart()
    assert not list(core.tables) and await core.tables.count_resting() == 1

    assert (await core.tables.seating(1)).match == before.match and not await core.tables.count_resting()
    await core.take_turn(id)
    await core.restart()
    assert [table.id for table in core.tables] == [id]


async def test_a_seat_at_a_resting_table_still_counts(core):
    await core.match(1, 2, clock=None)
    await core.clock.skip(DAY)
    assert not list(core.tables)
    with pytest.raises(Refused, match=Denied.SEATED_ELSEWHERE):
        await core.lobby(2, venue=OTHER_GROUP)


async def test_a_resting_table_wakes_to_close_but_not_for_the_time_that_the_bot_was_down(core):
    id = await core.match(1)
    await core.take_turn(id)
    await core.clock.skip(DAY)
    await core.restart(down_for=30 * DAY)
    await core.clock.skip(4 * DAY)
    await core.restart()
    await core.clock.skip(3 * DAY - 60)
    assert await core.archive.match(id) is None, "The date may have been wrong, so the week begins again"
    await core.clock.skip(61)
    assert (await core.archive.match(id)).result.closure == Closure.IDLE


async def test_a_start_with_the_date_months_ahead_closes_no_match(core):
    id = await core.match(1)
    await core.take_turn(id)
    await core.clock.skip(DAY)
    await core.restart(down_for=90 * DAY)
    await core.clock.skip(DAY)
    await core.restart(down_for=-90 * DAY)
    await core.clock.skip(DAY)
    assert (await core.tables.get(id)).in_play


async def test_a_result_is_dated_by_the_system_clock_as_it_is_now(core):
    id = await core.match(1)
    await core.take_turn(id)
    core.clock.step = -90 * DAY
    await core.tables.change(id, lambda table: table.closed(Closure.STOPPED))
    assert (await core.archive.match(id)).result.ended_at == core.clock.time - 90 * DAY
    await core.clock.skip(LINGER)
    assert await core.tables.get(id) is None and not await core.database.run("SELECT * FROM resting_people")


async def test_nothing_is_kept_of_a_game_in_which_nobody_moved(core):
    await core.act(await core.match(1), seating.leave, 1)
    await core.clock.skip(LINGER)
    for kept in "tables", "matches", "match_seats", "hands", "careers":
        assert not await core.database.run(f"SELECT * FROM {kept}")


async def test_an_upgrade_leaves_format_1s_idle_tables_on_disk(core):
    await core.stop()
    shutil.copy(Path(__file__).parents[1] / "scenarios" / "releases" / "1.sqlite3", core.folder / FILENAME)
    with closing(sqlite3.connect(core.folder / FILENAME)) as database, database:
        database.execute("""UPDATE tables SET snapshot = replace(snapshot, '"here"', '"away"')""")
    await core.start()
    assert not any(table.in_play for table in core.tables)
    assert (await core.tables.seating(1)).paused
