"""Luck: each seat's prospects after the deal and each draw, less their mean over all that could have come.

Whatever the prospects are, and however well they are fitted, such differences are 0 in expectation. The
prospects see every rack and which tiles the stock holds, but never its order, nor how the hand ended.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.core.review.classic.prospects import Prospects as ClassicProspects
from bot.core.review.okey101.prospects import Prospects as Prospects101
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.records.moves import Played
from bot.core.rules.records.standing import AnyMatch
from bot.core.rules.tiles import Groups, Tile, Tiles, without


class Arrival(NamedTuple):
    """A tile coming to the mover's rack. All but `step` and `tile` is as it stood before."""

    step: int
    match: AnyMatch
    racks: Groups
    stock: Tiles
    """In rising order, and with `tile` among them wherever that comes from."""
    tile: Tile
    by_chance: bool

    def prospects(self) -> ClassicProspects | Prospects101:
        if isinstance(self.match, Match101):
            return Prospects101(self.match, self.racks, self.stock)
        return ClassicProspects(self.match, self.racks, self.stock)


class Swing(NamedTuple):
    """What one arrival did. The lists are by seat."""

    step: int
    prospects: list[float]
    luck: list[float]
    variance: list[float]


def arrivals(states: Sequence[AnyMatch], moves: Sequence[Played]) -> Iterator[Arrival]:
    """The starter's extra tile, then each draw and take. `states` are the deal and each move's result."""
    hand = states[0].hand
    racks = [tuple(sorted(rack)) for rack in hand.racks]
    # A record may list a rack in any order, so a stand-in for the tile that was dealt last is picked by lot.
    extra = Random(repr(racks)).choice(racks[hand.starter])
    racks[hand.starter] = without(racks[hand.starter], extra)
    yield Arrival(0, states[0], tuple(racks), tuple(sorted((extra, *hand.stock))), extra, by_chance=True)

    for step, (match, (seat, move)) in enumerate(zip(states, moves, strict=False), start=1):
        hand = match.hand
        if move.act == "draw":
            yield Arrival(step, match, hand.racks, tuple(sorted(hand.stock)), hand.stock[0], by_chance=True)
        elif move.act == "take":
            tile = hand.piles[seat - 1][-1]
            yield Arrival(step, match, hand.racks, tuple(sorted((tile, *hand.stock))), tile, by_chance=False)


def swing(arrival: Arrival) -> Swing:
    if arrival.step == 0:
        # Any seat could as well have been dealt any of these racks.
        racks = arrival.racks
        deals = (arrival._replace(racks=racks[by:] + racks[:by]) for by in range(len(racks)))
        outcomes = [deal.prospects().after(arrival.tile) for deal in deals]
        return _against(arrival, outcomes[0], outcomes, [1] * len(outcomes))
    prospects = arrival.prospects()
    copies = Counter(arrival.stock if arrival.by_chance else [arrival.tile])
    by_tile = {tile: prospects.after(tile) for tile in copies}
    return _against(arrival, by_tile[arrival.tile], list(by_tile.values()), list(copies.values()))


def _against(arrival: Arrival, came: list[float], could: list[list[float]], weights: list[int]) -> Swing:
    luck, variance = [], []
    for own, outcomes in zip(came, zip(*could, strict=True), strict=True):
        mean = fmean(outcomes, weights)
        luck.append(own - mean)
        variance.append(fmean([(outcome - mean) ** 2 for outcome in outcomes], weights))
    return Swing(arrival.step, came, luck, variance)
