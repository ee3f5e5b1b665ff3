"""What each seat can expect of a hand of 101, to an eye that sees every rack.

The weights are in models.json, which `python -m benchmarks.fit_luck` writes.
"""

from functools import lru_cache
from math import log
from typing import NamedTuple

from bot.core.computer.models import Features, fitted_models, shares
from bot.core.computer.okey101 import room
from bot.core.computer.okey101.bags import FACE_IN, NUMBER, Bag, bag_of, distinct, each, points, size, twins
from bot.core.review.margins import margins
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.scoring import NOT_OPENED, WIN
from bot.core.rules.okey101.solver import best
from bot.core.rules.tiles import Groups, Tile, Tiles, okey_of

MODELS = fitted_models(__package__)

_DRAWS = 0.83
"""The part of all turns that draw from the stock."""


class Runner(NamedTuple):
    """A seat in the race to open and to finish, once the mover has ended the turn."""

    opened: bool
    """Whether it has, or holds enough to."""
    on_table: bool
    """Whether it has in fact."""
    pairs: bool
    """Whether that opening is with pairs."""
    short: int
    """The points that it lacks to open."""
    pairs_short: int
    okeys: int
    loose: int
    """The tiles that it could not lay."""
    loose_points: int
    turns: float
    """How many more it can expect, if nobody finishes."""
    waits: int
    """How many seats play before it."""
    gain: float
    """What a tile of the stock adds to its melds, on average."""
    shed: float
    """How many loose tiles a tile of the stock saves it, on average."""
    share: float
    """The part of the stock that lets it open or, if it has, finish."""
    fed: float
    """The same of its neighbour's loose tiles."""


class _Holding(NamedTuple):
    points: int
    pairs: int
    loose: Bag
    tiles: int
    """How many are loose."""


class Prospects:
    """`racks` are as the turn begins, and the mover is about to get one of `stock`."""

    def __init__(self, match: Match, racks: Groups, stock: Tiles) -> None:
        hand, options = match.hand, match.options
        self._match, self._racks, self._stock, self._indicator = match, racks, stock, hand.indicator
        positions = [hand.position(seat, options) for seat in range(options.seats)]
        self._needed = [(each.needed(Way.MELDS), each.needed(Way.PAIRS)) for each in positions]
        self._ways = [opening and opening.way for opening in hand.openings]
        self._lines = sorted(
            {*room.lines(positions[0]), *each(room.swap_faces(positions[0]))}, key=_longest_first
        )
        self._holdings: dict[tuple[int, Tile | None], _Holding] = {}
        self._charged = [0] * options.seats
        for charge in match.public_view().charges:
            self._charged[charge.seat] += charge.points

    def after(self, tile: Tile) -> list[float]:
        """By seat, once the mover has this tile."""
        options, runners = self._match.options, self.runners(tile)
        finishes = finishing_chances(runners)
        gains = []
        for seat, runner in enumerate(runners):
            side = sum(finishes[options.side_of(seat) :: options.sides])
            doubled = [chance * _times(other) for chance, other in zip(finishes, runners, strict=True)]
            risk = (sum(finishes) - side) / max(1e-9, 1 - side)
            opens = 1.0 if runner.opened else MODELS["opens"].chance(opening(runner, risk))
            kept = max(0.0, MODELS["keeps"].value(keeping(runner, risk)))
            # The chance that a rival finishes or nobody does, with each finish counted for its doublings.
            loses = 1 - sum(finishes) + sum(doubled) - sum(doubled[options.side_of(seat) :: options.sides])
            score = WIN * doubled[seat] + loses * (opens * kept + (1 - opens) * NOT_OPENED)
            gains.append(-score - self._charged[seat])
        return margins(options, gains)

    def runners(self, tile: Tile) -> list[Runner]:
        """By seat, once the mover has this tile."""
        stock = list(self._stock)
        stock.remove(tile)
        return [self._runner(seat, tile, stock) for seat in range(len(self._racks))]

    def _runner(self, seat: int, tile: Tile, stock: list[Tile]) -> Runner:
        seats, mover, okey = len(self._racks), self._match.mover, okey_of(self._indicator)
        before, now = self._holding(seat), self._holding(seat, tile if seat == mover else None)
        short, pairs_short = self._needed[seat][0] - now.points, self._needed[seat][1] - now.pairs
        way = self._ways[seat] or (Way.MELDS if short <= 0 else Way.PAIRS if pairs_short <= 0 else None)
        loose, loose_points = now.tiles, points(now.loose)
        if seat == mover and loose:
            loose, loose_points = loose - 1, loose_points - max(NUMBER[face] for face in each(now.loose))

        # What the mover's next tile would add is taken to be what it would have added a turn earlier.
        def succeeds(then: _Holding) -> bool:
            if way:
                return loose + then.tiles - before.tiles <= 1
            return then.points - before.points >= short or then.pairs - before.pairs >= pairs_short

        drawn = [self._holding(seat, each) for each in stock] or [before]
        left = (seat - 1) % seats
        spare = self._holding(left, tile if left == mover else None).loose
        near = loose <= 3 if way else short <= 40 or pairs_short == 1
        offers = [Tile.F if FACE_IN[face] is okey else FACE_IN[face] for face in each(spare)] if near else []
        fed = [succeeds(self._holding(seat, each)) for each in offers if self._racks[seat].count(each) < 2]
        waits = (seat - mover - 1) % seats
        return Runner(
            opened=way is not None,
            on_table=self._ways[seat] is not None or (way is not None and seat == mover),
            pairs=way is Way.PAIRS,
            short=short,
            pairs_short=pairs_short,
            okeys=self._racks[seat].count(okey) + (seat == mover and tile is okey),
            loose=loose,
            loose_points=loose_points,
            turns=_turns(len(stock), waits, seats),
            waits=waits,
            gain=sum([then.points for then in drawn]) / len(drawn) - before.points,
            shed=before.tiles + 1 - sum([then.tiles for then in drawn]) / len(drawn),
            share=sum(map(succeeds, drawn)) / len(drawn),
            fed=sum(fed) / max(1, len(fed)),
        )

    def _holding(self, seat: int, tile: Tile | None = None) -> _Holding:
        """Of the seat's rack, with a tile more or not. What can be laid off is judged roughly."""
        if (known := self._holdings.get((seat, tile))) is None:
            rack = self._racks[seat] if tile is None else (*self._racks[seat], tile)
            melded, pairs, loose, okeys = _laid_out(rack, self._indicator, self._ways[seat] is Way.PAIRS)
            if Way.PAIRS in self._ways:
                loose -= 2 * twins(loose)
            for line in self._lines:
                if line & distinct(loose) == line:
                    loose -= line
            for _ in range(okeys * (self._ways[seat] is Way.PAIRS)):
                loose -= max(each(loose), key=NUMBER.__getitem__, default=0)
            known = self._holdings[seat, tile] = _Holding(melded, pairs, loose, size(loose))
        return known


def finishing_chances(runners: list[Runner]) -> list[float]:
    model = MODELS["finishes"]
    return shares([*(model.value(finishing(runner)) for runner in runners), 0.0])[:-1]


def finishing(runner: Runner) -> Features:
    """For the odds that this seat finishes, against the stock's running out."""
    if runner.on_table and not runner.loose:
        return {"finishes now": 1}
    turns = log(0.03 + runner.turns)
    return {
        f"holds {min(runner.loose, 7)}": 1,
        "loose": runner.loose,
        "turns": turns,
        "turns, loose": turns * min(runner.loose, 7),
        "shed": runner.shed,
        "share": runner.opened * log(0.05 + runner.share),
        "fed": runner.opened * runner.fed,
        "opened": runner.opened,
        "on table": runner.on_table,
        "short": 0 if runner.opened else runner.short / 10,
        "okeys": runner.okeys,
        "pairs": runner.pairs,
        "waits, near": runner.waits * (runner.loose <= 2),
    }


def opening(runner: Runner, risk: float) -> Features:
    """For the odds that a seat opens, if it does not finish. `risk` is the chance that a rival does."""
    turns, soon = runner.turns, min(runner.turns, 1)
    return {
        "one": 1,
        "turns": log(0.03 + turns),
        "by a draw": log(1.03 - (1 - runner.share) ** max(turns, 0.01)),
        "share": runner.share * soon,
        "fed": runner.fed * soon,
        "fed, turns": runner.fed * turns,
        "fed at all": (runner.fed > 0) * soon,
        "short": runner.short / 10,
        "short a turn": runner.short / 10 / (1 + turns),
        "gain": log(0.5 + runner.gain * turns),
        f"{min(runner.pairs_short, 3)} pairs short": 1,
        "okeys": runner.okeys,
        "risk": risk,
    }


def keeping(runner: Runner, risk: float) -> Features:
    """For the points that a seat is left with, if it opens and does not finish."""
    later = runner.turns / (1 + runner.turns)
    if not runner.opened:
        return {
            "closed": 1,
            "closed, later": later,
            "closed, short": runner.short,
            "closed, near pairs": runner.pairs_short == 1,
        }
    held = runner.loose_points * (1 + runner.pairs)
    return {
        "one": 1,
        "held": held,
        "held, later": held * later,
        "held, risk": held * risk,
        "shed, later": runner.shed * later,
        "pairs": runner.pairs,
        "pairs to come": runner.pairs and not runner.on_table,
        "to come, last turn": (not runner.on_table) * max(0, 1 - runner.turns),
        "to come, risk": (not runner.on_table) * risk,
    }


def _times(runner: Runner) -> int:
    return 2 if runner.pairs else 1


@lru_cache(maxsize=1024)
def _turns(stock: int, waits: int, seats: int) -> float:
    """How many more turns a seat can expect, since a turn that takes a discard spares the stock."""
    if not stock:
        return 0.0
    # The stock's last tile is drawn in one of the turns ahead, each of which draws with the same chance.
    drawn, expected = [1.0] + [0.0] * (stock - 1), 0.0
    for turn in range(2 * stock + seats):
        expected += sum(drawn) * (turn % seats == waits)
        drawn = [
            (1 - _DRAWS) * same + _DRAWS * less for same, less in zip(drawn, [0.0, *drawn], strict=False)
        ]
    return expected


@lru_cache(maxsize=512)
def _laid_out(rack: Tiles, indicator: Tile, only_pairs: bool) -> tuple[int, int, Bag, int]:
    """The rack's points in melds, its pairs, the plain tiles that its melds leave over, and its okeys."""
    bag, okeys = bag_of(rack, indicator), rack.count(okey_of(indicator))
    melded, groups = (0, ()) if only_pairs else best(rack, indicator, Way.MELDS)
    return melded, twins(bag).bit_count() + okeys, bag - bag_of(sum(groups, ()), indicator), okeys


def _longest_first(line: Bag) -> tuple[int, Bag]:
    return -line.bit_count(), line
