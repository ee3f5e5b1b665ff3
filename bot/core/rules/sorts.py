"""The orders in which a rack can be laid out, in either game."""

from enum import StrEnum


class Sort(StrEnum):
    MELDS = "melds"
    PAIRS = "pairs"
    COLOUR = "colour"
    NUMBER = "number"
    KEPT = "kept"
    """The order stays, and a new tile takes the place of the one discarded."""
