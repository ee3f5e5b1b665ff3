"""Where several people's play of one deal parted."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from bot.core.rules.game import Game
from bot.core.rules.okey101.match import Match as Match101
from bot.play.views.results.replay import Moment, steps


class Branch(NamedTuple):
    lines: tuple[int, ...]
    """Those of the hands that went this way, by their index."""
    after: Moment


class Parting(NamedTuple):
    step: int
    """As a replay counts them."""
    before: Moment
    branches: tuple[Branch, ...]


def partings(hands: Sequence[Game]) -> list[Parting]:
    """The earliest first. Two hands part just once, unless they were alike for as long as both lasted."""
    lines = [steps(hand) for hand in hands]
    dealt = [next(line) for line in lines]
    together, found, step = [Branch(tuple(range(len(hands))), *dealt[:1])] if hands else [], [], 0
    while together := [branch for branch in together if len(branch.lines) > 1]:
        onwards = [(branch.after, _branches(lines, branch.lines)) for branch in together]
        found += [Parting(step, before, branches) for before, branches in onwards if len(branches) > 1]
        together, step = [branch for _, branches in onwards for branch in branches], step + 1
    return found


def _branches(lines: Sequence[Iterator[Moment]], alike: Sequence[int]) -> tuple[Branch, ...]:
    after = {line: moment for line in alike if (moment := next(lines[line], None))}
    by_position = defaultdict[Hashable, list[int]](list)
    for line, moment in after.items():
        by_position[_position(moment)].append(line)
    return tuple(Branch(tuple(same), after[same[0]]) for same in by_position.values())


def _position(match: Moment) -> Hashable:
    """Laying the same groups in another order, or one at a time, is the same play."""
    laid = sorted(sorted(group.tiles) for group in match.hand.groups) if isinstance(match, Match101) else []
    racks = map(sorted, match.hand.racks)
    return *map(tuple, (*racks, *laid)), match.hand.piles, len(match.hand.stock), match.scores
