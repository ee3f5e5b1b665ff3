"""The most that a rack can lay by itself, as melds or as pairs. All exact.

A bag counts each plain face in two bits of one integer, the lowest numbers in the lowest bits.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bot.core.rules.okey101 import pieces
from bot.core.rules.okey101.pieces import WILD, translated
from bot.core.rules.okey101.position import Way
from bot.core.rules.tiles import FACES, Groups, Tile, Tiles, face_of, okey_of, without

_ONE = [*(1 << 2 * (4 * (face.number - 1) + face.colour) for face in FACES), 0]
"""By face; an okey is not in the bag."""
_NUMBER = [*(face.number for face in FACES), 0]
_ONE_OF_EACH = sum(_ONE)
_POINT, _OKEY_SPARED = 64, 16
"""Points are scaled, to leave room for a liking for fewer okeys, and then for fewer groups."""

_Meld = tuple[int, int, Tiles, int, int]
"""Its worth, its plain faces as a bag, its faces in order, and what its okeys count, each and in all."""
_Choice = tuple[int, Groups]
_NOTHING: _Choice = 0, ()


class Layout(NamedTuple):
    size: int
    """Points, or pairs."""
    groups: Groups
    """Runs rising, each okey in the place of the tile it stands for."""


def best(rack: Tiles, indicator: Tile, way: Way, *, keep: bool = False, owed: Tile | None = None) -> Layout:
    """With `keep`, a tile is left to discard. With `owed`, that tile is used, or else nothing is laid."""
    faces = translated(rack, indicator)
    owed = None if owed is None else translated((owed,), indicator)[0]
    if way is Way.PAIRS:
        groups = _most_pairs(faces, owed)[: (len(rack) - keep) // 2]
        size = len(groups)
    else:
        worth, groups = _MeldSearch(faces).best(keep, owed)
        size = _points(worth)
    return Layout(size, tuple([translated(group, indicator) for group in sorted(groups, key=min)]))


def _most_pairs(faces: Tiles, owed: Tile | None) -> Groups:
    """A pair with the owed face comes first. Okeys go to the highest single tiles."""
    pairs: list[Tiles] = [pair for pair in pairwise(sorted(faces)) if pair[0] is pair[1] is not WILD]
    if okeys := faces.count(WILD):
        lone = set(faces).difference(*pairs, [WILD])
        singles = sorted(lone, key=lambda face: (face is not owed, -_NUMBER[face], face))[:okeys]
        pairs += [(face, WILD) for face in singles]
        if okeys - len(singles) == 2:
            pairs.append((WILD, WILD))
        elif not singles and owed is WILD and pairs:
            pairs[0] = pairs[0][0], WILD
    if owed is None:
        return tuple(pairs)
    pairs.sort(key=lambda pair: owed not in pair)
    return tuple(pairs) if pairs and owed in pairs[0] else ()


class _MeldSearch:
    """Melds with okeys are chosen first. They are many, but without them few of the tiles matter."""

    def __init__(self, faces: Tiles) -> None:
        self._faces = faces
        held = set(faces) - {WILD}
        lacking = _ONE_OF_EACH - _bag(held)
        self._melds = [
            sorted([meld for face in held for meld in by_face[face] if not meld[1] & lacking], reverse=True)
            for by_face in _all_melds()[: faces.count(WILD) + 1]
        ]
        self._best_okey = max([meld[3] for melds in self._melds[1:] for meld in melds], default=0)
        self._plain_from: dict[int, list[_Meld]] = defaultdict(list)
        self._in_plain = 0
        for meld in self._melds[0]:
            self._plain_from[meld[1] & -meld[1]].append(meld)
            self._in_plain |= 3 * meld[1]
        self._known: dict[int, _Choice] = {0: _NOTHING}

    def best(self, keep: bool, owed: Tile | None) -> _Choice:
        best = self._of(self._faces, owed, _NOTHING)
        if keep and sum(map(len, best[1])) == len(self._faces):
            best = _NOTHING
            for kept in sorted(set(self._faces), key=lambda face: (face is WILD, face.number, face)):
                best = self._of(without(self._faces, kept), owed, best)
        return best

    def _of(self, faces: Tiles, owed: Tile | None, best: _Choice) -> _Choice:
        bag, okeys = _bag(faces), faces.count(WILD)
        numbers = sum(map(_NUMBER.__getitem__, faces))
        if owed is None:
            return self._improved(best, _NOTHING, bag, okeys, numbers)
        lacking = _ONE_OF_EACH - _held(bag)
        for used, melds in enumerate(self._melds[: okeys + 1]):
            for worth, plain, laid, _, gain in melds:
                if owed in laid and not plain & lacking:
                    best = self._improved(best, (worth, (laid,)), bag - plain, okeys - used, numbers + gain)
        return best

    def _improved(self, best: _Choice, so_far: _Choice, bag: int, okeys: int, ceiling: int) -> _Choice:
        """`best`, unless `so_far` leads to better. `ceiling` is its points with the whole bag laid too."""
        if ceiling + okeys * self._best_okey <= _points(best[0]):
            return best
        (worth, groups), (rest, more) = so_far, self._plain(bag & self._in_plain)
        if worth + rest > best[0]:
            best = worth + rest, groups + more
        lacking = _ONE_OF_EACH - _held(bag)
        for used in range(1, okeys + 1):
            for extra, plain, laid, _, gain in self._melds[used]:
                # Of two melds with an okey each, the one worth more is chosen first.
                if worth + rest + extra * (1 + okeys - used) <= best[0]:
                    break
                if not plain & lacking:
                    chosen = worth + extra, (*groups, laid)
                    best = self._improved(best, chosen, bag - plain, okeys - used, ceiling + gain)
        return best

    def _plain(self, bag: int) -> _Choice:
        if known := self._known.get(bag):
            return known
        held = _held(bag)
        lowest = held & -held
        best = self._plain(bag - lowest)
        for worth, plain, laid, _, _ in self._plain_from[lowest]:
            if plain & held == plain:
                rest, groups = self._plain(bag - plain)
                if worth + rest > best[0]:
                    best = worth + rest, (laid, *groups)
        self._known[bag] = best
        return best


def _bag(faces: Iterable[Tile]) -> int:
    return sum(map(_ONE.__getitem__, faces))


def _held(bag: int) -> int:
    """One of each face in the bag."""
    return (bag | bag >> 1) & _ONE_OF_EACH


def _points(worth: int) -> int:
    return -(-worth // _POINT)


@cache
def _all_melds() -> list[list[list[_Meld]]]:
    """By number of okeys and lowest plain face. Of melds with the same tiles, only the one worth most."""
    table: list[list[dict[int, _Meld]]] = [[{} for _ in FACES] for _ in range(3)]
    for laid, points, *_ in sorted(pieces.melds((*FACES, WILD, WILD)), key=lambda piece: piece.value):
        okeys, plain = laid.count(WILD), _bag(laid)
        worth, gain = points * _POINT - okeys * _OKEY_SPARED - 1, points - sum(_NUMBER[face] for face in laid)
        table[okeys][min(laid)][plain] = worth, plain, laid, -(-gain // max(okeys, 1)), gain
    return [[list(melds.values()) for melds in by_face] for by_face in table]


class Arrangement(NamedTuple):
    groups: Groups
    loose: Tiles
    """By colour beside melds, and by number beside pairs. An okey comes first."""


def around(groups: Groups, rack: Tiles, indicator: Tile, way: Way) -> Arrangement:
    """The rack set out with these of its groups first, such as those that a proposal would lay."""

    def order(tile: Tile) -> tuple[bool, int, Tile]:
        face = face_of(tile, indicator)
        return tile is not okey_of(indicator), face.number if way is Way.PAIRS else 0, face

    for tile in sum(groups, ()):
        rack = without(rack, tile)
    return Arrangement(groups, tuple(sorted(rack, key=order)))
