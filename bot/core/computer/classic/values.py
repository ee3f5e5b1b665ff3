"""The chance of winning the hand with a rack, estimated from its distance and its outs.

The numbers are in values.json, which `python -m benchmarks.fit` writes.
"""

import json
from dataclasses import dataclass
from importlib.resources import files
from math import exp, log

from bot.core.rules.classic.solver import Kind

Curve = tuple[float, float]
"""The log odds of winning as a line in `breadth`: its slope and its intercept."""

# A rack with no outs still gets somewhere, by an okey or by changing shape.
_LEAST_SHARE = 0.04


def breadth(share: float) -> float:
    """`share` is the chance that the next tile is an out."""
    return log(_LEAST_SHARE + share)


@dataclass(frozen=True, slots=True)
class Values:
    hoarding: float
    """How fast a tile's chance of coming falls with the demand for it (supply.py)."""
    survival: list[float]
    """By round: the chance that none of the others finishes before this seat's next turn."""
    curves: dict[Kind, list[list[list[Curve]]]]
    """By round, by okeys held, and by tiles lacking from 1. The last of each stands for all later ones."""

    def survives(self, round: int) -> float:
        return self.survival[min(round, len(self.survival) - 1)]

    def chance(self, kind: Kind, round: int, okeys: int, lacking: int, share: float) -> float:
        """With 14 tiles, as this seat's turn in `round` begins."""
        if lacking <= 0:
            # It finished a turn earlier, and so ran no risk in the round between.
            return 1 / self.survives(round - 1)
        rounds = self.curves[kind]
        curves = rounds[min(round, len(rounds) - 1)][okeys]
        beyond = max(0, lacking - len(curves))
        slope, intercept = curves[lacking - beyond - 1]
        return 1 / (1 + exp(-intercept - slope * breadth(share))) / (1 << beyond)


def fitted() -> Values:
    return Values(**json.loads((files(__package__) / "values.json").read_text()))
