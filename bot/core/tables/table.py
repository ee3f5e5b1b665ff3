"""A table as a value: who sits where, the match, and what is being waited for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from bot.core.rules.game import Game, Refused
from bot.core.store.results import Belonging, Worth
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.policy import Event, Policy
from bot.core.tables.refusals import Denied

MOST_PASSED_OVER = 16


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
    ONLY_GUESTS = "only-guests"
    """The last member left a group's lobby."""
    MADE_WAY = "made-way"
    """An idle lobby, closed so that its group could open another table."""


class Home(StrEnum):
    """Where a table stands."""

    GROUP = "group"
    PAGE = "page"
    """It was opened on the web page, and only an invitation leads to it."""
    SOLO = "solo"
    """It is one person's game against computers, which nobody can join."""
    MOVED = "moved"
    """It has given up its place in its group, and goes on in private."""
    EVENT = "event"
    """It was seated whole for a tournament, and is played in private."""


class Turn(NamedTuple):
    hand: int
    number: int


@dataclass(frozen=True, slots=True)
class Seat:
    player: int | None = None
    """None is an empty seat in a lobby and a computer afterwards."""
    presence: Presence = Presence.HERE
    invited: bool = False
    """They came by invitation, and need not belong to the table's group."""
    guest: bool = False
    """They have no account on any platform."""
    regular: bool = False
    """They are a guest whom the club counts as a member."""
    outsider: bool = False
    """They have a platform's account, but are not in the table's group."""
    counts_it: bool = False
    """They agree that the match counts although a guest is at the table."""
    late: bool = False
    """They took over from a computer, so the match does not count for them."""
    kept_for: int | None = None
    """Who has been offered this empty seat, after playing in it or waiting in the queue."""
    kept_until: float | None = None
    """Until then nobody else may take it."""
    wants_other_side: bool = False
    missed: int = 0
    """Turns in a row."""
    out_of_sight: bool = False
    """Their last turn never reached them, through no fault of theirs."""
    ready: bool = False
    own_turns: int = 0
    covered_turns: int = 0
    """Played by a computer because they were absent."""
    spoke_at: float | None = None
    called_vote: bool = False
    """In this hand."""

    @property
    def taken(self) -> bool:
        return self.player is not None and self.presence is not Presence.LEFT

    @property
    def attended(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.player is not None and self.presence is Presence.HERE

    @property
    def competing(self) -> bool:
        """Whether the match counts for a person in this seat."""
        return self.player is not None and not self.late

    @property
    def mere_guest(self) -> bool:
        """A guest who is no regular, and so could be anybody."""
        return self.guest and not self.regular

    @property
    def belonging(self) -> Belonging:
        if self.guest:
            return Belonging.MEMBER if self.regular else Belonging.GUEST
        return Belonging.OUTSIDER if self.outsider else Belonging.MEMBER


@dataclass(frozen=True, slots=True)
class Vote:
    """On calling the match off."""

    by: int
    ends_at: float | None
    """None once it is decided."""
    yes: tuple[int, ...]
    no: tuple[int, ...] = ()
    carried: bool = False


@dataclass(frozen=True, slots=True)
class Remark:
    seat: int
    phrase: str
    turns_left: int


@dataclass(frozen=True, slots=True)
class HostWait:
    """A lobby's wait for its host, since they were last heard from or somebody else first sat down."""

    since: float
    over: bool = False


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """By somebody who came by invitation after the deal."""

    player: int
    owner: int | None
    """The guest on autopilot whose seat is wanted. None asks for a computer's."""
    guest: bool
    yes: tuple[int, ...] = ()
    refused: bool = False
    due: bool = False
    """All had agreed when this hand was dealt."""


@dataclass(frozen=True, slots=True)
class Door:
    """Who may still come to the table, and who may not."""

    removed: tuple[int, ...] = ()
    latecomers: bool = True
    latecomers_from_hand: int = 0
    passed_over: tuple[int, ...] = ()
    """Those who were waiting for a seat here and got none. Their screen tells them so."""
    requests: tuple[SeatRequest, ...] = ()
    called: bool = False
    """The host has made this lobby's one call for players."""


@dataclass(frozen=True, slots=True)
class Progress:
    """What has happened in the match that the game's own state does not say."""

    played: bool = False
    """A person has moved, or a hand has ended."""
    hands_ended: int = 0
    covered: tuple[int, ...] = ()
    """The turns of this hand that a computer ended for a person."""


@dataclass(frozen=True, slots=True)
class Timer:
    """The wait for the turn being played or, between hands, for the next deal."""

    began: float = 0
    deadline: float | None = None
    seen: bool = False
    """The mover has been shown this turn."""
    covered: bool = False
    """The mover's time ran out, and a computer plays this one turn."""
    overdue: bool = False
    """There is no clock, and the mover has been silent so long that the others need not wait."""


@dataclass(frozen=True)
class Table:
    id: str
    venue: str
    host: int
    rules: HouseRules
    seats: tuple[Seat, ...]
    active_at: float
    """When a player last did something, or the table closed."""
    home: Home = Home.GROUP
    parked: bool = False
    event: Event | None = None

    rematch_of: str | None = None
    host_wait: HostWait | None = None
    door: Door = Door()
    watchers: tuple[int, ...] = ()

    match: Game | None = None
    worth: Worth | None = None
    """Fixed at the deal, so that nobody who comes or goes later changes it."""
    progress: Progress = Progress()
    timer: Timer = Timer()
    remarks: tuple[Remark, ...] = ()
    vote: Vote | None = None

    closure: Closure | None = None
    stopped_by: int | None = None
    """Who stopped the match on their own."""

    @property
    def policy(self) -> Policy:
        return self.event.policy if self.event else Policy.FRIENDLY

    @property
    def hurried(self) -> bool:
        return self.event is not None and self.event.hurried

    @property
    def in_lobby(self) -> bool:
        return self.match is None and self.closure is None

    @property
    def in_play(self) -> bool:
        return self.match is not None and self.closure is None

    @property
    def public(self) -> bool:
        """Whether other people can come to it."""
        return self.home in (Home.GROUP, Home.PAGE)

    @property
    def in_club(self) -> bool:
        return self.home not in (Home.PAGE, Home.SOLO)

    @property
    def solo(self) -> bool:
        return self.home is Home.SOLO

    @property
    def moved_to_private(self) -> bool:
        return self.home is Home.MOVED

    @property
    def guests(self) -> tuple[int, ...]:
        return tuple(seat.player for seat in self.seats if seat.player is not None and seat.guest)

    @cached_property
    def players(self) -> tuple[int, ...]:
        """The people who have not left."""
        return tuple(seat.player for seat in self.seats if seat.player is not None and seat.taken)

    @property
    def expected(self) -> tuple[int, ...]:
        """Those who have been offered a seat in this lobby, and have yet to take it."""
        return tuple(seat.kept_for for seat in self.seats if seat.kept_for is not None and self.in_lobby)

    @property
    def people(self) -> set[int]:
        """Everyone who has to do with this table."""
        seated = (seat.player for seat in self.seats if seat.player is not None)
        asking = (request.player for request in self.door.requests)
        return {*seated, *self.expected, *self.watchers, *self.door.passed_over, *asking}

    @property
    def occupants(self) -> tuple[int, ...]:
        """The people whom this table keeps from sitting at another."""
        return () if self.closure or self.parked else self.players

    @property
    def alone(self) -> bool:
        """Whether one person has it to themselves, so that it goes at their pace."""
        return len(self.players) == 1 and self.policy.waits

    @property
    def paused(self) -> bool:
        unattended = self.parked or not any(seat.attended for seat in self.seats)
        return self.in_play and unattended and self.policy.waits

    @property
    def clock(self) -> int | None:
        return None if self.alone else self.rules.clock

    @cached_property
    def turn(self) -> Turn | None:
        """The one being played."""
        if self.match is None or self.match.hand_over:
            return None
        return Turn(self.match.number, self.match.turn)

    @property
    def mover(self) -> Seat | None:
        return self.seats[self.match.mover] if self.match and self.turn else None

    @property
    def awaited(self) -> int | None:
        """The person who is to move, unless a computer is."""
        mover, taken_over = self.mover, self.timer.covered or self.hurried
        return mover.player if mover and mover.attended and not (taken_over or self.parked) else None

    @property
    def allowance(self) -> int | None:
        """Seconds for this turn: twice the clock on a seat's first, when the rack is new."""
        clock, turn = self.clock, self.turn
        if clock is None or turn is None:
            return None
        return clock * (2 if turn.number < len(self.seats) else 1)

    @property
    def voting(self) -> bool:
        return self.vote is not None and self.vote.ends_at is not None

    def find(self, player: int) -> int | None:
        """The player's seat, even if they have left it."""
        for at, seat in enumerate(self.seats):
            if seat.player == player:
                return at
        return None

    def seat_of(self, player: int) -> int:
        at = self.find(player)
        if at is None or not self.seats[at].taken:
            raise Refused(Denied.NOT_SEATED)
        return at

    def with_seat(self, at: int, **changes: Any) -> "Table":
        seat = self.seats[at]
        if all(getattr(seat, name) == value for name, value in changes.items()):
            return self
        return replace(self, seats=(*self.seats[:at], replace(seat, **changes), *self.seats[at + 1 :]))

    def with_door(self, **changes: Any) -> "Table":
        return replace(self, door=replace(self.door, **changes))

    def passing_over(self, players: Iterable[int]) -> "Table":
        unseated = (player for player in players if self.find(player) is None)
        everyone = dict.fromkeys((*self.door.passed_over, *unseated))
        return self.with_door(passed_over=tuple(everyone)[-MOST_PASSED_OVER:])

    def not_passed_over(self, player: int) -> "Table":
        return self.with_door(passed_over=tuple(other for other in self.door.passed_over if other != player))

    def with_progress(self, **changes: Any) -> "Table":
        return replace(self, progress=replace(self.progress, **changes))

    def with_timer(self, **changes: Any) -> "Table":
        return replace(self, timer=replace(self.timer, **changes))

    def closed(self, closure: Closure) -> "Table":
        match, vote = self.match and self.match.ended(), self.vote and replace(self.vote, ends_at=None)
        ended = replace(self, closure=closure, match=match, vote=vote, parked=False)
        return ended.with_timer(deadline=None)
