"""A match: hands one after another, and the score."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.core.rules.classic.hand import Ending, Hand, Outcome, Phase
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.view import PublicView, SeatView
from bot.core.rules.deal import fingerprint, proof
from bot.core.rules.game import HAND_PLAYED, HAND_WON

WITH_OKEY = "with-okey"
MOST_PLAY_OFFS = 3


@dataclass(frozen=True)
class Match:
    options: Options
    hand: Hand
    scores: tuple[int, ...]
    """One for each side: a seat, or two partners."""
    scores_at_deal: tuple[int, ...]
    number: int = 1
    """Of the hand."""
    over: bool = False
    play_offs: int = 0
    """How many hands have been dealt to break a tie for first place."""

    @classmethod
    def begin(cls, options: Options, secret: bytes, starter: int) -> "Match":
        scores = (options.points or 0,) * options.sides
        return cls(
            options, Hand.dealt(secret, options.seats, starter, showing=options.showing), scores, scores
        )

    @property
    def turn(self) -> int:
        return self.hand.turn

    @property
    def step(self) -> int:
        return int(self.hand.phase is Phase.DISCARD and self.hand.turn > 0)

    @property
    def mover(self) -> int:
        return self.hand.mover

    @property
    def hand_over(self) -> bool:
        return self.hand.outcome is not None

    def play(self, seat: int, move: Move) -> "Match":
        """The match after `move`. Raises `Refused` if the rules forbid it."""
        hand = self.hand.play(seat, move)
        after = replace(self, hand=hand)
        if move.act is Act.SHOW:
            after = after._won_by(seat, self.options.showing_points(hand.indicator))
        elif hand.outcome and hand.outcome.finish:
            after = after._won_by(seat, self.options.finish_points(hand.outcome.finish, hand.indicator))
        if not after._has_run_its_course:
            return after
        return after._hand_ended() if after._needs_play_off else after.ended()

    def next_hand(self, secret: bytes) -> "Match":
        seats = self.options.seats
        return replace(
            self,
            hand=Hand.dealt(secret, seats, (self.hand.starter + 1) % seats, showing=self.options.showing),
            number=self.number + 1,
            scores_at_deal=self.scores,
            play_offs=self.play_offs + self._has_run_its_course,
        )

    def ended(self) -> "Match":
        return replace(self._hand_ended(), over=True)

    def score_of(self, seat: int) -> int:
        return self.scores[self.options.side_of(seat)]

    def rank_of(self, seat: int) -> int:
        return 1 + sum(score > self.score_of(seat) for score in self.scores)

    def feats_of(self, seat: int) -> tuple[str, ...]:
        outcome = self.hand.outcome
        if outcome is None or outcome.ending is Ending.CUT_SHORT:
            return ()
        if outcome.finish is None or outcome.winner != seat:
            return (HAND_PLAYED,)
        return HAND_PLAYED, HAND_WON, outcome.finish.kind.value, *[WITH_OKEY] * outcome.finish.with_okey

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
            scores=tuple(self.scores[side] for side in sides),
            scores_at_deal=tuple(self.scores_at_deal[side] for side in sides),
            indicator=hand.indicator,
            stock=len(hand.stock),
            piles=hand.piles,
            events=hand.events,
            turn=hand.turn,
            mover=hand.mover,
            phase=hand.phase,
            outcome=hand.outcome,
            fingerprint=fingerprint(hand.secret),
            proof=proof(hand.secret, options.seats, hand.starter) if hand.outcome else None,
            play_off=self.play_offs > 0,
            play_off_next=not self.over and self._has_run_its_course,
        )

    def rack_facts(self, seat: int) -> object:
        return self.number, self.hand.racks[seat], self.hand.may_show == seat

    def seat_view(self, seat: int) -> SeatView:
        return SeatView(self.public_view(), seat, self.hand.racks[seat], self.hand.may_show == seat)

    def _won_by(self, seat: int, points: int) -> "Match":
        side = self.options.side_of(seat)
        scores = tuple(score if at == side else score - points for at, score in enumerate(self.scores))
        return replace(self, scores=scores)

    def _hand_ended(self) -> "Match":
        return self if self.hand_over else replace(self, hand=self.hand.ended(Outcome(Ending.CUT_SHORT)))

    @property
    def _has_run_its_course(self) -> bool:
        """Whether the match ends here, unless a tie is to be played off."""
        options, outcome = self.options, self.hand.outcome
        if options.points is None:
            return outcome is not None and outcome.finish is not None
        if self.play_offs or options.hands:
            return self.hand_over and self.number >= (options.hands or 0)
        return min(self.scores) <= 0

    @property
    def _needs_play_off(self) -> bool:
        return (
            self.options.play_off
            and self.options.points is not None
            and self.play_offs < MOST_PLAY_OFFS
            and self.scores.count(max(self.scores)) > 1
        )
