"""What a review says. Every amount is in points gained on the average opponent."""

from dataclasses import dataclass
from heapq import nlargest
from typing import NamedTuple

from bot.core.review.reasons import Reason, Why
from bot.core.rules.game import GameName
from bot.core.rules.games import AnyMove
from bot.core.rules.tiles import Tile, Tiles

MOMENTS = 3
DIGITS = {GameName.CLASSIC: 3, GameName.OKEY101: 1}
"""The decimal places that amounts are rounded to."""
_SMALL_LOSS = {GameName.CLASSIC: 0.1, GameName.OKEY101: 6.0}
"""The judge is not to be trusted over less than this."""
_SMALL_LUCK = {GameName.CLASSIC: 0.3, GameName.OKEY101: 30.0}


class Decision(NamedTuple):
    """A choice that the judge would have made otherwise."""

    seat: int
    turn: int
    """Counted over all seats from 0, as `Game.turn` is."""
    step: int
    """How many moves of the hand came before it, and so the index of its position in a replay."""
    end: int
    """How many moves had been made once it was carried out."""
    loss: float
    rack: Tiles
    offer: Tile | None
    """The discard that it could take, if the choice was whether to."""
    played: tuple[AnyMove, ...]
    """The game's own moves: one, or in 101 a turn's table moves and discard."""
    best: tuple[AnyMove, ...]
    reason: Reason | None
    """None if no count of tiles shows why `best` is better."""

    @property
    def misses_a_finish(self) -> bool:
        return self.reason is not None and self.reason.why in (Why.FINISH, Why.OFFER_FINISHES)


class Prospect(NamedTuple):
    """What each seat could expect of the hand, to an eye that sees every rack."""

    step: int
    """How many moves of the hand had been made."""
    points: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Review:
    game: GameName
    indicator: Tile
    luck: tuple[float, ...]
    """By seat. Partners have the same."""
    spread: tuple[float, ...]
    """The standard deviation that chance gave each seat's luck. Over many hands, the squares add up."""
    judged: tuple[int, ...]
    """How many turns of each seat were judged."""
    decisions: tuple[Decision, ...]
    """All that have a loss, in the order of play."""
    prospects: tuple[Prospect, ...]
    """At the deal, after each draw or take, and at the end of a hand that is over."""

    @property
    def loss(self) -> tuple[float, ...]:
        """By seat."""
        losses = [0.0] * len(self.luck)
        for decision in self.decisions:
            losses[decision.seat] += decision.loss
        return tuple(round(loss, DIGITS[self.game]) for loss in losses)

    @property
    def small_loss(self) -> float:
        """A loss below this is not called a mistake."""
        return _SMALL_LOSS[self.game]

    @property
    def small_luck(self) -> float:
        """Tiles that gave or took less than this are called neither lucky nor unlucky."""
        return _SMALL_LUCK[self.game]

    def moments(self, seat: int) -> list[Decision]:
        """The seat's costliest mistakes that have a reason to show, the worst first."""
        explained = (each for each in self.decisions if each.seat == seat and each.reason)
        # A player wants to know of a finish that they missed, however little it cost.
        mistakes = [each for each in explained if each.misses_a_finish or each.loss >= self.small_loss]
        shown = nlargest(MOMENTS, mistakes, key=lambda each: (each.misses_a_finish, each.loss))
        return sorted(shown, key=lambda each: -each.loss)
