"""One player against three of another, at each seat of the same deals."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from math import fsum, sqrt
from statistics import NormalDist, fmean
from time import process_time
from typing import Any, NamedTuple

from bot.core.computer import LEVELS, choose
from bot.core.computer.classic.players import move_of
from bot.core.computer.classic.yardsticks import Efficient
from bot.core.rules.game import Game, GameName, Move
from bot.core.rules.games import AnyOptions, ClassicOptions, Options101, begin
from bot.core.rules.records import write_record

Chooser = Callable[[Any], Move]

ENTRANTS: dict[GameName, dict[str, Chooser]] = {
    game: {level.value: partial(choose, level=level) for level in LEVELS[game]} for game in GameName
}
ENTRANTS[GameName.CLASSIC]["efficient"] = partial(move_of, Efficient())
SEATS = 4

_RULES: dict[GameName, AnyOptions] = {
    GameName.CLASSIC: ClassicOptions(showing=False),
    GameName.OKEY101: Options101(),
}
_Z = NormalDist().inv_cdf(0.975)


class Result(NamedTuple):
    """A hand as it went for the one player."""

    deal: int
    decided: bool
    won: bool
    points: float
    """How much better it scored than the others did on average."""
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
    points_interval: tuple[float, float] | None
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
            points_interval=interval_by_deal(results),
            ms=1000 * seconds / max(1, turns),
        )


def wilson_interval(won: int, played: int) -> tuple[float, float]:
    """At 95%. On the safe side here, since the luck of the four seats of a deal partly cancels."""
    if not played:
        return 0.0, 1.0
    middle = (won + _Z**2 / 2) / (played + _Z**2)
    reach = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def interval_by_deal(results: Sequence[Result]) -> tuple[float, float] | None:
    """Of the mean points, at 95%. The hands of a deal share their luck, so a deal is one observation."""
    mean = fmean(result.points for result in results)
    errors: dict[int, float] = defaultdict(float)
    for result in results:
        errors[result.deal] += result.points - mean
    if (deals := len(errors)) < 2:
        return None
    reach = _Z * sqrt(fsum(error**2 for error in errors.values()) * deals / (deals - 1)) / len(results)
    return mean - reach, mean + reach


def dealt(game: GameName, seed: int, number: int) -> Game:
    return begin(_RULES[game], sha256(f"okey-arena:{seed}:{number}".encode()).digest(), starter=0)


@dataclass(frozen=True, slots=True)
class Pairing:
    game: GameName
    one: str
    others: str
    seed: int
    recorded: bool = False

    def play(self, hand: int) -> tuple[Result, str]:
        """With its record, if wanted. Hands 0 to 3 are the first deal with `one` at each seat, and so on."""
        names = [self.one if seat == hand % SEATS else self.others for seat in range(SEATS)]
        result, match = play_hand(self.game, self.seed, hand, [ENTRANTS[self.game][name] for name in names])
        return result, write_record(match, names) if self.recorded else ""


def play_hand(game: GameName, seed: int, hand: int, players: Sequence[Chooser]) -> tuple[Result, Game]:
    number, seat = divmod(hand, SEATS)
    match = dealt(game, seed, number)
    turns, seconds = set(), 0.0
    while not match.hand_over:
        view, began = match.seat_view(match.mover), process_time()
        move = players[match.mover](view)
        if match.mover == seat:
            seconds += process_time() - began
            turns.add(match.turn)
        match = match.play(match.mover, move)
    own, theirs = (
        match.score_of(seat),
        fmean(match.score_of(other) for other in range(SEATS) if other != seat),
    )
    points = own - theirs if game is GameName.CLASSIC else theirs - own
    outcome = match.public_view().outcome
    winner = outcome.winner if outcome else None
    return Result(number, winner is not None, winner == seat, points, len(turns), seconds), match
