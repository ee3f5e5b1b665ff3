"""Whether a rack finishes, how, and if not, how many tiles it lacks. All exact."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product

from bot.core.rules.classic.cover import Plan, best_plan, covered, plans
from bot.core.rules.classic.melds import Bag, distinct, faces_in, lay_out, pack, tile_for, twins
from bot.core.rules.tiles import RACK_SIZE, Groups, Tile, Tiles, okey_of

PAIRS_TO_FINISH = RACK_SIZE // 2


class Kind(StrEnum):
    MELDS = "melds"
    PAIRS = "pairs"


@dataclass(frozen=True, slots=True)
class Finish:
    kind: Kind
    groups: Groups
    """In the order to show them, each okey in the place of the tile it stands for."""
    aside: Tile
    with_okey: bool
    """The tile put aside is an okey."""


@dataclass(frozen=True, slots=True)
class Verdict:
    distance: int
    """How many tiles the best 14 still lack, counting any face as obtainable."""
    kind: Kind | None = None
    groups: Groups = ()
    """The highest scoring split, if the distance is 0."""
    aside: Tile | None = None
    """The tile that the split leaves out of 15."""


def judge(rack: Tiles, indicator: Tile) -> Verdict:
    """All there is to say about a rack of 14 or 15 tiles."""
    bag, okeys = pack(rack, indicator)
    paired = pairs_cover(bag)
    # Pairs never score less than melds. In both, covering more plain tiles frees an okey to put aside.
    if paired + okeys >= RACK_SIZE:
        kind, groups = Kind.PAIRS, _pairs(bag, RACK_SIZE - paired, indicator)
    else:
        plan = best_plan(bag, beat=paired)
        if (most := covered(plan) or paired) + okeys < RACK_SIZE:
            return Verdict(RACK_SIZE - most - okeys)
        # Three full sets leave two okeys nowhere to go, but then one set can spare them a tile.
        splits = (split for other in _or_equals(plan, bag) for split in _splits(other, indicator))
        kind, groups = Kind.MELDS, next(splits)
    aside = sum(rack) - sum(map(sum, groups))
    return Verdict(0, kind, groups, Tile(aside) if len(rack) > RACK_SIZE else None)


@lru_cache(1024)
def best_finish(rack: Tiles, indicator: Tile) -> Finish | None:
    """The highest scoring way to finish with these 15 tiles, if there is one. A turn asks several times."""
    bag, okeys = pack(rack, indicator)
    # Most racks are far from finishing, and showing that is much less work than finding how far.
    if pairs_cover(bag) + okeys < RACK_SIZE and not best_plan(bag, beat=RACK_SIZE - okeys - 1):
        return None
    verdict = judge(rack, indicator)
    if verdict.kind is None or verdict.aside is None:
        return None
    return Finish(verdict.kind, verdict.groups, verdict.aside, verdict.aside is okey_of(indicator))


def distance(rack: Tiles, indicator: Tile) -> int:
    """How many tiles the best 14 of `rack` lack, as melds or pairs, counting any face as obtainable."""
    return judge(rack, indicator).distance


def pairs_cover(bag: Bag) -> int:
    """The most plain tiles that fit into seven pairs."""
    return twins(bag).bit_count() + min(PAIRS_TO_FINISH, distinct(bag).bit_count())


def _pairs(bag: Bag, okeys: int, indicator: Tile) -> Groups:
    okey = okey_of(indicator)
    doubles = [tile_for(face, indicator) for face in sorted(faces_in(twins(bag)))]
    singles = [tile_for(face, indicator) for face in sorted(faces_in(bag & distinct(bag)))][:okeys]
    pairs = [(tile, tile) for tile in doubles] + [(tile, okey) for tile in singles] + [(okey, okey)]
    return tuple(pairs[:PAIRS_TO_FINISH])


def _or_equals(plan: Plan, bag: Bag) -> Iterator[Plan]:
    yield plan
    yield from plans(bag, covered(plan))


def _splits(plan: Plan, indicator: Tile) -> Iterator[Groups]:
    spare = RACK_SIZE - sum(part.places for part in plan)
    choices = [[meld for meld in part.melds if len(meld) <= part.places + spare] for part in plan]
    for melds in product(*choices):
        if sum(map(len, melds)) == RACK_SIZE:
            yield lay_out(zip(plan, melds, strict=True), indicator)
