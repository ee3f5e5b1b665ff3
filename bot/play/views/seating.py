"""Where one reader stands at a table: what they are to it, and what they may do about its seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.core.tables import asking, hosts, lobby, seating, stopping, worth
from bot.core.tables.table import Home, Table
from bot.people.accounts import Account
from bot.people.translator import Translator
from bot.people.wording.absence import absence


class Role(Enum):
    SEATED = auto()
    PARKED = auto()
    LEFT = auto()
    EXPECTED = auto()
    """A seat in the lobby has been offered to them."""
    ASKING = auto()
    REFUSED = auto()
    """They asked for a seat in this hand, and a player said no."""
    PASSED_OVER = auto()
    REMOVED = auto()
    VISITOR = auto()
    """Anybody else who may look or is watching, and a whole group."""


@dataclass(frozen=True, slots=True)
class RequestView:
    asker: int
    seat: int | None
    """That of the guest whom they would replace. None for a computer's."""
    undecided: tuple[int, ...]
    """The seats of those who have yet to agree."""
    counts_on: bool


@dataclass(frozen=True, slots=True)
class VoteView:
    open: bool
    carried: bool
    caller: int | None
    ballots: dict[int, bool | None]
    """By seat, for those who have a vote."""


class SilentTurn(NamedTuple):
    """One that has lasted so long, with no clock, that the others need not wait for it."""

    seat: int
    hand: int
    turn: int


@dataclass(frozen=True, slots=True)
class Seating:
    role: Role
    guest: bool
    watching: bool
    rematch: bool
    may_host: bool
    host_silent: bool
    seats_kept: bool
    """Some empty seat may be taken only by the person to whom it was offered."""
    has_room: bool
    """The reader could join this lobby, or take or ask for a computer's seat."""
    may_ask: bool
    """The match has a guest, so another guest may be that one in a new browser."""
    may_watch: bool
    may_call: bool
    to_count_it: tuple[int, ...]
    """The seats of the members whose Count it a lobby is still waiting for."""
    limit: worth.Limit | None
    may_queue: bool
    place_in_queue: int | None
    unattended: tuple[int, ...]
    """The seats of guests on autopilot that the reader could ask for."""
    requests: tuple[RequestView, ...]
    own_request: RequestView | None
    vote: VoteView | None
    silent_turn: SilentTurn | None
    lost_turn: str
    """What has come of the reader's missing a turn, if anything has."""

    @classmethod
    def of(
        cls,
        table: Table,
        words: Translator,
        reader: Account | None,
        queue: Sequence[int],
        *,
        regular: bool = False,
    ) -> "Seating":
        """For one reader or, with none, for a group."""
        player, guest = (reader.id, reader.guest and not regular) if reader else (0, False)
        role = role_of(table, player)
        owners = asking.unattended_guests(table) if guest else ()
        watching, requests = player in table.watchers, _requests(table)
        return cls(
            role=role,
            guest=guest,
            watching=watching,
            rematch=table.rematch_of is not None,
            may_host=table.in_lobby and hosts.may_host(table, player),
            host_silent=table.host_wait is not None and table.host_wait.over,
            seats_kept=any(seat.kept_until is not None for seat in table.seats),
            has_room=_has_room(table, player, guest),
            may_ask=guest
            and table.in_play
            and any(it.mere_guest for it in table.seats)
            and role is not Role.ASKING,
            may_watch=table.in_play and not watching and seating.has_room_to_watch(table),
            may_call=lobby.may_call(table),
            to_count_it=_to_count_it(table),
            limit=worth.limit_on(table) if table.in_lobby else None,
            may_queue=table.home is Home.GROUP and not (guest or table.closure or player in queue),
            place_in_queue=queue.index(player) + 1 if player in queue else None,
            unattended=tuple(table.seat_of(it) for it in owners if not asking.why_not(table, player, it)),
            requests=requests,
            own_request=next((request for request in requests if request.asker == player), None),
            vote=_vote(table),
            silent_turn=_silent_turn(table),
            lost_turn=_lost_turn(table, words, player),
        )


def is_calm(table: Table, reader: int) -> bool:
    """Whether the reader is playing with nothing to be told, which spares most views their `Seating`."""
    if (at := table.find(reader)) is None or table.parked or table.voting or table.timer.overdue:
        return False
    seat = table.seats[at]
    return table.in_play and seat.attended and not (seat.missed or seat.out_of_sight or table.door.requests)


def role_of(table: Table, reader: int) -> Role:
    if (at := table.find(reader)) is not None:
        return Role.PARKED if table.parked else Role.SEATED if table.seats[at].taken else Role.LEFT
    if reader in table.expected:
        return Role.EXPECTED
    if request := asking.request_of(table, reader):
        return Role.REFUSED if request.refused else Role.ASKING
    if reader in table.door.passed_over:
        return Role.PASSED_OVER
    return Role.REMOVED if reader in table.door.removed else Role.VISITOR


def _has_room(table: Table, reader: int, guest: bool) -> bool:
    if table.in_lobby:
        return bool(lobby.free_seats(table, reader)) and reader not in table.door.removed
    if guest or asking.request_of(table, reader):
        return not asking.why_not(table, reader)
    return not seating.why_not_sit(table, reader)


def _to_count_it(table: Table) -> tuple[int, ...]:
    waited_for = worth.yet_to_count_it(table) if table.in_lobby and worth.may_count_it(table) else []
    return tuple(at for at, seat in enumerate(table.seats) if seat in waited_for)


def _requests(table: Table) -> tuple[RequestView, ...]:
    return tuple(
        RequestView(
            request.player,
            None if request.owner is None else table.find(request.owner),
            tuple(map(table.seat_of, asking.undecided(table, request))),
            asking.counts_on(table, request),
        )
        for request in asking.pending(table)
    )


def _silent_turn(table: Table) -> SilentTurn | None:
    if not (table.timer.overdue and table.match and table.turn):
        return None
    return SilentTurn(table.match.mover, *table.turn)


def _lost_turn(table: Table, words: Translator, reader: int) -> str:
    if (at := table.find(reader)) is None:
        return ""
    seat = table.seats[at]
    return (
        words("turn-never-came") if seat.attended and seat.out_of_sight else absence(words, table, seat) or ""
    )


def _vote(table: Table) -> VoteView | None:
    if (vote := table.vote) is None:
        return None
    cast = dict.fromkeys(vote.yes, True) | dict.fromkeys(vote.no, False)
    ballots = {table.seat_of(player): cast.get(player) for player in stopping.voters(table)}
    return VoteView(table.voting, vote.carried, table.find(vote.by), ballots)
