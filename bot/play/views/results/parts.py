"""What is known of a hand that is over, in terms that both games share."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.core.rules.tiles import Groups, Tile, Tiles
from bot.people.wording.context import TableContext
from bot.render.pictures import Result, Result101


@dataclass(frozen=True, slots=True)
class HandResult:
    deal: int
    """Counted from 1, void deals included. Stored hands are found by it."""
    number: int | None
    """Which hand of the match it was. A void deal of 101 is dealt again, and has none."""
    title: str
    lines: tuple[str, ...]
    """How it was won, and what else changed the score."""
    sums: tuple[str, ...]
    """By seat, how the points add up, in a game where that takes a sum."""
    winner: int | None
    indicator: Tile
    scores: tuple[int, ...]
    """By seat, after this hand."""
    scores_at_deal: tuple[int, ...]
    match_so_far: str
    """Such as "3 hands"."""
    proof: str
    """The command that checks the deal."""
    picture: Result | Result101
    alt: str

    def points(self, seat: int) -> int:
        """What this hand added to the seat's score."""
        return self.scores[seat] - self.scores_at_deal[seat]


class FinalRack(NamedTuple):
    groups: Groups
    note: str
    """How near it was to finishing."""


def who_finished(context: TableContext, winner: int, turn: int, name: str) -> str:
    if turn in context.covered:
        return context.words("hand-won-for", name=name)
    return context.words("hand-you-won") if winner == context.me else context.words("hand-won", name=name)


def loose_together(groups: Groups) -> Groups:
    """A sort makes each loose tile a group of its own, which would take a gap each."""
    joined: list[Tiles] = []
    for loose, run in groupby(groups, lambda group: len(group) == 1):
        alike = list(run)
        joined += [sum(alike, ())] if loose else alike
    return tuple(joined)
