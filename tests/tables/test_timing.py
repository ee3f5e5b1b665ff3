"""Clocks, absence, and turns that do not reach their player."""

import pytest

from bot.core.rules.game import Refused
from bot.core.tables import seating, turns
from bot.core.tables.gate import Applicant
from bot.core.tables.reach import Unseen
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Presence
from bot.core.tables.timing import DAY, GRACE, GRACE_AGAIN, LOBBY_IDLE, LONG_SILENCE


async def two_playing(core, **rules):
    """The table's id, who is to move, who is not, and a way to look at the mover's seat."""
    id = await core.match(1, 2, seats=2, **rules)
    await core.take_turn(id)
    mover = (await core.take_turn(id)).awaited

    async def seat():
        return (await core.tables.get(id)).seats[mover - 1]

    return id, mover, 3 - mover, seat


async def test_leaving_and_coming_back_does_not_restart_the_clock(core):
    id, mover, _, seat = await two_playing(core)
    await core.clock.skip(57)
    core.clock.at, at = lambda *_: None, core.clock.at  # Back before the computer has begun to move.
    await core.act(id, seating.leave, mover)
    core.clock.at = at
    await core.admission.join(id, Applicant(mover))
    await core.clock.skip(2)
    assert (await seat()).missed == 0
    await core.clock.skip(2)
    assert (await seat()).missed == 1


async def test_the_clock_starts_when_the_turn_is_seen(core):
    _, mover, _, seat = await two_playing(core)
    core.sights[mover] = Unseen.HELD
    await core.clock.skip(50)
    core.sights[mover] = core.clock.time
    await core.clock.skip(59)
    assert (await seat()).missed == 0
    await core.clock.skip(2)
    assert (await seat()).missed == 1


@pytest.mark.parametrize("clock", [60, None])
async def test_a_computer_covers_a_seat_that_cannot_be_reached_at_no_cost(core, clock):
    id, mover, other, seat = await two_playing(core, clock=clock)
    core.sights[mover] = Unseen.HELD
    for wait in GRACE, GRACE_AGAIN, GRACE_AGAIN:
        await core.clock.skip(wait + 1)
        assert (await core.tables.get(id)).awaited == other
        await core.take_turn(id)
    assert ((await seat()).missed, (await seat()).covered_turns, (await seat()).presence) == (
        0,
        0,
        Presence.HERE,
    )


async def test_a_screen_that_fails_in_mid_turn_costs_no_turn(core):
    _, mover, _, seat = await two_playing(core)
    await core.clock.skip(10)
    core.sights[mover] = Unseen.HELD
    await core.clock.skip(50 + GRACE + 1)
    assert (await seat()).out_of_sight and (await seat()).missed == 0


async def test_when_nobody_can_be_reached_the_turn_keeps(core):
    id, mover, other, _ = await two_playing(core)
    core.sights.update(dict.fromkeys((mover, other), Unseen.HELD))
    await core.clock.skip(300)
    assert (await core.tables.get(id)).awaited == mover


async def test_an_outage_closes_no_lobby(core):
    id = await core.lobby(1)
    core.sights[1] = Unseen.HELD
    await core.clock.skip(2 * LOBBY_IDLE + 5)
    assert (await core.tables.get(id)).in_lobby


async def test_with_no_clock_the_others_may_play_on_after_a_long_silence(core):
    id, mover, other, seat = await two_playing(core, clock=None)
    turn = (await core.tables.get(id)).turn
    await core.clock.skip(LONG_SILENCE - 5)
    with pytest.raises(Refused, match=Denied.NOT_OVERDUE):
        await core.act(id, turns.play_on_without, other, turn)

    await core.clock.skip(DAY)
    with pytest.raises(Refused, match=Denied.NOT_OVERDUE):
        await core.act(id, turns.play_on_without, mover, turn)
    await core.act(id, turns.play_on_without, other, turn)
    assert (await seat()).presence is Presence.AWAY and (await core.until_awaited(id)).awaited == other


async def test_nobody_can_hold_a_computer_up_by_changing_the_table(core):
    id = await core.match(1, 2)
    while (await core.tables.get(id)).awaited != 2:
        await core.take_turn(id)
    await core.act(id, seating.leave, 2)
    turn = (await core.tables.get(id)).turn
    for _ in range(4):
        await core.admission.watch(id, Applicant(3))
        await core.clock.skip(0.4)
        await core.act(id, seating.stop_waiting, 3)
    assert (await core.tables.get(id)).turn > turn
