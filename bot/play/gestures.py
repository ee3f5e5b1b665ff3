"""What a player asks for, by a tap in the chat or a drop on the page, before it is a move of their game."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.game import Refused
from bot.core.rules.okey101.moves import End
from bot.core.rules.tiles import Groups, Tile, Tiles


class Act(StrEnum):
    DRAW = "draw"
    TAKE = "take"
    DISCARD = "discard"
    FINISH = "finish"
    SHOW = "show"
    PASS = "pass"
    PUT = "put"
    """Tiles onto a group of the table, to lay them off or to take an okey."""
    LAY = "lay"
    """The tiles or groups that it names, or else every arranged group that may be laid."""
    OPEN = "open"
    OPEN_PAIRS = "open-pairs"
    LAY_OFF = "lay-off"
    """Every loose tile that fits somewhere."""
    BACK = "back"
    PROPOSED = "proposed"
    """The moves that were proposed for an aim."""
    HINTED = "hinted"
    """The table moves that the hint names."""


class Gesture(NamedTuple):
    act: Act
    tile: Tile | None = None
    tiles: Tiles = ()
    groups: Groups = ()
    group: int | None = None
    end: End | None = None
    aim: str = ""


class Moment(NamedTuple):
    """What a player was looking at when they asked."""

    hand: int
    turn: int
    step: int | None
    """None if the button means the same for the whole turn."""


class Unable(StrEnum):
    """Why something is refused that the game's own rules have no word for."""

    DRAW_FIRST = "draw-first"
    NOTHING_FITS = "nothing-fits"
    WHICH_GROUP = "which-group"
    NO_HINTS = "no-hints"
    HINT_LATER = "hint-later"
    NO_HINT = "no-hint"


class Explained(Refused):
    """A refusal whose words depend on the player's tiles."""

    def __init__(self, reason: StrEnum, text: str) -> None:
        super().__init__(reason)
        self.text = text
