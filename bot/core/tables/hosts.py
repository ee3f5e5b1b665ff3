"""Who has a say at a table, and who is its host, as pure changes."""

from dataclasses import replace

from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, HostWait, Seat, Table

HOST_SILENCE = 3 * 60
"""Seconds for which a lobby waits for its host, before others may do the host's part."""


def has_a_say(table: Table, seat: Seat) -> bool:
    """Anyone with a link can be a guest, so a group's own people are never ruled or outvoted by guests."""
    if table.home is Home.PAGE or not seat.mere_guest:
        return True
    return all(other.mere_guest for other in table.seats if other.taken)


def may_host(table: Table, player: int) -> bool:
    if player == table.host:
        return True
    return table.host_wait is not None and table.host_wait.over and player in _deputies(table)


def as_host(table: Table, player: int) -> Table:
    """For what only a lobby's host does. Whoever does it for a silent host becomes the host."""
    require_lobby(table)
    if not may_host(table, player):
        raise Refused(Denied.HOST_ONLY)
    return table if player == table.host else replace(table, host=player, host_wait=None)


def require_lobby(table: Table) -> None:
    if not table.in_lobby:
        raise Refused(Denied.ALREADY_STARTED)


def heard_from(table: Table, player: int, now: float) -> Table:
    return replace(table, host_wait=HostWait(now)) if table.host_wait and player == table.host else table


def settle(table: Table, now: float) -> Table:
    """The role passes from a host who has gone, and from one on autopilot while somebody else is here."""
    if not table.policy.hosted:
        return table

    def unfitness(seat: Seat) -> tuple[bool, ...]:
        return not has_a_say(table, seat), seat.late, not seat.attended, seat.player != table.host

    host = min((seat for seat in table.seats if seat.taken), key=unfitness).player
    if host is not None and host != table.host:
        table = replace(table, host=host, host_wait=None)
    waiting = table.in_lobby and bool(_deputies(table))
    if waiting != (table.host_wait is not None):
        table = replace(table, host_wait=HostWait(now) if waiting else None)
    return table


def silent_at(table: Table) -> float | None:
    wait = table.host_wait
    return None if wait is None or wait.over else wait.since + HOST_SILENCE


def tick(table: Table, now: float) -> Table:
    if table.host_wait and (moment := silent_at(table)) is not None and now >= moment:
        return replace(table, host_wait=replace(table.host_wait, over=True))
    return table


def _deputies(table: Table) -> list[int | None]:
    others = (seat for seat in table.seats if seat.taken and seat.player != table.host)
    return [seat.player for seat in others if has_a_say(table, seat)]
