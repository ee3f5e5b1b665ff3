"""A match: hands one after another, and the score."""

from dataclasses import dataclass, replace

from bot.core.rules.hand import Ending, Hand, Outcome
from bot.core.rules.moves import Act, Move
from bot.core.rules.options import Options


@dataclass(frozen=True, slots=True)
class Match:
    options: Options
    hand: Hand
    scores: tuple[int, ...]
    """One for each side: a seat, or two partners."""
    scores_at_deal: tuple[int, ...]
    number: int = 1
    """Of the hand."""
    over: bool = False

    @classmethod
    def begin(cls, options: Options, secret: bytes, starter: int) -> "Match":
        scores = (options.points or 0,) * options.sides
        return cls(
            options, Hand.dealt(secret, options.seats, starter, showing=options.showing), scores, scores
        )

    def play(self, seat: int, move: Move) -> "Match":
        """The match after `move`. Raises `Refused` if the rules forbid it."""
        hand = self.hand.play(seat, move)
        after = replace(self, hand=hand)
        if move.act is Act.SHOW:
            return after._won_by(seat, self.options.showing_points(hand.indicator))
        if hand.outcome and hand.outcome.finish:
            after = after._won_by(seat, self.options.finish_points(hand.outcome.finish))
            return after.ended() if self.options.points is None else after
        return after

    def next_hand(self, secret: bytes) -> "Match":
        seats = self.options.seats
        hand = Hand.dealt(secret, seats, (self.hand.starter + 1) % seats, showing=self.options.showing)
        return replace(self, hand=hand, number=self.number + 1, scores_at_deal=self.scores)

    def ended(self) -> "Match":
        hand = self.hand if self.hand.outcome else self.hand.ended(Outcome(Ending.CUT_SHORT))
        return replace(self, hand=hand, over=True)

    def score_of(self, seat: int) -> int:
        return self.scores[self.options.side_of(seat)]

    def _won_by(self, seat: int, points: int) -> "Match":
        side = self.options.side_of(seat)
        scores = tuple(score if at == side else score - points for at, score in enumerate(self.scores))
        after = replace(self, scores=scores)
        return after.ended() if self.options.points is not None and min(scores) <= 0 else after
