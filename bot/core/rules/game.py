"""All that tables, the store and delivery know of a game."""

from enum import StrEnum
from typing import Any, Protocol, Self

from bot.core.rules.tiles import Groups, Tile, Tiles


class GameName(StrEnum):
    CLASSIC = "classic"
    OKEY101 = "101"


class Refused(Exception):
    """Nothing changed. `reason` is a code, which the player's surface puts into words."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


class Move(Protocol):
    @property
    def out_of_turn(self) -> bool:
        """Whether it may be made while somebody else is to move."""


class Options(Protocol):
    """The rules that a table has chosen."""

    @property
    def game(self) -> GameName: ...

    @property
    def seats(self) -> int: ...

    @property
    def partners(self) -> bool: ...

    def side_of(self, seat: int) -> int:
        """Partners share a side; everyone else has their own."""


class Outcome(Protocol):
    @property
    def winner(self) -> int | None: ...


class PublicView(Protocol):
    """What anybody may know of a hand. Each game's own view has more."""

    @property
    def options(self) -> Options: ...
    @property
    def number(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def mover(self) -> int: ...
    @property
    def scores(self) -> tuple[int, ...]: ...
    @property
    def scores_at_deal(self) -> tuple[int, ...]: ...
    @property
    def indicator(self) -> Tile: ...
    @property
    def okey(self) -> Tile: ...
    @property
    def stock(self) -> int: ...
    @property
    def piles(self) -> Groups: ...
    @property
    def offer(self) -> Tile | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def fingerprint(self) -> str: ...
    @property
    def proof(self) -> str | None: ...


class SeatView(Protocol):
    """All that one seat may know, for its screens, its hints and a computer playing it."""

    @property
    def table(self) -> PublicView: ...
    @property
    def seat(self) -> int: ...
    @property
    def rack(self) -> Tiles: ...
    @property
    def to_move(self) -> bool: ...


class Game(Protocol):
    """A match, as a frozen value."""

    @property
    def options(self) -> Options: ...

    @property
    def number(self) -> int:
        """Of the hand, from 1. Every deal has its own, void or not."""

    @property
    def turn(self) -> int:
        """How many of the hand's turns are complete."""

    @property
    def step(self) -> int:
        """How many moves the mover has made in this turn. Taking one back is a move too."""

    @property
    def mover(self) -> int: ...

    @property
    def hand_over(self) -> bool: ...

    @property
    def over(self) -> bool: ...

    def play(self, seat: int, move: Any) -> Self:
        """The match after one of this game's moves. Raises `Refused` if the rules forbid it."""

    def next_hand(self, secret: bytes) -> Self: ...

    def ended(self) -> Self:
        """Over, here and now."""

    def score_of(self, seat: int) -> int: ...

    def rank_of(self, seat: int) -> int:
        """One more than the number of sides that are ahead."""

    def feats_of(self, seat: int) -> tuple[str, ...]:
        """What the hand that has just ended adds to this seat's statistics."""

    def rack_facts(self, seat: int) -> object:
        """While another seat is to move, this seat's rack and what it may do change only if this does."""

    def seat_view(self, seat: int) -> SeatView: ...

    def public_view(self) -> PublicView: ...


HAND_PLAYED, HAND_WON = "hand-played", "hand-won"
"""The feats that both games count."""
