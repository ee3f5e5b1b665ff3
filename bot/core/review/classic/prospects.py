"""What each seat can expect of a hand of classic Okey, to an eye that sees every rack.

The weights are in models.json, which `python -m benchmarks.fit_luck` writes.
"""

from functools import lru_cache
from math import log
from typing import NamedTuple

from bot.core.computer.classic import outs
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.judge import points_of
from bot.core.computer.classic.position import Faces, each, packed
from bot.core.computer.models import Features, fitted_models, shares
from bot.core.review.margins import margins
from bot.core.rules.classic.cover import best_plan
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.melds import Bag, distinct, pack, twins
from bot.core.rules.classic.solver import Kind
from bot.core.rules.tiles import Groups, Tile, Tiles, okey_of

MODELS = fitted_models(__package__)

_NEAR = 3
"""For a rack that lacks more tiles than this, it is too slow to work out how each draw changes its outs."""


class Runner(NamedTuple):
    """A seat in the race to finish, once the mover has discarded."""

    lacking: int
    pairs: bool
    """Whether pairs are its nearer way to finish."""
    okeys: int
    share: float
    """The part of the stock that would bring it closer."""
    waits: int
    """How many seats play before it."""
    fed: float
    """The part of its neighbour's spare tiles that would bring it closer."""
    handed: bool
    """Whether its neighbour has just drawn, to no use, a tile that would bring it closer."""


class _Rack(NamedTuple):
    lacking: int
    pairs: bool
    okeys: int
    outs: Faces
    spare: Faces


class Prospects:
    """`racks` have 14 tiles each, and the mover is about to get one of `stock`."""

    def __init__(self, match: Match, racks: Groups, stock: Tiles) -> None:
        self._match, self._tiles, self._indicator = match, racks, match.hand.indicator
        self._racks = [_rack(*pack(rack, self._indicator)) for rack in racks]
        self._stock, self._okeys = pack(stock, self._indicator)
        self._left = len(stock) - 1
        self._prizes = {kind: points_of(match.options, self._indicator, kind) for kind in Kind}

        self._bag, okeys = pack(racks[match.mover], self._indicator)
        self._melds, self._outs_after = _melds(self._bag, okeys)[0], {}
        if self._melds.lacking <= _NEAR:
            self._outs_after = Foresight(self._bag).outs_after(0, each(distinct(self._stock)))

    def after(self, tile: Tile) -> list[float]:
        """By seat, once the mover has this tile."""
        match, options, runners = self._match, self._match.options, self.runners(tile)
        chances = shares([*map(_strength, runners), MODELS["finishes"].value(nobody(self._left))])
        gains = [
            chance * self._prizes[Kind.PAIRS if runner.pairs else Kind.MELDS]
            for chance, runner in zip(chances, runners, strict=False)
        ]
        for side, (now, then) in enumerate(zip(match.scores, match.scores_at_deal, strict=True)):
            gains[side] += now - then
        if (shower := self._shower(tile)) is not None:
            gains[shower] += options.showing_points(self._indicator)
        return margins(options, gains)

    def runners(self, tile: Tile) -> list[Runner]:
        """By seat, once the mover has this tile."""
        mover, racks = self._match.mover, list(self._racks)
        face = 0 if tile is okey_of(self._indicator) else packed(tile, self._indicator)
        stock, okeys = self._stock - face, self._okeys - (not face)
        racks[mover] = self._with(face)
        useless = face * (racks[mover].lacking == self._racks[mover].lacking)

        def runner(seat: int, rack: _Rack) -> Runner:
            copies = (rack.outs & distinct(stock)).bit_count() + (rack.outs & twins(stock)).bit_count()
            spare, waits = racks[seat - 1].spare, (seat - mover - 1) % len(racks)
            fed = (spare & rack.outs).bit_count() / max(1, spare.bit_count())
            share = (copies + okeys) / max(1, self._left)
            return Runner(
                rack.lacking,
                rack.pairs,
                rack.okeys,
                share,
                waits,
                fed,
                not waits and bool(useless & rack.outs),
            )

        return [runner(seat, rack) for seat, rack in enumerate(racks)]

    def _with(self, face: Faces) -> _Rack:
        """The mover's rack after this face, or 0 for an okey, and a discard."""
        before, (lacking, faces) = self._racks[self._match.mover], self._melds
        okeys = before.okeys + (not face)
        lacking -= not face or bool(face & faces)
        faces = max(self._outs_after.get(face, [faces]), key=lambda faces: (faces.bit_count(), faces))
        return _nearer(outs.Outlook(lacking, faces), self._bag + face, okeys, before.spare)

    def _shower(self, tile: Tile) -> int | None:
        """The seat that can show the indicator, and is taken to do so."""
        match = self._match
        if match.turn or not match.options.showing:
            return None if match.hand.may_show == match.mover else match.hand.may_show
        holders = (seat for seat, rack in enumerate(self._tiles) if self._indicator in rack)
        return match.mover if tile is self._indicator else next(holders, None)


def features(runner: Runner) -> Features:
    if runner.lacking <= 0:
        return {"complete": 1}
    lacks, near = f"lacks {min(runner.lacking, 6)}", f"lacks {min(runner.lacking, 4)}"
    return {
        lacks: 1,
        f"{near}, outs": log(0.03 + runner.share),
        f"{near}, okeys": runner.okeys,
        f"{near}, waits": runner.waits,
        f"{near}, fed": runner.fed,
        f"{near}, fed next": runner.fed * (not runner.waits),
        f"{near}, handed": runner.handed,
        "pairs": runner.pairs,
    }


def nobody(stock: int) -> Features:
    """For the chance that the stock runs out."""
    return {"nobody": 1, "nobody, stock": log(1 + stock)}


@lru_cache(maxsize=64)  # Most draws leave most seats as they were.
def _strength(runner: Runner) -> float:
    return MODELS["finishes"].value(features(runner))


def _rack(bag: Bag, okeys: int) -> _Rack:
    melds, spare = _melds(bag, okeys)
    return _nearer(melds, bag, okeys, spare)


@lru_cache(maxsize=16)
def _melds(bag: Bag, okeys: int) -> tuple[outs.Outlook, Faces]:
    """What 14 tiles need for melds, and those that one best plan leaves over."""
    return outs.for_melds(bag, okeys), distinct(bag - sum(part.bag for part in best_plan(bag)))


def _nearer(melds: outs.Outlook, bag: Bag, okeys: int, spare: Faces) -> _Rack:
    pairs = outs.for_pairs(bag, okeys)
    if pairs.lacking < melds.lacking:
        return _Rack(pairs.lacking, True, okeys, pairs.outs, distinct(bag) - twins(bag))
    return _Rack(melds.lacking, False, okeys, melds.outs, spare)
