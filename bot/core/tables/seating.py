"""Coming and going at any stage of a table, as pure steps: seats, the queue, watchers and the host's role."""

from dataclasses import replace

from bot.core.rules.game import Refused
from bot.core.tables import lobby
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Home, Presence, Table

LONGEST_QUEUE = 8
MOST_WATCHERS = 8


def take_seat(table: Table, player: int, side: int | None = None, *, invited: bool = False) -> Table:
    """Join a lobby, or come back to the seat that one left in a match."""
    at = table.find(player)
    if table.in_lobby or at is None:
        return lobby.join(table, player, side, invited=invited)
    return replace(table, parked=False).with_seat(at, presence=Presence.HERE)


def with_guest(table: Table, player: int) -> Table:
    return table.with_seat(table.seat_of(player), guest=True)


def computer_seats(table: Table) -> list[int]:
    """Those that are open to latecomers."""
    if not (table.in_play and table.public and table.door.latecomers):
        return []
    return [at for at, seat in enumerate(table.seats) if seat.player is None]


def sit(table: Table, player: int) -> Table:
    """Take over from a computer. Whoever has had a seat gets that one, and so never sees a second rack."""
    if table.match is None or table.find(player) is not None:
        return take_seat(table, player)
    if player in table.door.removed:
        raise Refused(Denied.REMOVED)
    if not (seats := computer_seats(table)):
        raise Refused(Denied.TABLE_FULL if table.door.latecomers else Denied.NO_LATECOMERS)
    if table.match.number < table.door.latecomers_from_hand:
        raise Refused(Denied.SIT_NEXT_HAND)
    return stop_waiting(table, player).with_seat(seats[0], player=player, late=True)


def allow_latecomers(table: Table, player: int, allowed: bool) -> Table:
    if player != table.host:
        raise Refused(Denied.HOST_ONLY)
    return table.with_door(latecomers=allowed)


def enqueue(table: Table, player: int) -> Table:
    if table.find(player) is not None:
        raise Refused(Denied.ALREADY_SEATED)
    if player in table.door.removed:
        raise Refused(Denied.REMOVED)
    if player in table.queue:
        return table
    if len(table.queue) >= LONGEST_QUEUE:
        raise Refused(Denied.QUEUE_FULL)
    return replace(table, queue=(*table.queue, player))


def next_in_queue(table: Table) -> int | None:
    """Who is due a seat now."""
    return table.queue[0] if table.queue and table.in_lobby and lobby.free_seats(table) else None


def watch(table: Table, player: int) -> Table:
    if table.find(player) is not None:
        raise Refused(Denied.ALREADY_SEATED)
    if not table.in_play:
        raise Refused(Denied.STALE)
    if player in table.watchers:
        return table
    if len(table.watchers) >= MOST_WATCHERS:
        raise Refused(Denied.TOO_MANY_WATCHERS)
    return replace(table, watchers=(*table.watchers, player))


def stop_watching(table: Table, player: int) -> Table:
    return replace(table, watchers=tuple(other for other in table.watchers if other != player))


def stop_waiting(table: Table, player: int) -> Table:
    """Leave the queue and the watchers, and give up a seat that is being kept."""
    return replace(
        stop_watching(table, player),
        seats=tuple(
            replace(seat, kept_for=None) if seat.kept_for == player else seat for seat in table.seats
        ),
        queue=tuple(other for other in table.queue if other != player),
    )


def leave(table: Table, player: int) -> Table:
    at = table.seat_of(player)
    if table.in_lobby:
        table = lobby.vacate(table, player)
    elif table.alone and was_left_alone(table, player):
        return table.closed(Closure.DESERTED)
    else:
        table = table.with_seat(at, presence=Presence.LEFT, out_of_sight=False)
    return table if table.players else table.closed(Closure.DESERTED)


def was_left_alone(table: Table, player: int) -> bool:
    """Whether all the other people whom they started with have walked out."""
    others = [seat for seat in table.seats if seat.competing and seat.player != player]
    return bool(others) and not any(seat.taken for seat in others)


def withdraw(table: Table, player: int) -> Table:
    """Go for good. Under a new account they could see a second rack, so nobody may sit in this hand."""
    table = stop_waiting(table, player)
    if table.match and table.find(player) is not None:
        table = table.with_door(latecomers_from_hand=table.match.number + 1)
    return leave(table, player) if player in table.players else table


def bar(table: Table, player: int) -> Table:
    """A match that they are playing is played out, or an admin could make anybody lose one."""
    table = stop_waiting(table, player)
    return leave(table, player) if table.in_lobby and player in table.players else table


def park(table: Table) -> Table:
    """A game against computers alone can wait; one with other people cannot."""
    if not table.in_play or sum(seat.player is not None for seat in table.seats) > 1:
        raise Refused(Denied.SEATED_ELSEWHERE)
    return replace(table if table.solo else make_way(table), parked=True)


def make_way(table: Table) -> Table:
    if table.in_lobby:
        return table.closed(Closure.MADE_WAY)
    return replace(table, home=Home.MOVED, queue=(), watchers=())


def with_present_host(table: Table) -> Table:
    """The role passes from a host who has gone, and from one on autopilot while somebody else is here."""

    def unfitness(player: int) -> tuple[bool, bool, bool]:
        seat = table.seats[table.seat_of(player)]
        return seat.late, not seat.attended, player != table.host

    host = min(table.players, key=unfitness)
    return table if host == table.host else replace(table, host=host, host_awaited_since=None)
