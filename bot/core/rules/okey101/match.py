"""A match: a fixed number of hands, and the lowest total wins."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.core.rules.deal import deal, fingerprint, proof
from bot.core.rules.game import HAND_PLAYED, HAND_WON
from bot.core.rules.okey101.hand import Doubling, Ending, Hand, Outcome
from bot.core.rules.okey101.moves import Move
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.scoring import scores
from bot.core.rules.okey101.view import PublicView, SeatView

OPENED = "opened"


@dataclass(frozen=True)
class Match:
    options: Options
    hand: Hand
    scores: tuple[int, ...]
    """One for each side: a seat, or two partners."""
    scores_at_deal: tuple[int, ...]
    number: int = 1
    """Of the deal, void ones counted."""
    scored: int = 0
    """How many hands have been scored."""
    over: bool = False

    @classmethod
    def begin(cls, options: Options, secret: bytes, starter: int) -> "Match":
        return cls.with_hand(options, _dealt(options, secret, starter))

    @classmethod
    def with_hand(cls, options: Options, hand: Hand) -> "Match":
        return cls(options, hand, (0,) * options.sides, (0,) * options.sides)

    @property
    def turn(self) -> int:
        return self.hand.turn

    @property
    def step(self) -> int:
        return self.hand.step

    @property
    def mover(self) -> int:
        return self.hand.mover

    @property
    def hand_over(self) -> bool:
        return self.hand.outcome is not None

    def play(self, seat: int, move: Move) -> "Match":
        """The match after `move`. Raises `Refused` if the rules forbid it."""
        hand = self.hand.play(seat, move, self.options)
        if not (result := scores(hand, self.options)):
            return replace(self, hand=hand)
        totals = list(self.scores)
        for at, score in enumerate(result):
            totals[self.options.side_of(at)] += score.total
        scored = self.scored + 1
        return replace(
            self, hand=hand, scores=tuple(totals), scored=scored, over=scored == self.options.hands
        )

    def next_hand(self, secret: bytes) -> "Match":
        """After a void hand, the same seat starts again."""
        hand = _dealt(self.options, secret, (self.hand.starter + self._hand_scored) % self.options.seats)
        return replace(self, hand=hand, number=self.number + 1, scores_at_deal=self.scores)

    def ended(self) -> "Match":
        hand = self.hand if self.hand.outcome else self.hand.ended(Outcome(Ending.CUT_SHORT))
        return replace(self, hand=hand, over=True)

    def score_of(self, seat: int) -> int:
        return self.scores[self.options.side_of(seat)]

    def rank_of(self, seat: int) -> int:
        return 1 + sum(score < self.score_of(seat) for score in self.scores)

    def feats_of(self, seat: int) -> tuple[str, ...]:
        outcome, opening = self.hand.outcome, self.hand.openings[seat]
        if outcome is None or not outcome.scored:
            return ()
        if opening is None:
            return (HAND_PLAYED,)
        if outcome.winner != seat:
            return HAND_PLAYED, OPENED
        manner = (doubling.value for doubling in outcome.doublings if doubling is not Doubling.PAIRS)
        return HAND_PLAYED, OPENED, HAND_WON, opening.way.value, *manner

    def public_view(self) -> PublicView:
        return self._public_view

    @cached_property
    def _public_view(self) -> PublicView:
        """Built once, since every seat's view and every screen begins with it."""
        hand, options = self.hand, self.options
        sides = [options.side_of(seat) for seat in range(options.seats)]
        return PublicView(
            options=options,
            number=self.number,
            hand=self.scored + (not self._hand_scored),
            scores=tuple(self.scores[side] for side in sides),
            scores_at_deal=tuple(self.scores_at_deal[side] for side in sides),
            indicator=hand.indicator,
            stock=len(hand.stock),
            piles=hand.piles,
            held=tuple(map(len, hand.racks)),
            groups=hand.groups,
            openings=hand.openings,
            events=hand.events,
            turn=hand.turn,
            mover=hand.mover,
            phase=hand.phase,
            outcome=hand.outcome,
            result=scores(hand, options),
            fingerprint=fingerprint(hand.secret),
            proof=proof(hand.secret, options.seats, hand.starter, options.game) if hand.outcome else None,
        )

    def rack_facts(self, seat: int) -> object:
        return self.number, self.hand.racks[seat], self.hand.groups, self.hand.openings

    def seat_view(self, seat: int) -> SeatView:
        pending = self.hand.pending if seat == self.mover else ()
        fines = (
            tuple(event.fine for event in self.hand.pending_events(self.options) if event.fine)
            if pending
            else ()
        )
        return SeatView(self.public_view(), self.hand.position(seat, self.options), pending, fines)

    @property
    def _hand_scored(self) -> bool:
        return self.hand.outcome is not None and self.hand.outcome.scored


def _dealt(options: Options, secret: bytes, starter: int) -> Hand:
    return Hand.dealt(deal(secret, options.seats, starter, options.game), starter, secret)
