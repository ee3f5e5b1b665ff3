"""What a player can do, what the others see of it, and why it may be refused."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.tiles import Groups, Tile, Tiles


class Act(StrEnum):
    DRAW = "draw"
    TAKE = "take"
    LAY = "lay"
    """The opening, or more groups."""
    ADD = "add"
    """Lay off."""
    SWAP = "swap"
    """Take an okey from the table."""
    BACK = "back"
    DISCARD = "discard"


class End(StrEnum):
    LOW = "low"
    HIGH = "high"


class Move(NamedTuple):
    act: Act
    tile: Tile | None = None
    """To discard, lay off or put in an okey's place."""
    group: int | None = None
    """Where to put it: an index into the groups on the table. People count them from 1."""
    end: End | None = None
    """Of a run. Only an okey has a choice, and with none named it goes high if it can."""
    groups: Groups = ()
    """To lay, runs rising."""

    @property
    def out_of_turn(self) -> bool:
        return False

    @property
    def tiles(self) -> Tiles:
        """All that it names."""
        return sum(self.groups, ()) if self.tile is None else (self.tile,)


DRAW, TAKE, BACK = Move(Act.DRAW), Move(Act.TAKE), Move(Act.BACK)


def lay(*groups: Tiles) -> Move:
    return Move(Act.LAY, groups=groups)


def add(group: int, tile: Tile, end: End | None = None) -> Move:
    return Move(Act.ADD, tile, group, end)


def swap(group: int, tile: Tile) -> Move:
    return Move(Act.SWAP, tile, group)


def discard(tile: Tile) -> Move:
    return Move(Act.DISCARD, tile)


PENALTY = 101


class Penalty(StrEnum):
    """Why a discard costs 101."""

    OKEY = "okey"
    PLAYABLE = "playable"
    """It could be laid off."""


class Fine(StrEnum):
    """Why one player's move costs another player points. Each is a house rule."""

    FEEDING = "feeding"
    OKEY = "okey-fine"


class Charge(NamedTuple):
    """Points added to a seat's score during a hand. They are never doubled."""

    seat: int
    reason: Penalty | Fine
    points: int
    tile: Tile
    """The discard, or the okey that was taken."""
    by: int
    """The seat whose move caused it."""


class Event(NamedTuple):
    """A move as the whole table saw it: a take names its tile, and a draw does not."""

    seat: int
    move: Move
    penalty: Penalty | None = None
    fine: Charge | None = None

    @property
    def charge(self) -> Charge | None:
        """What the move cost anybody."""
        if self.penalty and self.move.tile is not None:
            return Charge(self.seat, self.penalty, PENALTY, self.move.tile, self.seat)
        return self.fine


class Illegal(StrEnum):
    HAND_OVER = "hand-over"
    NOT_YOUR_TURN = "not-your-turn"
    TAKE_FIRST = "take-first"
    ALREADY_TAKEN = "already-taken"
    NOT_IN_RACK = "not-in-rack"
    NOT_A_GROUP = "not-a-group"
    MIXED_GROUPS = "mixed-groups"
    TOO_FEW_POINTS = "too-few-points"
    TOO_FEW_PAIRS = "too-few-pairs"
    TAKEN_UNUSED = "taken-unused"
    NOT_OPENED = "not-opened"
    ONLY_PAIRS = "only-pairs"
    NO_PAIRS_YET = "no-pairs-yet"
    NO_SUCH_GROUP = "no-such-group"
    DOES_NOT_FIT = "does-not-fit"
    END_FULL = "end-full"
    """That end of the run has had as many tiles as one turn allows."""
    CANNOT_SWAP = "cannot-swap"
    KEEP_A_TILE = "keep-a-tile"
    NOTHING_TO_TAKE_BACK = "nothing-to-take-back"
