"""A hand played through again, with every decision judged and every draw measured."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice
from math import sqrt
from typing import Any

from bot.core.review import luck
from bot.core.review.classic import decisions as classic
from bot.core.review.margins import margins
from bot.core.review.okey101 import decisions as okey101
from bot.core.review.review import DIGITS, Prospect, Review
from bot.core.rules.classic import replay as classic_replay
from bot.core.rules.classic.match import Match as ClassicMatch
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.game import Game, GameName
from bot.core.rules.okey101 import replay as replay101
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.okey101.moves import TAKE
from bot.core.rules.records.moves import Played
from bot.core.rules.records.standing import AnyMatch


def review_hand(ended: Game, covered: Collection[int] = ()) -> Review:
    """The match's present hand. The `covered` turns, which a computer played for someone, are not judged."""
    dealt, *later = _retraced(ended)
    if isinstance(ended, Match101):
        # A take is stored with its tile, as the table saw it.
        moves = [Played(seat, TAKE if move.act == TAKE.act else move) for seat, move, *_ in ended.hand.events]
    else:
        events: list[Any] = [match.hand.events[-1] for match in later]
        moves = [Played(seat, Move(act, tile if act is Act.DISCARD else None)) for seat, act, tile in events]
    return review_moves(dealt, moves, covered)


def position_at(ended: Game, step: int) -> Game:
    """The match after so many moves of its present hand, from where a decision can be tried again."""
    for match in islice(_retraced(ended), step, None):
        return match
    raise ValueError(f"the hand has no step {step}")


def review_moves(dealt: AnyMatch, moves: Sequence[Played], covered: Collection[int] = ()) -> Review:
    """Legal moves from a deal, as far as they go."""
    game, seats, states = dealt.options.game, range(dealt.options.seats), states_of(dealt, moves)

    def rounded(amounts: Iterable[float]) -> tuple[float, ...]:
        # Adding 0 turns -0.0 into 0.0.
        return tuple(round(amount, DIGITS[game]) + 0.0 for amount in amounts)

    swings = [luck.swing(arrival) for arrival in luck.arrivals(states, moves)]
    prospects = [Prospect(swing.step, rounded(swing.prospects)) for swing in swings]
    if states[-1].hand_over:
        prospects.append(Prospect(len(moves), rounded(result_of(states[-1]))))

    own = {(match.mover, match.turn) for match in states[:-1] if match.turn not in covered}
    judge: Any = classic.decisions if game is GameName.CLASSIC else okey101.decisions
    decisions = (each._replace(loss=rounded([each.loss])[0]) for each in judge(states, moves, covered))
    return Review(
        game,
        dealt.hand.indicator,
        luck=rounded(sum(swing.luck[seat] for swing in swings) for seat in seats),
        spread=rounded(sqrt(sum(swing.variance[seat] for swing in swings)) for seat in seats),
        judged=tuple(sum(mover == seat for mover, _ in own) for seat in seats),
        decisions=tuple(decision for decision in decisions if decision.loss),
        prospects=tuple(prospects),
    )


def states_of(dealt: AnyMatch, moves: Sequence[Played]) -> list[AnyMatch]:
    """The deal, and the match after each move."""
    return list(accumulate(moves, _after, initial=dealt))


def result_of(ended: AnyMatch) -> list[float]:
    """What the present hand gained each seat on its average opponent."""
    sign = 1 if isinstance(ended, ClassicMatch) else -1
    gains = [sign * (now - then) for now, then in zip(ended.scores, ended.scores_at_deal, strict=True)]
    return margins(ended.options, gains)


def _after(match: AnyMatch, played: Played) -> AnyMatch:
    if isinstance(match, ClassicMatch):
        # A record may go on after a showing that its `scores:` header would have end the match.
        return replace(match.play(*played), hand=match.hand.play(*played))
    return match.play(*played)


def _retraced(ended: Game) -> Iterator[AnyMatch]:
    if not isinstance(ended, ClassicMatch | Match101) or not ended.hand_over:
        raise ValueError("a review shows every tile, so only a hand that is over has one")
    return replay101.retraced(ended) if isinstance(ended, Match101) else classic_replay.retraced(ended)
