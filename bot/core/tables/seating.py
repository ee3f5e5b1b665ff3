"""Sitting down, getting up and stopping, as pure steps: each returns a new table or raises `Refused`."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from bot.core.rules.classic.match import Match
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.game import Refused
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure, Denied, Presence, Seat, Table

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that look alike, and no I, which Turkish keyboards have two of."""
CODE_LENGTH = 8


def lobby(venue: str, host: int, rules: HouseRules, now: float, chance: Random) -> Table:
    seats = (Seat(host), *[Seat()] * (rules.options.seats - 1))
    return Table(chance.randbytes(6).hex(), venue, host, rules, seats, now)


def solo(venue: str, player: int, rules: HouseRules, now: float, chance: Random) -> Table:
    return start(replace(lobby(venue, player, rules, now, chance), solo=True), player, chance)


def join(table: Table, player: int, side: int | None = None) -> Table:
    """Take a seat in a lobby, change sides there, or come back to the seat one left in a match."""
    at = table.find(player)
    if not table.in_lobby:
        if at is None:
            raise Refused(Denied.ALREADY_STARTED)
        seat = table.seats[at]
        covered = seat.covered_turns + seat.turns_since_leaving
        back = table.with_seat(
            at, presence=Presence.HERE, missed=0, covered_turns=covered, turns_since_leaving=0
        )
        return replace(back, parked=False)

    options = table.rules.options
    wanted = [s for s in range(options.seats) if not options.partners or side in (None, options.side_of(s))]
    if at in wanted:
        raise Refused(Denied.ALREADY_SEATED)
    free = [s for s in wanted if not table.seats[s].taken]
    if not free:
        raise Refused(Denied.TABLE_FULL if len(wanted) == options.seats else Denied.SIDE_FULL)
    return (table if at is None else _vacated(table, at)).with_seat(free[0], player=player)


def leave(table: Table, player: int) -> Table:
    at = table.seat_of(player)
    if table.in_lobby:
        table = _vacated(table, at)
    else:
        table = table.with_seat(at, presence=Presence.LEFT, wants_stop=False)
    if not table.players:
        return table.closed(Closure.DESERTED)
    if player != table.host:
        return table
    heir = min((seat for seat in table.seats if seat.taken), key=lambda seat: not seat.attended)
    assert heir.player is not None
    return replace(table, host=heir.player)


def park(table: Table) -> Table:
    return replace(table, parked=True)


def set_rules(table: Table, player: int, rules: HouseRules) -> Table:
    require_host(table, player)
    count, seats = rules.options.seats, table.seats
    if len(table.players) > count:
        raise Refused(Denied.TOO_FEW_SEATS)
    if count != len(seats):
        seats = (*(seat for seat in seats if seat.taken), *[Seat()] * count)[:count]
    return replace(table, rules=rules, seats=seats)


def invite(table: Table, player: int, chance: Random) -> Table:
    require_host(table, player)
    code = table.invitation or "".join(chance.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    return replace(table, invitation=code)


def start(table: Table, player: int, chance: Random, without: Collection[int] = ()) -> Table:
    """Deal. Computers take the empty seats, and those of the people in `without`."""
    require_host(table, player)
    seats = tuple(Seat() if seat.player in without else Seat(seat.player) for seat in table.seats)
    match = Match.begin(table.rules.options, chance.randbytes(SECRET_BYTES), chance.randrange(len(seats)))
    return replace(table, seats=seats, match=match, invitation=None)


def stop(table: Table, player: int, *, admin: bool) -> Table:
    """The host or an admin stops the table; for anyone else seated it is a vote."""
    seated = player in table.players
    if not (seated or admin):
        raise Refused(Denied.CANNOT_STOP)
    if seated:
        table = table.with_seat(table.seat_of(player), wants_stop=True)
    votes = sum(seat.wants_stop for seat in table.seats)
    if votes >= max(2, votes_to_stop(table)):
        return table.closed(Closure.STOPPED)
    if admin or player == table.host:
        return replace(table.closed(Closure.STOPPED), stopped_by=player if seated else None)
    return table


def votes_to_stop(table: Table) -> int:
    return len(table.players) // 2 + 1


def require_host(table: Table, player: int) -> None:
    if not table.in_lobby:
        raise Refused(Denied.ALREADY_STARTED)
    if player != table.host:
        raise Refused(Denied.HOST_ONLY)


def _vacated(table: Table, at: int) -> Table:
    return table.with_seat(at, player=None, wants_stop=False)
