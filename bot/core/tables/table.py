"""A table as a value: who sits where, the match, and what is being waited for."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.core.rules.classic.match import Match
from bot.core.rules.game import Refused
from bot.core.tables.house_rules import HouseRules


class Denied(StrEnum):
    NO_TABLE = "no-table"
    STALE = "stale"
    TIME_RAN_OUT = "time-ran-out"
    NOT_SEATED = "not-seated"
    ALREADY_SEATED = "already-seated"
    SEATED_ELSEWHERE = "seated-elsewhere"
    TABLE_FULL = "table-full"
    SIDE_FULL = "side-full"
    ALREADY_STARTED = "already-started"
    HOST_ONLY = "host-only"
    TOO_FEW_SEATS = "too-few-seats"
    CANNOT_STOP = "cannot-stop"
    PARKED = "parked"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """On autopilot until their next tap."""
    LEFT = "left"


class Closure(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    DESERTED = "deserted"
    IDLE = "idle"
    SHUT_OUT = "shut-out"
    """The lobby's venue can no longer be reached."""


@dataclass(frozen=True, slots=True)
class Seat:
    player: int | None = None
    """None is an empty seat in a lobby and a computer afterwards."""
    presence: Presence = Presence.HERE
    missed: int = 0
    """Turns in a row."""
    out_of_sight: bool = False
    """Their last turn never reached them."""
    ready: bool = False
    wants_stop: bool = False
    own_turns: int = 0
    covered_turns: int = 0
    turns_since_leaving: int = 0

    @property
    def taken(self) -> bool:
        return self.player is not None and self.presence is not Presence.LEFT

    @property
    def attended(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.player is not None and self.presence is Presence.HERE

    @property
    def watching(self) -> bool:
        return self.attended and not self.out_of_sight


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    venue: str
    host: int
    rules: HouseRules
    seats: tuple[Seat, ...]
    active_at: float
    """When a person last did something, or the table closed."""
    solo: bool = False
    """Played in a private chat, where nobody can join."""
    parked: bool = False
    invitation: str | None = None
    match: Match | None = None
    deadline: float | None = None
    turn_seen: bool = False
    """The mover has been shown this turn."""
    turn_covered: bool = False
    """The mover's time ran out, and a computer plays this one turn."""
    closure: Closure | None = None
    stopped_by: int | None = None
    """Who stopped the match on their own."""

    @property
    def in_lobby(self) -> bool:
        return self.match is None and self.closure is None

    @property
    def in_play(self) -> bool:
        return self.match is not None and self.closure is None

    @property
    def players(self) -> tuple[int, ...]:
        """The people who have not left."""
        return tuple(seat.player for seat in self.seats if seat.player is not None and seat.taken)

    @property
    def occupants(self) -> tuple[int, ...]:
        """The people whom this table keeps from sitting at another."""
        return () if self.closure or self.parked else self.players

    @property
    def alone(self) -> bool:
        return len(self.players) == 1

    @property
    def paused(self) -> bool:
        return self.in_play and (self.parked or not any(seat.watching for seat in self.seats))

    @property
    def clock(self) -> int | None:
        return None if self.alone else self.rules.clock

    @property
    def moment(self) -> tuple[int, int] | None:
        """The hand and turn being played."""
        if self.match is None or self.match.hand.outcome:
            return None
        return self.match.number, self.match.hand.turn

    @property
    def mover(self) -> Seat | None:
        return self.seats[self.match.hand.mover] if self.match and self.moment else None

    @property
    def awaited(self) -> int | None:
        """The person who is to move, unless a computer is."""
        mover = self.mover
        return mover.player if mover and mover.attended and not (self.turn_covered or self.parked) else None

    @property
    def allowance(self) -> int | None:
        """Seconds for this turn: twice the clock on a seat's first, when the rack is new."""
        clock, moment = self.clock, self.moment
        if clock is None or moment is None:
            return None
        return clock * (2 if moment[1] < len(self.seats) else 1)

    def find(self, player: int) -> int | None:
        """The player's seat, even if they have left it."""
        return next((at for at, seat in enumerate(self.seats) if seat.player == player), None)

    def seat_of(self, player: int) -> int:
        at = self.find(player)
        if at is None or not self.seats[at].taken:
            raise Refused(Denied.NOT_SEATED)
        return at

    def with_seat(self, at: int, **changes: Any) -> "Table":
        return replace(
            self, seats=(*self.seats[:at], replace(self.seats[at], **changes), *self.seats[at + 1 :])
        )

    def closed(self, closure: Closure) -> "Table":
        match = self.match and self.match.ended()
        return replace(self, closure=closure, match=match, deadline=None, invitation=None, parked=False)
