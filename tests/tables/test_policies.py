"""Tables that are seated whole, for a tournament or a daily deal."""

import pytest

from bot.core.computer import Level, simple_move
from bot.core.rules import games
from bot.core.rules.game import Refused
from bot.core.rules.games import ClassicOptions
from bot.core.tables import lobby, seating, stopping, timing, turns
from bot.core.tables.gate import Applicant
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.policy import Event, Policy
from bot.core.tables.reach import Unseen
from bot.core.tables.table import Closure, Presence, Seat
from tests.support.tables import GROUP, PRIVATE

RULES = HouseRules(ClassicOptions(hands=3), level=Level.HARD)


async def seat(core, policy, *players, lasts=3600, id="chosen"):
    seats = [*map(Seat, players), *[Seat()] * 4][:4]
    event, now = Event("event", policy, core.clock.time + lasts), core.clock.time
    match = games.begin(RULES.options, bytes(32), 0)
    await core.opener.seat(lobby.seated_whole(id, GROUP, event, RULES, seats, match, now))
    return await core.tables.get(id)


async def test_seating_twice_is_seating_once_even_after_the_table_has_gone(core):
    table = await seat(core, Policy.TOURNAMENT, 1, 2)
    assert await seat(core, Policy.TOURNAMENT, 3, 4) == table
    for player in 1, 2:
        await core.act(table.id, seating.leave, player)
    await core.clock.skip(timing.LINGER + 1)
    assert await seat(core, Policy.TOURNAMENT, 1, 2) is None
    assert (await core.archive.match(table.id)).result.event == "event"


async def test_nobody_stops_or_joins_or_parks_a_tournaments_table(core):
    table = await seat(core, Policy.TOURNAMENT, 1)
    assert table.clock == 60
    assert not stopping.may_stop(table, 1, admin=True) and not stopping.may_end(table, 1)
    with pytest.raises(Refused):
        await core.admission.sit(table.id, Applicant(3, in_group=True))
    with pytest.raises(Refused):
        await core.opener.solo(PRIVATE, 1, RULES)
    assert await core.tables.at([GROUP]) == []


async def test_a_tournaments_table_plays_on_with_everybody_away(core):
    table = await seat(core, Policy.TOURNAMENT, 1, lasts=1)
    await core.clock.skip(299)
    table = await core.tables.get(table.id)
    assert table.seats[0].presence is Presence.AWAY
    assert (table.closure, table.match.number) == (Closure.FINISHED, 1)


async def test_computers_play_out_an_overlong_hand_but_not_for_our_trouble(core):
    table = await seat(core, Policy.TOURNAMENT, 1, 2, lasts=-timing.PLAY_OUT_AFTER + 30)
    await core.restart(down_for=3600)
    core.sights = dict.fromkeys((1, 2), Unseen.HELD)
    await core.clock.skip(40)
    assert not (await core.tables.get(table.id)).hurried
    core.sights = {}
    while not (table := await core.tables.get(table.id)).closure:
        await core.clock.skip(50)
        if (await core.tables.get(table.id)).awaited:
            await core.take_turn(table.id)
    assert table.hurried and table.closure is Closure.FINISHED
    assert not any(seat.departure for seat in (await core.archive.match(table.id)).result.seats)


async def test_a_daily_deal_waits_makes_way_and_counts_for_nothing(core):
    table = await seat(core, Policy.DAILY, 1)
    assert table.clock is None
    other, new = await core.opener.solo(PRIVATE, 1, RULES)
    assert new and (await core.tables.get(table.id)).parked
    await core.admission.join(table.id, Applicant(1))
    table = await core.play_hand(table.id)
    assert (table.closure, table.match.number) == (Closure.FINISHED, 1)
    assert await core.archive.careers(1) == {}
    assert (await core.tables.get(other.id)).parked


async def test_a_daily_deal_closes_with_its_day_and_its_computers_have_no_stand_in(core):
    table = await seat(core, Policy.DAILY, 1)
    core.think = None
    while table.awaited:
        move = simple_move(table.match.seat_view(0))
        table = await core.act(table.id, turns.play, 1, move, table.turn)
    await core.clock.skip(8)
    assert (await core.tables.get(table.id)).turn == table.turn
    del core.think
    await core.clock.skip(3600)
    assert (await core.tables.get(table.id)).closure is Closure.IDLE
