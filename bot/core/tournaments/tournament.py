"""A tournament as a value: what was planned, who has entered, and who sat where in each round."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.core.store.results import MatchResult, SeatResult
from bot.core.tables.house_rules import HouseRules

MINUTE, DAY = 60, 24 * 60 * 60
SEATS = 4
FEWEST, MOST = 4, 64
"""People."""
ROUNDS = range(1, 8)
USUAL_ROUNDS = USUAL_HANDS = 3
FURTHEST_DAYS = 14
CHECK_IN = 10 * MINUTE
GATHERING = 15 * MINUTE
"""How long a tournament that was called for now waits for its organiser's Start."""
TABLES_FOR_A_FINAL = 3
COMPUTER = 0
"""In place of a player: a computer's seat, or the partner of the odd one out."""

Side = tuple[int, ...]
"""One person, or two partners."""


class Barrier(StrEnum):
    """Why a tournament refuses something."""

    NO_NIGHT = "night-none"
    OVER = "night-over"
    ONE_AT_A_TIME = "night-one-at-a-time"
    BAD_TIME = "night-bad-time"
    FULL = "night-full"
    TOO_LATE = "night-too-late"
    TOO_EARLY = "night-too-early"
    REMOVED = "night-removed"
    NOT_ENTERED = "night-not-entered"
    STILL_PLAYING = "night-still-playing"
    BEGUN = "night-begun"
    TOO_FEW = "night-too-few"
    NO_SUCH_PARTNER = "night-no-such-partner"
    ORGANISER_ONLY = "night-organiser-only"


class Phase(StrEnum):
    ENTRY = "entry"
    CHECK_IN = "check-in"
    ROUND = "round"
    BREAK = "break"
    ENDED = "ended"


class Ending(StrEnum):
    PLAYED = "played"
    TOO_FEW = "too-few"
    CALLED_OFF = "called-off"
    MISSED = "missed"
    """The bot was down for too long at the starting time."""


class Status(StrEnum):
    ENTERED = "entered"
    UNREACHED = "unreached"
    """They have asked to check in, and will be once a message can reach them."""
    CHECKED_IN = "checked-in"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Plan:
    rules: HouseRules
    rounds: int
    starts_at: float | None
    """None is now."""
    weekly: bool = False


@dataclass(frozen=True, slots=True)
class Entrant:
    player: int
    status: Status
    partner: int | None = None
    asked: int | None = None
    """Whom they would like as their partner."""
    ready_after: int = 0
    """The last round after which they tapped Continue or I'm back."""

    @property
    def stays(self) -> bool:
        return self.status not in (Status.WITHDRAWN, Status.REMOVED)


@dataclass(frozen=True, slots=True)
class Round:
    tables: tuple[tuple[int, ...], ...]
    """The player in each seat. Partners sit opposite each other."""
    busy: tuple[int, ...] = ()
    """Those who were left out because they were playing elsewhere."""
    final: bool = False


@dataclass(frozen=True, slots=True)
class Tournament:
    """Its times are the system's date, not the steady clock's, since people name them."""

    id: str
    venue: str
    club: str
    organiser: int
    plan: Plan
    starts_at: float
    """Unlike the plan's, it follows moves and delays."""
    phase: Phase = Phase.ENTRY
    entrants: tuple[Entrant, ...] = ()
    rounds: tuple[Round, ...] = ()
    break_ends_at: float = 0
    moved_on: tuple[int, ...] = ()
    """Those who are to be told that it has been moved."""
    delayed: bool = False
    """The bot was down at the starting time, and has set a new one."""
    cut_short: bool = False
    """It was called off in mid-round, and ends when that round does."""
    ending: Ending | None = None
    empty_before: bool = False
    """Nobody came to the week before's."""

    @property
    def partners(self) -> bool:
        return self.plan.rules.options.partners

    @property
    def begun(self) -> bool:
        return bool(self.rounds)

    @property
    def takes_entries(self) -> bool:
        return not (self.ending or self.cut_short) and 2 * len(self.rounds) < self.plan.rounds

    @property
    def checked_in(self) -> list[int]:
        return [each.player for each in self.entrants if each.status is Status.CHECKED_IN]

    @property
    def has_final(self) -> bool:
        return any(len(each.tables) >= TABLES_FOR_A_FINAL for each in self.rounds)

    @property
    def next_is_final(self) -> bool:
        return len(self.rounds) == self.plan.rounds

    @property
    def has_more(self) -> bool:
        """Whether a round or the final follows those that have begun."""
        return not (self.ending or self.cut_short) and len(self.rounds) < self.plan.rounds + self.has_final

    def entrant(self, player: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player == player), None)

    def with_entrant(self, player: int, **changes: Any) -> "Tournament":
        entrants = (replace(each, **changes) if each.player == player else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def side_of(self, player: int) -> Side:
        partner = entrant.partner if (entrant := self.entrant(player)) else None
        return tuple(sorted((player, partner))) if partner else (player,)

    def table_id(self, round: int, table: int) -> str:
        """Both are counted from 1. It is known before the table is, so no table can be seated twice."""
        return f"{self.id}{round}{table:02}"

    def tables_of(self, round: int) -> dict[str, tuple[int, ...]]:
        seated = enumerate(self.rounds[round - 1].tables, 1) if round else ()
        return {self.table_id(round, number): seats for number, seats in seated}

    def ended(self, ending: Ending) -> "Tournament":
        return replace(self, phase=Phase.ENDED, ending=ending)


@dataclass(frozen=True, slots=True)
class Night:
    """A tournament, with what the tables and the stored matches say of it."""

    tournament: Tournament
    results: Mapping[str, MatchResult] = field(default_factory=dict)
    running: frozenset[str] = frozenset()
    """The tables that are still being played."""

    def seats_of(self, player: int) -> Iterator[tuple[int, MatchResult, SeatResult]]:
        """The round, the match and the player's seat in it, for each of their finished matches."""
        for round in range(1, len(self.tournament.rounds) + 1):
            for id, seats in self.tournament.tables_of(round).items():
                if player in seats and (result := self.results.get(id)):
                    yield round, result, result.seats[seats.index(player)]

    def table_of(self, player: int) -> str | None:
        """The one that they are to be playing at."""
        tables = self.tournament.tables_of(len(self.tournament.rounds))
        return next((id for id, seats in tables.items() if player in seats and id in self.running), None)

    def away_since(self, player: int) -> int | None:
        """The round whose match they left or were absent from, unless they have said that they are back."""
        entrant = self.tournament.entrant(player)
        missed = (round for round, _, seat in self.seats_of(player) if seat.departure)
        return next((round for round in missed if entrant and round > entrant.ready_after), None)

    @property
    def present(self) -> list[int]:
        """Those who are to be seated in the next round."""
        return [player for player in self.tournament.checked_in if self.away_since(player) is None]
