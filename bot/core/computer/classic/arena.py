"""One player against three of another, at each seat of the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time
from typing import NamedTuple

from bot.core.computer.classic.players import PLAYERS, Player, move_of
from bot.core.computer.classic.yardsticks import Efficient
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.options import Options

ENTRANTS: dict[str, Player] = {level.value: player for level, player in PLAYERS.items()} | {
    "efficient": Efficient()
}
RULES = Options(showing=False)
_Z = NormalDist().inv_cdf(0.975)


class Result(NamedTuple):
    """A hand as it went for the one player."""

    decided: bool
    won: bool
    points: float
    """How much less it lost than the others did on average."""
    turns: int
    seconds: float
    """Of processor time, choosing its moves."""


@dataclass(frozen=True, slots=True)
class Report:
    hands: int
    decided: int
    share: float
    """Of the decided hands, won."""
    interval: tuple[float, float]
    points: float
    ms: float

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Report":
        decided, won = sum(result.decided for result in results), sum(result.won for result in results)
        turns, seconds = sum(result.turns for result in results), sum(result.seconds for result in results)
        return cls(
            hands=len(results),
            decided=decided,
            share=won / max(1, decided),
            interval=wilson_interval(won, decided),
            points=fmean(result.points for result in results),
            ms=1000 * seconds / max(1, turns),
        )


def wilson_interval(won: int, played: int) -> tuple[float, float]:
    """At 95%. On the safe side here, since the luck of the four seats of a deal partly cancels."""
    if not played:
        return 0.0, 1.0
    middle = (won + _Z**2 / 2) / (played + _Z**2)
    reach = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def dealt(seed: int, number: int) -> Match:
    return Match.begin(RULES, sha256(f"okey-arena:{seed}:{number}".encode()).digest(), starter=0)


def play_hand(one: Player, others: Player, seed: int, hand: int) -> Result:
    """Hands 0 to 3 of a seed are its first deal with `one` at each seat, and so on."""
    number, seat = divmod(hand, RULES.seats)
    match = dealt(seed, number)
    turns, seconds = 0, 0.0
    while not (outcome := match.hand.outcome):
        view = match.seat_view(match.hand.mover)
        if view.seat == seat:
            began = process_time()
            move = move_of(one, view)
            seconds += process_time() - began
            turns += move.act in (Act.DISCARD, Act.FINISH)
        else:
            move = move_of(others, view)
        match = match.play(view.seat, move)
    theirs = fmean(score for at, score in enumerate(match.scores) if at != seat)
    won = outcome.winner == seat
    return Result(outcome.winner is not None, won, match.scores[seat] - theirs, turns, seconds)
