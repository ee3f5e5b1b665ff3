"""A table before the deal, as pure steps: each returns a new table or raises `Refused`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from random import Random

from bot.core.rules import games
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.game import Refused
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, Seat, Table

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that look alike, and no I, which Turkish keyboards have two of."""
CODE_LENGTH = 8
SEATS_KEPT = 90
HOST_SILENCE = 3 * 60


def new(venue: str, host: int, rules: HouseRules, now: float, chance: Random) -> Table:
    seats = (Seat(host), *[Seat()] * (rules.options.seats - 1))
    return Table(chance.randbytes(6).hex(), venue, host, rules, seats, now)


def solo(venue: str, player: int, rules: HouseRules, now: float, chance: Random) -> Table:
    return start(replace(new(venue, player, rules, now, chance), home=Home.SOLO), player, chance)


def as_before(table: Table, last: Sequence[Seat]) -> Table:
    """A new lobby with the last match's seats kept for their people, its host among them."""
    seats = tuple(
        Seat(seat.player, invited=seat.invited)
        if seat.player == table.host
        else Seat(kept_for=seat.player, invited=seat.invited)
        for seat in last
    )
    return replace(table, seats=seats, seats_kept_until=table.active_at + SEATS_KEPT)


def free_seats(table: Table, player: int | None = None) -> list[int]:
    """Those that `player` could take: their old one first, and other people's last, if at all."""
    free = [at for at, seat in enumerate(table.seats) if seat.player is None]
    others = {at for at in free if table.seats[at].kept_for in set(table.expected) - {player}}
    if table.seats_kept_until is not None:
        free = [at for at in free if at not in others]
    return sorted(free, key=lambda at: (at in others, player is None or table.seats[at].kept_for != player))


def join(table: Table, player: int, side: int | None = None, *, invited: bool = False) -> Table:
    """Take a seat, or change sides."""
    _require_lobby(table)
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
        raise Refused(Denied.SIDE_FULL if free_seats(table, player) else Denied.TABLE_FULL)
    queue = tuple(other for other in table.queue if other != player)
    return replace(table, queue=queue).with_seat(free[0], player=player, invited=invited)


def change_partners(table: Table, player: int) -> Table:
    """Step through the three ways of pairing four seats."""
    require_host(table, player)
    first, second, *rest = (replace(seat, wants_other_side=False) for seat in table.seats)
    return replace(table, seats=(first, *rest, second))


def vacate(table: Table, player: int) -> Table:
    at = table.seat_of(player)
    seats = [replace(seat, kept_for=None) if seat.kept_for == player else seat for seat in table.seats]
    return replace(table, seats=(*seats[:at], Seat(), *seats[at + 1 :]))


def remove(table: Table, host: int, player: int) -> Table:
    require_host(table, host)
    if player == host or player not in table.players:
        raise Refused(Denied.STALE)
    return vacate(table, player).with_door(removed=(*table.door.removed, player))


def note_presence(table: Table, player: int, now: float) -> Table:
    """A guest who has long been waiting for a silent host becomes the host."""
    if player == table.host:
        return replace(table, host_awaited_since=None)
    if table.host_awaited_since is None:
        return replace(table, host_awaited_since=now)
    if now < table.host_awaited_since + HOST_SILENCE:
        return table
    return replace(table, host=player, host_awaited_since=None)


def change_rules(table: Table, player: int, change: Callable[[HouseRules], HouseRules]) -> Table:
    require_host(table, player)
    rules = change(table.rules)
    count, seats = rules.options.seats, table.seats
    if len(table.players) > count:
        raise Refused(Denied.TOO_FEW_SEATS)
    if count != len(seats):
        needed_first = sorted(seats, key=lambda seat: (not seat.taken, seat.kept_for is None))
        seats = (*needed_first, *[Seat()] * count)[:count]
    return replace(table, rules=rules, seats=seats)


def invite(table: Table, player: int, chance: Random) -> Table:
    require_host(table, player)
    code = table.invitation or "".join(chance.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    return replace(table, invitation=code)


def start(table: Table, player: int, chance: Random, without: Collection[int] = ()) -> Table:
    """Deal. Computers take the empty seats, and those of the people in `without`."""
    require_host(table, player)
    seats = tuple(
        Seat(seat.player, invited=seat.invited, guest=seat.guest)
        if seat.taken and seat.player not in without
        else Seat()
        for seat in table.seats
    )
    match = games.begin(table.rules.options, chance.randbytes(SECRET_BYTES), chance.randrange(len(seats)))
    return replace(
        table, seats=seats, match=match, invitation=None, seats_kept_until=None, host_awaited_since=None
    )


def require_host(table: Table, player: int) -> None:
    _require_lobby(table)
    if player != table.host:
        raise Refused(Denied.HOST_ONLY)


def _require_lobby(table: Table) -> None:
    if not table.in_lobby:
        raise Refused(Denied.ALREADY_STARTED)


def _swapped(table: Table, one: int, other: int) -> Table:
    seats = list(table.seats)
    seats[one], seats[other] = (replace(seats[at], wants_other_side=False) for at in (other, one))
    return replace(table, seats=tuple(seats))
