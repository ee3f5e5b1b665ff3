"""A hand that is over, step by step, with every rack open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.core.rules.classic.match import Match as ClassicMatch
from bot.core.rules.classic.replay import retraced as retraced_classic
from bot.core.rules.game import Game
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.okey101.replay import retraced as retraced_101
from bot.core.rules.tiles import Groups
from bot.play.views.results import classic, okey101
from bot.play.views.results.parts import loose_together

Moment = ClassicMatch | Match101


@dataclass(frozen=True, slots=True)
class Frame:
    step: int
    last_step: int
    match: Moment
    moves_before: int
    """How many of the hand's moves had been made at the step before."""
    racks: tuple[Groups, ...]
    laid: Groups
    """The groups on the table."""


def moments(ended: Game) -> list[Moment]:
    return list(steps(ended))


def steps(ended: Game) -> Iterator[Moment]:
    """The deal, and the match after each step. In 101 a turn's table moves are one step with its discard."""
    if isinstance(ended, Match101) and ended.hand_over:
        return (match for match in retraced_101(ended) if not match.hand.pending)
    if isinstance(ended, ClassicMatch) and ended.hand_over:
        return iter(retraced_classic(ended))
    raise ValueError("only a hand that is over can be replayed")


def frame(moments: Sequence[Moment], step: int) -> Frame:
    """A step past the end is the last."""
    step = min(step, len(moments) - 1)
    match, seats = moments[step], range(moments[step].options.seats)
    if isinstance(match, Match101):
        racks = [okey101.sorted_rack(match, seat) for seat in seats]
        laid = tuple(group.tiles for group in match.hand.groups)
    else:
        racks, laid = [classic.sorted_rack(match, seat) for seat in seats], ()
    moves_before = len(moments[max(0, step - 1)].hand.events)
    return Frame(step, len(moments) - 1, match, moves_before, tuple(map(loose_together, racks)), laid)
