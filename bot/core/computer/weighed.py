"""Moves with their worth, in the arena's unit: points gained on the average opponent."""

from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")


class Weighed(NamedTuple, Generic[M]):
    moves: tuple[M, ...]
    """One move or, in 101, all that is left of the turn."""
    worth: float
    """Only the differences between the choices of one view have a meaning."""


def ranked(best: tuple[M, ...], worths: dict[tuple[M, ...], float]) -> list[Weighed[M]]:
    """`best` is hard's choice, and comes first.

    Hard is quick because it rules most moves out at a glance, and some for the sake of the match. Where
    such a move's estimate comes out above that of hard's choice, the two count as equally good.
    """
    most = worths[best]
    others = [Weighed(moves, min(worth, most)) for moves, worth in worths.items() if moves != best]
    return [Weighed(best, most), *sorted(others, key=lambda other: -other.worth)]
