"""Ending a match early, alone or by a vote, as pure steps."""

from dataclasses import replace
from enum import StrEnum

from bot.core.rules.game import Refused
from bot.core.tables import hosts, seating
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Table, Vote

VOTE_OPEN = 2 * 60


class Cost(StrEnum):
    """What it would mean for a person to end the match now. They are told, and agree to just that."""

    UNPLAYED = "unplayed"
    """Nobody has moved, so it counts for nobody."""
    LOSS = "loss"
    FREE = "free"
    """They have nothing at stake, or nobody left to play against."""


class Leaving(StrEnum):
    """What getting up would mean, likewise."""

    LAST_UNLESS_BACK = "last"
    GOES_ON = "goes-on"
    """For a latecomer, or in a lobby."""
    ENDS_UNPLAYED = "unplayed"
    ENDS_IN_LOSS = "loss"
    ENDS_FREE = "free"


def on_leaving(table: Table, player: int) -> Leaving:
    late = table.seats[table.seat_of(player)].late
    if table.alone and table.match:
        return Leaving(cost(table, player).value)
    return Leaving.GOES_ON if late or table.in_lobby else Leaving.LAST_UNLESS_BACK


def leave(table: Table, player: int, agreed: Leaving) -> Table:
    if agreed is not on_leaving(table, player):
        raise Refused(Denied.STALE)
    return seating.leave(table, player)


def cost(table: Table, player: int) -> Cost:
    at = table.find(player)
    if not table.progress.played:
        return Cost.UNPLAYED
    if (
        at is None
        or not table.policy.counts
        or table.seats[at].late
        or (table.seats[at].taken and seating.was_left_alone(table, player))
    ):
        return Cost.FREE
    return Cost.LOSS


def may_stop(table: Table, player: int, *, admin: bool) -> bool:
    return table.policy.hosted and (admin or player == table.host)


def stop(table: Table, player: int, agreed: Cost, *, admin: bool) -> Table:
    if not may_stop(table, player, admin=admin):
        raise Refused(Denied.CANNOT_STOP)
    if agreed is not cost(table, player):
        raise Refused(Denied.STALE)
    return replace(table.closed(Closure.STOPPED), stopped_by=player if agreed is Cost.LOSS else None)


def voters(table: Table) -> list[int]:
    seats = (seat for seat in table.seats if seat.attended and not seat.late and hosts.has_a_say(table, seat))
    return [seat.player for seat in seats if seat.player is not None]


def why_no_vote(table: Table, player: int) -> Denied | None:
    """Why the player can neither call a vote nor join one."""
    if not table.policy.hosted:
        return Denied.RUNS_ON
    if not table.in_play or player not in voters(table):
        return Denied.NOT_A_VOTER
    if table.voting:
        return None
    if table.seats[table.seat_of(player)].called_vote:
        return Denied.ONE_VOTE_A_HAND
    return None if _carries(table, voters(table)) else Denied.TOO_FEW_VOTERS


def may_end(table: Table, player: int) -> bool:
    """Whether a player has any way to stop the match now, alone or by a vote."""
    return may_stop(table, player, admin=False) or why_no_vote(table, player) is None


def call_vote(table: Table, player: int, now: float) -> Table:
    if reason := why_no_vote(table, player):
        raise Refused(reason)
    if table.voting:
        return cast(table, player, yes=True)
    vote = Vote(player, now + VOTE_OPEN, yes=(player,))
    return replace(table, vote=vote).with_seat(table.seat_of(player), called_vote=True)


def cast(table: Table, player: int, *, yes: bool) -> Table:
    if table.vote is None or not table.voting:
        raise Refused(Denied.NO_VOTE)
    if player not in voters(table):
        raise Refused(Denied.NOT_A_VOTER)
    ayes, noes = set(table.vote.yes) - {player}, set(table.vote.no) - {player}
    (ayes if yes else noes).add(player)
    return replace(table, vote=replace(table.vote, yes=tuple(sorted(ayes)), no=tuple(sorted(noes))))


def count(table: Table, now: float) -> Table:
    """After every change, since those present decide and people come and go."""
    if (vote := table.vote) is None or vote.ends_at is None:
        return table
    present = voters(table)
    if _carries(table, [player for player in present if player in vote.yes]):
        return replace(table, vote=replace(vote, carried=True)).closed(Closure.STOPPED)
    if now < vote.ends_at and _carries(table, [player for player in present if player not in vote.no]):
        return table
    return replace(table, vote=replace(vote, ends_at=None))


def _carries(table: Table, ayes: list[int]) -> bool:
    """Most of those present, and never one person or one losing team alone."""
    side_of = table.rules.options.side_of
    playing = (at for at, seat in enumerate(table.seats) if seat.competing and seat.taken)
    sides = {side_of(at) for at in playing if hosts.has_a_say(table, table.seats[at])}
    agreeing = {side_of(table.seat_of(player)) for player in ayes}
    return len(ayes) >= max(2, len(voters(table)) // 2 + 1) and len(agreeing) >= min(2, len(sides))
