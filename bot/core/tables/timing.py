"""What time does to a table, as pure steps: deadlines, missed turns, the next hand, closing when idle."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from bot.core.rules.deal import SECRET_BYTES
from bot.core.tables import asking, hosts, lobby, stopping, talk
from bot.core.tables.reach import Sight, Unseen, Watching
from bot.core.tables.table import Closure, Presence, Table, Timer

MINUTE, DAY = 60, 24 * 60 * 60

CHECK = 1
"""Seconds between looks at whether a turn has reached its player."""
GRACE = 90
"""How long the others wait for a turn to reach its player, before a computer plays it at no cost."""
GRACE_AGAIN = 5
"""The same, when that player's last turn never reached them either."""
RESULT_SHOWN = 20
PLAYBACK = 4
"""Seconds in which a page may play out the turns before its player's own. They are added at any pace."""
MISSES_TO_AUTOPILOT = 2
LONG_SILENCE = 15 * MINUTE
"""With no clock: after this, the others may put the mover on autopilot."""
IDLE_AFTER = 3 * MINUTE
LOBBY_IDLE = 15 * MINUTE
LINGER = 10 * MINUTE
"""A closed table stays this long, so that its last screens are delivered across a restart too."""
PLAY_OUT_AFTER = 5 * MINUTE
"""After a tournament round's time, computers finish the hand that is still being played."""

SightOf = Callable[[int], Sight]


def settle(before: Table | None, table: Table, now: float, chance: Random) -> Table:
    """What follows from any step: a vote's count, the match's end, the next deal, a fresh deadline."""
    if before and before.closure:
        return table
    if before and before.turn and not table.turn and not table.closure:
        table = table.with_progress(played=True, hands_ended=table.progress.hands_ended + 1)
    if table.match and not table.closure and (table.match.over or _dealt_its_last(table, now)):
        table = table.closed(Closure.FINISHED)
    if (table := stopping.count(table, now)).closure:
        return replace(table, active_at=now)
    table = hosts.settle(asking.drop_lapsed(table), now)
    if table.match is None:
        return table
    waited_for = (seat for seat in table.seats if seat.attended and not seat.out_of_sight)
    if table.turn is None and any(seat.ready for seat in table.seats) and all(s.ready for s in waited_for):
        table = _next_hand(table, chance)
    if before is None or table.turn != before.turn:
        table = replace(table, timer=Timer(now), remarks=talk.a_turn_later(table.remarks))
    return _with_deadline(table, now)


def seen_at_once(table: Table, now: float, watching: Watching) -> Table:
    """Start the clock of a turn that has just begun before its player's eyes."""
    if table.timer.seen or table.timer.began != now or table.timer.deadline is None or table.awaited is None:
        return table
    return _run_clock(table, now, lambda _: now + PLAYBACK) if watching(table, table.awaited) else table


def due(table: Table, now: float) -> float:
    """When `tick` next has something to do."""
    moments = [closes_at(table), table.vote.ends_at if table.vote else None]
    if table.in_lobby:
        moments += hosts.silent_at(table), *(seat.kept_until for seat in table.seats)
    if table.event and not (table.policy.waits or table.hurried):
        moments.append(table.event.ends_at + (PLAY_OUT_AFTER if table.turn else 0))
    if table.timer.deadline is not None:
        moments.append(
            now + CHECK if table.awaited is not None and not table.timer.seen else table.timer.deadline
        )
    return closes_at(table) if table.closure else min(moment for moment in moments if moment is not None)


def tick(table: Table, now: float, sight_of: SightOf, chance: Random) -> Table:
    if now >= closes_at(table):
        return table.closed(Closure.IDLE) if table.event else _close_unless_troubled(table, now, sight_of)
    if _dealt_its_last(table, now):
        return table.closed(Closure.FINISHED)
    if table.event and not table.hurried and now >= table.event.ends_at + PLAY_OUT_AFTER:
        return _hurry(table, sight_of)
    if table.in_lobby:
        return hosts.tick(lobby.stop_keeping_seats(table, due_by=now), now)
    if (counted := stopping.count(table, now)) != table or table.timer.deadline is None:
        return counted
    if table.turn is None:
        return _next_hand(table, chance) if now >= table.timer.deadline else table
    if table.awaited is None or (table.timer.seen and now < table.timer.deadline):
        return table
    return _run_clock(table, now, sight_of)


def idle(table: Table, now: float) -> bool:
    """Nobody is using it, so it keeps nobody else from playing."""
    clock_running = table.timer.deadline is not None and table.clock is not None
    untouched = now >= table.active_at + IDLE_AFTER or (table.solo and not table.progress.played)
    return table.parked or (untouched and not clock_running)


def closes_at(table: Table) -> float:
    if table.event and table.policy.duplicate and not table.closure:
        return table.event.ends_at
    return table.active_at + _patience(table)


def after_downtime(table: Table, started_at: float, now: float) -> Table:
    """Neither the time that the bot was down nor a clock set back costs a turn, a vote or a table."""
    patience = _patience(table)
    if table.in_play and not table.policy.waits:
        table = _with_more_time(table, now - max(table.active_at, table.timer.began))
    active_at = table.active_at if table.active_at <= now else min(started_at, now)
    table = replace(
        table,
        active_at=min(now, max(active_at, started_at - patience + min(LOBBY_IDLE, patience))),
        timer=replace(table.timer, began=now, deadline=None),
        host_wait=table.host_wait and replace(table.host_wait, since=now),
        seats=tuple(
            replace(seat, kept_until=now + lobby.SEATS_KEPT) if seat.kept_until else seat
            for seat in table.seats
        ),
    )
    if table.vote and table.voting:
        table = replace(table, vote=replace(table.vote, ends_at=now + stopping.VOTE_OPEN))
    if not table.in_play:
        return table
    timed = _with_deadline(table, now)
    if table.timer.seen and timed.turn and timed.timer.deadline is not None:
        return table.with_timer(deadline=now + (table.allowance or LONG_SILENCE))
    return timed


def _dealt_its_last(table: Table, now: float) -> bool:
    if table.event is None or table.turn is not None:
        return False
    return table.policy.duplicate or now >= table.event.ends_at


def _hurry(table: Table, sight_of: SightOf) -> Table:
    """Not while trouble of ours or the platform's keeps everybody from playing."""
    assert table.event
    present = [seat.player for seat in table.seats if seat.player is not None and seat.attended]
    if present and all(sight_of(player) is Unseen.HELD for player in present):
        return _with_more_time(table, PLAY_OUT_AFTER)
    return replace(table, event=replace(table.event, hurried=True)).with_timer(deadline=None)


def _with_more_time(table: Table, seconds: float) -> Table:
    assert table.event
    return replace(table, event=replace(table.event, ends_at=table.event.ends_at + seconds))


def _patience(table: Table) -> float:
    if table.closure:
        return LINGER
    if table.in_lobby:
        return LOBBY_IDLE
    return DAY if table.clock else 7 * DAY


def _with_deadline(table: Table, now: float) -> Table:
    if table.turn and table.awaited is None and not table.paused:
        return table  # A mover who leaves and comes back finds the clock where it was.
    if table.paused or table.alone or table.timer.overdue:
        return table.with_timer(deadline=None, overdue=table.timer.overdue and not table.alone)
    if table.timer.deadline is not None:
        return table
    if table.mover is None:
        return table.with_timer(deadline=now + RESULT_SHOWN)
    grace = GRACE_AGAIN if table.mover.out_of_sight else GRACE
    return table.with_timer(began=now, seen=False, deadline=now + grace)


def _next_hand(table: Table, chance: Random) -> Table:
    assert table.match
    return replace(
        asking.at_deal(table),
        match=table.match.next_hand(chance.randbytes(SECRET_BYTES)),
        seats=tuple(replace(seat, ready=False, called_vote=False) for seat in table.seats),
        progress=replace(table.progress, covered=()),
        vote=table.vote if table.voting else None,
    )


def _run_clock(table: Table, now: float, sight_of: SightOf) -> Table:
    assert table.match and table.awaited is not None
    at, sight = table.match.mover, sight_of(table.awaited)
    if sight is Unseen.SHUT:
        return table.with_seat(at, presence=Presence.AWAY, out_of_sight=False)
    if sight is Unseen.HELD:
        return _wait_for_sight(table, now, sight_of)

    table = table.with_timer(seen=True).with_seat(at, out_of_sight=False)
    deadline = max(sight, table.timer.began) + (table.allowance or LONG_SILENCE)
    if now < deadline:
        return table.with_timer(deadline=deadline)
    if table.allowance is None:
        return table.with_timer(overdue=True)
    missed = table.seats[at].missed + 1
    table = table.with_seat(
        at, missed=missed, presence=Presence.AWAY if missed >= MISSES_TO_AUTOPILOT else Presence.HERE
    )
    # If that was the last person present, the turn keeps until someone is back.
    return table.with_timer(covered=not table.paused, deadline=None)


def _wait_for_sight(table: Table, now: float, sight_of: SightOf) -> Table:
    assert table.match and table.timer.deadline is not None
    if table.timer.seen:
        return table.with_timer(seen=False, deadline=now + GRACE)
    present = (seat.player for seat in table.seats if seat.player is not None and seat.attended)
    if now < table.timer.deadline or all(isinstance(sight_of(player), Unseen) for player in present):
        return table
    return table.with_timer(covered=True, deadline=None).with_seat(table.match.mover, out_of_sight=True)


def _close_unless_troubled(table: Table, now: float, sight_of: SightOf) -> Table:
    for sight in map(sight_of, table.players):
        if sight is Unseen.HELD or (sight is not Unseen.SHUT and sight > now - LOBBY_IDLE + CHECK):
            return replace(table, active_at=now)
    return table.closed(Closure.IDLE)
