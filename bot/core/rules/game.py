"""All that tables, the store and delivery know of a game."""

from enum import StrEnum
from typing import Any, Protocol, Self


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

    def seat_view(self, seat: int) -> Any:
        """All that this seat may know, for its screens, its hints and a computer playing it."""

    def public_view(self) -> Any: ...


HAND_PLAYED, HAND_WON = "hand-played", "hand-won"
"""The feats that both games count."""
