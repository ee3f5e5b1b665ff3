"""What a player can do, what the others see of it, and why it may be refused."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.tiles import Tile


class Act(StrEnum):
    DRAW = "draw"
    TAKE = "take"
    DISCARD = "discard"
    FINISH = "finish"
    SHOW = "show"
    PASS = "pass"


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    tile: Tile | None = None
    """Only a discard names one. A finish puts aside whichever tile scores most."""

    @property
    def out_of_turn(self) -> bool:
        return self.act is Act.SHOW


class Event(NamedTuple):
    """A move as the whole table saw it, so a draw has no tile."""

    seat: int
    act: Act
    tile: Tile | None


class Illegal(StrEnum):
    HAND_OVER = "hand-over"
    NOT_YOUR_TURN = "not-your-turn"
    TAKE_FIRST = "take-first"
    ALREADY_TAKEN = "already-taken"
    NOT_IN_RACK = "not-in-rack"
    NO_FINISH = "no-finish"
    CANNOT_SHOW = "cannot-show"
    CANNOT_PASS = "cannot-pass"
    FINISH_OR_PASS = "finish-or-pass"
