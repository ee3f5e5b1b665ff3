"""What time does to a table, as pure steps: deadlines, missed turns, the next hand, closing when idle."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from random import Random

from bot.core.rules.deal import SECRET_BYTES
from bot.core.tables.table import Closure, Presence, Table

MINUTE, DAY = 60, 24 * 60 * 60

GRACE = 30
"""How long a turn's screen may take to arrive before the clock runs without it."""
RESULT_SHOWN = 20
MISSES_TO_AUTOPILOT = 2
LOBBY_IDLE = 15 * MINUTE
LINGER = 10 * MINUTE
"""A closed table stays this long, so that its last screens are delivered across a restart too."""
OUTAGE_CHECK = 10

HeldUntil = Callable[[int], float]
"""When a player's chat could last not be written to: a past or future time, or infinity during an outage."""


def settle(before: Table | None, table: Table, now: float, chance: Random) -> Table:
    """What follows from any step: the match's end, the next deal, a fresh deadline."""
    if table.match and table.match.over and not table.closure:
        table = table.closed(Closure.FINISHED)
    if table.closure:
        return replace(table, active_at=now)
    if table.match is None:
        return table
    if table.moment is None and not table.paused and all(seat.ready for seat in table.seats if seat.watching):
        table = _next_hand(table, chance)
    if before is None or table.moment != before.moment:
        table = replace(table, deadline=None, turn_seen=False, turn_covered=False)
    elif table.awaited != before.awaited:
        table = replace(table, turn_seen=False)

    wait = _wait(table)
    if wait is None or table.deadline is None:
        table = replace(table, deadline=wait and now + wait)
    return table


def due(table: Table) -> float:
    """When `tick` next has something to do."""
    closes = table.active_at + _patience(table)
    return closes if table.deadline is None else min(closes, table.deadline)


def tick(table: Table, now: float, held_until: HeldUntil, chance: Random) -> Table:
    if now >= table.active_at + _patience(table):
        return table.closed(Closure.IDLE)
    if table.deadline is None or now < table.deadline:
        return table
    return _next_hand(table, chance) if table.moment is None else _time_out(table, now, held_until)


def after_downtime(table: Table, now: float) -> Table:
    """Time that passed while the bot was down costs nobody a turn, or their table."""
    wait = _wait(table) if table.in_play else None
    patience = _patience(table)
    active_at = max(table.active_at, now - patience + min(LOBBY_IDLE, patience))
    return replace(table, active_at=active_at, deadline=wait and now + wait)


def _patience(table: Table) -> float:
    if table.closure:
        return LINGER
    if table.in_lobby:
        return LOBBY_IDLE
    return DAY if table.clock else 7 * DAY


def _wait(table: Table) -> float | None:
    if table.paused or table.alone:
        return None
    if table.moment is None:
        return RESULT_SHOWN
    allowance = table.allowance
    return None if table.awaited is None or allowance is None else GRACE + allowance


def _next_hand(table: Table, chance: Random) -> Table:
    assert table.match
    seats = tuple(replace(seat, ready=False, wants_stop=False) for seat in table.seats)
    return replace(table, match=table.match.next_hand(chance.randbytes(SECRET_BYTES)), seats=seats)


def _time_out(table: Table, now: float, held_until: HeldUntil) -> Table:
    assert table.match and table.awaited is not None and table.allowance
    at, held = table.match.hand.mover, held_until(table.awaited)
    if held == inf:
        if all(held_until(seat.player) == inf for seat in table.seats if seat.player and seat.watching):
            return replace(table, deadline=now + OUTAGE_CHECK)
    elif held + table.allowance > now:
        return replace(table, deadline=held + table.allowance)

    if held == inf or not table.turn_seen:
        table = table.with_seat(at, out_of_sight=True)
    else:
        missed = table.seats[at].missed + 1
        presence = Presence.AWAY if missed >= MISSES_TO_AUTOPILOT else Presence.HERE
        table = table.with_seat(at, missed=missed, presence=presence)
    # If that was the last person watching, the turn keeps until someone is back.
    return replace(table, turn_covered=not table.paused, deadline=None)
