"""Coming and going at any stage of a table, as pure changes."""

from dataclasses import replace

from bot.core.rules.game import Refused
from bot.core.tables import lobby
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Home, Presence, Seat, Table

MOST_WATCHERS = 8
MOST_AT_A_FINAL = 64


def come_back(table: Table, player: int) -> Table:
    """To the seat that one left in a match, or to one's parked game."""
    if (at := table.find(player)) is None:
        raise Refused(Denied.ALREADY_STARTED)
    return replace(table, parked=False).with_seat(at, presence=Presence.HERE)


def computer_seats(table: Table) -> list[int]:
    """Those that are open to latecomers."""
    if not (table.in_play and table.public and table.door.latecomers):
        return []
    return [at for at, seat in enumerate(table.seats) if seat.player is None]


def why_not_sit(table: Table, player: int | None) -> Denied | None:
    if player in table.door.removed:
        return Denied.REMOVED
    if not (table.match and computer_seats(table)):
        return Denied.TABLE_FULL if table.door.latecomers else Denied.NO_LATECOMERS
    return Denied.SIT_NEXT_HAND if table.match.number < table.door.latecomers_from_hand else None


def sit(table: Table, player: int, *, regular: bool = False) -> Table:
    """Take over from a computer. Whoever has had a seat gets that one, and so never sees a second rack."""
    if table.find(player) is not None:
        return come_back(table, player)
    if reason := why_not_sit(table, player):
        raise Refused(reason)
    return take_over(table, computer_seats(table)[0], Seat(player, guest=regular, regular=regular, late=True))


def take_over(table: Table, at: int, seat: Seat) -> Table:
    """A latecomer gets the tiles and the score, but no credit for the seat's earlier turns."""
    assert table.match and seat.player is not None
    match, count = table.match, len(table.seats)
    ended = range(match.turn + match.hand_over)
    earlier = (turn for turn in ended if (match.mover - match.turn + turn) % count == at)
    table = stop_waiting(table, seat.player).with_progress(covered=tuple({*table.progress.covered, *earlier}))
    return replace(table, seats=(*table.seats[:at], seat, *table.seats[at + 1 :]))


def allow_latecomers(table: Table, player: int, allowed: bool) -> Table:
    if player != table.host:
        raise Refused(Denied.HOST_ONLY)
    return table.with_door(latecomers=allowed)


def watch(table: Table, player: int) -> Table:
    if table.find(player) is not None:
        raise Refused(Denied.ALREADY_SEATED)
    if not table.in_play:
        raise Refused(Denied.STALE)
    if player in table.watchers:
        return table
    if not has_room_to_watch(table):
        raise Refused(Denied.TOO_MANY_WATCHERS)
    return replace(table.not_passed_over(player), watchers=(*table.watchers, player))


def has_room_to_watch(table: Table) -> bool:
    return len(table.watchers) < (MOST_AT_A_FINAL if table.home is Home.EVENT else MOST_WATCHERS)


def stop_watching(table: Table, player: int) -> Table:
    return replace(table, watchers=tuple(other for other in table.watchers if other != player))


def want_no_seat(table: Table, player: int) -> Table:
    """Give up a seat that is kept for one, or that one has asked for. A refusal stays on record."""
    requests = tuple(it for it in table.door.requests if it.player != player or it.refused)
    return lobby.decline(table, player).not_passed_over(player).with_door(requests=requests)


def stop_waiting(table: Table, player: int) -> Table:
    return want_no_seat(stop_watching(table, player), player)


def leave(table: Table, player: int) -> Table:
    at = table.seat_of(player)
    if table.in_lobby:
        table = lobby.vacate(table, player)
        if table.home is Home.GROUP and {seat.mere_guest for seat in table.seats if seat.taken} == {True}:
            return table.closed(Closure.ONLY_GUESTS)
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


def make_regular(table: Table, player: int) -> Table:
    """Whom a match counts for is fixed at its deal, so there it only keeps others from having their seat."""
    if table.in_lobby and player in table.players:
        return table.with_seat(table.seat_of(player), regular=True)
    return table.with_door(requests=tuple(it for it in table.door.requests if it.owner != player))


def step_aside(table: Table, player: int, *, even_from_lobby: bool) -> Table:
    """So as to sit elsewhere. A game against computers alone can wait; one with other people cannot."""
    if table.in_lobby and even_from_lobby:
        return leave(table, player)
    if not (table.in_play and table.policy.waits) or sum(seat.player is not None for seat in table.seats) > 1:
        raise Refused(Denied.SEATED_ELSEWHERE)
    return replace(table if table.solo else make_way(table), parked=True)


def make_way(table: Table) -> Table:
    return table.closed(Closure.MADE_WAY) if table.in_lobby else replace(table, home=Home.MOVED)
