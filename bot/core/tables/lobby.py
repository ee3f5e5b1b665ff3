"""A table before the deal, as pure changes: each returns a new table or raises `Refused`."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from bot.core.rules import games
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.game import Game, Refused
from bot.core.tables import hosts
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.policy import Event
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, Seat, Table
from bot.core.tables.worth import may_count_it, worth_of

SEATS_KEPT = 90
"""Seconds for which nobody else may take a seat that has been offered to someone."""


def new(venue: str, host: int, rules: HouseRules, now: float, chance: Random) -> Table:
    seats = (Seat(host), *[Seat()] * (rules.options.seats - 1))
    return Table(chance.randbytes(6).hex(), venue, host, rules, seats, now)


def seated_whole(
    id: str, venue: str, event: Event, rules: HouseRules, seats: Sequence[Seat], match: Game, now: float
) -> Table:
    """Dealt, with no lobby and no host. It has a result even if nobody moves."""
    home = Home.SOLO if event.policy.duplicate else Home.EVENT
    table = Table(id, venue, 0, rules, tuple(seats), now, home, event=event, match=match)
    return table.with_progress(played=True).with_door(latecomers=False)


def solo(venue: str, player: int, rules: HouseRules, now: float, chance: Random) -> Table:
    return start(replace(new(venue, player, rules, now, chance), home=Home.SOLO), player, chance)


def as_rematch(table: Table, match: str, last: Sequence[Seat]) -> Table:
    """A new lobby with that match's seats kept for their people, its host among them."""

    def again(seat: Seat) -> Seat:
        if seat.player in (None, table.host):
            return seat
        return Seat(invited=seat.invited, kept_for=seat.player, kept_until=table.active_at + SEATS_KEPT)

    return replace(table, seats=tuple(map(again, last)), rematch_of=match)


def free_seats(table: Table, player: int | None = None) -> list[int]:
    """Those that `player` could take: the one kept for them first, and any that were kept for others last."""

    def order(at: int) -> int:
        kept_for = table.seats[at].kept_for
        return 1 if kept_for is None else 0 if kept_for == player else 2

    empty = ((at, seat) for at, seat in enumerate(table.seats) if seat.player is None)
    return sorted((at for at, seat in empty if seat.kept_until is None or seat.kept_for == player), key=order)


def offer_seats(table: Table, queue: Iterable[int], now: float) -> Table:
    """Keep the free seats for those who are waiting, in their order. Each still has to take theirs."""
    for player in queue if table.in_lobby else ():
        had_their_chance = (*table.players, *table.expected, *table.door.removed, *table.door.passed_over)
        if player not in had_their_chance and (free := free_seats(table)):
            table = _give(table, free[0], Seat(kept_for=player, kept_until=now + SEATS_KEPT))
    return table


def stop_keeping_seats(table: Table, due_by: float) -> Table:
    """Their people may still come, but so may anybody else."""
    for at, seat in enumerate(table.seats):
        if seat.kept_until is not None and seat.kept_until <= due_by:
            table = table.with_seat(at, kept_until=None)
    return table


def decline(table: Table, player: int) -> Table:
    """Give up the seat that is kept for one, if there is one."""
    return replace(table, seats=tuple(Seat() if seat.kept_for == player else seat for seat in table.seats))


def join(table: Table, player: int, side: int | None = None, **flags: Any) -> Table:
    """Take a seat, or change sides. `flags` say what the person is to the table, as `Seat` names them."""
    hosts.require_lobby(table)
    if player in table.door.removed:
        raise Refused(Denied.REMOVED)
    options, own = table.rules.options, table.find(player)
    wanted = [
        at for at in range(options.seats) if not options.partners or side in (None, options.side_of(at))
    ]
    if own in wanted:
        raise Refused(Denied.ALREADY_SEATED)
    free = [at for at in free_seats(table, player) if at in wanted]
    if own is not None:
        willing = [*free, *(at for at in wanted if table.seats[at].wants_other_side)]
        return _swapped(table, own, willing[0]) if willing else table.with_seat(own, wants_other_side=True)
    if not free:
        if free_seats(table, player):
            raise Refused(Denied.SIDE_FULL)
        raise Refused(Denied.SEATS_KEPT if table.expected else Denied.TABLE_FULL)
    table = decline(table, player).not_passed_over(player)
    if (seat := Seat(player, **flags)).mere_guest:
        # Whoever agreed to count the match had not seen this guest.
        table = replace(table, seats=tuple(replace(other, counts_it=False) for other in table.seats))
    return _give(table, free[0], seat)


def count_it(table: Table, player: int) -> Table:
    """Agree that the match counts, although a guest is at the table."""
    hosts.require_lobby(table)
    at = table.seat_of(player)
    if table.seats[at].mere_guest or not may_count_it(table):
        raise Refused(Denied.STALE)
    return table.with_seat(at, counts_it=True)


def may_call(table: Table) -> bool:
    return table.in_lobby and table.home is Home.GROUP and not table.door.called and bool(free_seats(table))


def call_for_players(table: Table, player: int) -> Table:
    table = hosts.as_host(table, player)
    if not may_call(table):
        raise Refused(Denied.CALLED_ALREADY if table.door.called else Denied.TABLE_FULL)
    return table.with_door(called=True)


def change_partners(table: Table, player: int) -> Table:
    """Step through the three ways of pairing four seats."""
    table = hosts.as_host(table, player)
    first, second, *rest = (replace(seat, wants_other_side=False) for seat in table.seats)
    return replace(table, seats=(first, *rest, second))


def vacate(table: Table, player: int) -> Table:
    return _give(table, table.seat_of(player), Seat())


def remove(table: Table, host: int, player: int) -> Table:
    table = hosts.as_host(table, host)
    if player == host or player not in table.players:
        raise Refused(Denied.STALE)
    return vacate(table, player).with_door(removed=(*table.door.removed, player))


def change_rules(table: Table, player: int, change: Callable[[HouseRules], HouseRules]) -> Table:
    table = hosts.as_host(table, player)
    rules = change(table.rules)
    count, seats = rules.options.seats, table.seats
    if len(table.players) > count:
        raise Refused(Denied.TOO_FEW_SEATS)
    if count != len(seats):
        needed_first = sorted(seats, key=lambda seat: (not seat.taken, seat.kept_for is None))
        seats = (*needed_first, *[Seat()] * count)[:count]
    changed = replace(table, rules=rules, seats=seats)
    return changed.passing_over(player for player in table.expected if player not in changed.expected)


def start(
    table: Table, player: int, chance: Random, without: Collection[int] = (), queue: Iterable[int] = ()
) -> Table:
    """Deal. Computers take the empty seats, and those of the people in `without`."""
    table = hosts.as_host(table, player)
    seats = tuple(
        replace(seat, wants_other_side=False) if seat.taken and seat.player not in without else Seat()
        for seat in table.seats
    )
    match = games.begin(table.rules.options, chance.randbytes(SECRET_BYTES), chance.randrange(len(seats)))
    dealt = replace(table, seats=seats, match=match)
    return replace(dealt, worth=worth_of(dealt)).passing_over((*table.expected, *without, *queue))


def _give(table: Table, at: int, seat: Seat) -> Table:
    """Whoever the seat was being kept for is passed over."""
    former = table.seats[at].kept_for
    table = replace(table, seats=(*table.seats[:at], seat, *table.seats[at + 1 :]))
    return table if former is None else table.passing_over([former])


def _swapped(table: Table, one: int, other: int) -> Table:
    seats = list(table.seats)
    seats[one], seats[other] = (replace(seats[at], wants_other_side=False) for at in (other, one))
    return replace(table, seats=tuple(seats))
