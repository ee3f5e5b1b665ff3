"""Asking for a seat after the deal, as pure changes.

Somebody who comes by invitation could be a player in a second browser, who would then see two racks.
So they sit only from the next deal, and only if the players agree.
"""

from dataclasses import replace

from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Presence, Seat, SeatRequest, Table
from bot.core.tables.worth import worth_of

MOST_REQUESTS = 4
"""In one hand, the refused among them, since each rings the players' phones."""


def request_of(table: Table, player: int) -> SeatRequest | None:
    return next((request for request in table.door.requests if request.player == player), None)


def pending(table: Table) -> list[SeatRequest]:
    return [request for request in table.door.requests if not request.refused] if table.in_play else []


def unattended_guests(table: Table) -> list[int]:
    """The guests whose seats may be asked for, by one who has lost the browser that they played in."""
    asked_for = {request.owner for request in pending(table)}
    away = (seat.player for seat in table.seats if seat.mere_guest and seat.presence is Presence.AWAY)
    return [player for player in away if player is not None and player not in asked_for]


def why_not(table: Table, player: int, owner: int | None = None) -> Denied | None:
    """Why the player cannot ask for the seat of the guest `owner` or, with none, for a computer's."""
    if table.find(player) is not None:
        return Denied.ALREADY_SEATED
    if player in table.door.removed:
        return Denied.REMOVED
    if request_of(table, player) or len(table.door.requests) >= MOST_REQUESTS:
        return Denied.ASKED_ALREADY
    if owner is not None:
        return None if table.in_play and owner in unattended_guests(table) else Denied.STALE
    if len(seating.computer_seats(table)) > sum(request.owner is None for request in pending(table)):
        return None
    return Denied.TABLE_FULL if table.door.latecomers else Denied.NO_LATECOMERS


def ask(table: Table, player: int, owner: int | None, *, guest: bool) -> Table:
    if reason := why_not(table, player, owner):
        raise Refused(reason)
    requests = (*table.door.requests, SeatRequest(player, owner, guest))
    return table.not_passed_over(player).with_door(requests=requests)


def counts_on(table: Table, request: SeatRequest) -> bool:
    """Whether agreeing to it is also agreeing to count a match with a guest, as in a lobby."""
    return request.guest and worth_of(table).rated


def deciders(table: Table, request: SeatRequest) -> list[int]:
    """Every member who is there, or else the host. With ratings at stake, those on autopilot too."""
    seats = (seat for seat in table.seats if (seat.taken if counts_on(table, request) else seat.attended))
    members = (seat.player for seat in seats if not seat.mere_guest)
    return [player for player in members if player is not None] or [table.host]


def undecided(table: Table, request: SeatRequest) -> list[int]:
    return [] if request.due else [player for player in deciders(table, request) if player not in request.yes]


def answer(table: Table, player: int, asker: int, *, yes: bool) -> Table:
    request = request_of(table, asker)
    if request is None or request not in pending(table):
        raise Refused(Denied.STALE)
    if player not in deciders(table, request):
        raise Refused(Denied.NOT_A_DECIDER)
    agreed = tuple(sorted({*request.yes, player}))
    answered = replace(request, yes=agreed) if yes else replace(request, refused=True)
    return table.with_door(requests=tuple(answered if it is request else it for it in table.door.requests))


def drop_lapsed(table: Table) -> Table:
    """A request lapses when its seat's owner returns, or when no computer's seat is left."""
    lapsed = [request for request in pending(table) if _seat_for(table, request) is None]
    if not lapsed:
        return table
    table = table.with_door(requests=tuple(it for it in table.door.requests if it not in lapsed))
    return table.passing_over(request.player for request in lapsed)


def at_deal(table: Table) -> Table:
    if not table.door.requests:
        return table
    requests = (replace(request, due=not undecided(table, request)) for request in pending(table))
    return table.with_door(requests=tuple(requests))


def due(table: Table) -> list[int]:
    return [request.player for request in pending(table) if request.due]


def seat(table: Table, player: int) -> Table:
    """They get the seat only. Its former owner keeps their own history."""
    request = request_of(table, player)
    if request is None or player not in due(table) or (at := _seat_for(table, request)) is None:
        raise Refused(Denied.STALE)
    table = seating.take_over(table, at, Seat(player, invited=True, guest=request.guest, late=True))
    return table if request.owner is None else table.passing_over([request.owner])


def _seat_for(table: Table, request: SeatRequest) -> int | None:
    if request.owner is None:
        return next(iter(seating.computer_seats(table)), None)
    at = table.find(request.owner)
    return at if at is not None and table.seats[at].presence is Presence.AWAY else None
