"""Every meld, every part of one, and the packed form in which the solver handles a rack.

Only melds of three to five tiles are listed, since any longer run is two or more of them end to end.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from operator import attrgetter

from bot.core.rules.tiles import FACES, Colour, Groups, Tile, Tiles, okey_of

SHORTEST, LONGEST = 3, 5
SHAPES = ((5, 5), (4, 4), (3, 3), (4, 5), (3, 4), (2, 3), (3, 5), (2, 4), (2, 5), (1, 3))
"""The tiles and places that a part can have, the most complete first."""

Bag = int
"""Faces counted in two bits each, lowest numbers first, so that bags add and subtract."""

ONE: tuple[Bag, ...] = tuple(1 << 2 * (4 * (face.number - 1) + face.colour) for face in FACES)
"""By face, the bag that holds just that face."""
EVERY_FACE: Bag = sum(ONE)
_FACE_IN = dict(zip(ONE, FACES, strict=True))


def bag_of(faces: Iterable[Tile]) -> Bag:
    return sum(map(ONE.__getitem__, faces))


def distinct(bag: Bag) -> Bag:
    """One of each face in `bag`."""
    return (bag | bag >> 1) & EVERY_FACE


def twins(bag: Bag) -> Bag:
    """One of each face that `bag` holds twice."""
    return bag >> 1 & EVERY_FACE


def faces_in(bag: Bag) -> Iterator[Tile]:
    while bag:
        held = distinct(bag)
        lowest = held & -held
        yield _FACE_IN[lowest]
        bag -= lowest


def pack(rack: Tiles, indicator: Tile) -> tuple[Bag, int]:
    """The faces that the plain tiles play as, and the number of okeys."""
    okey = okey_of(indicator)
    okeys = rack.count(okey)
    false_okeys = rack.count(Tile.F)
    numbered = [tile for tile in rack if tile is not Tile.F] if false_okeys else rack
    return bag_of(numbered) + (false_okeys - okeys) * ONE[okey], okeys


def tile_for(face: Tile, indicator: Tile) -> Tile:
    """The plain tile that plays as `face`."""
    return Tile.F if face is okey_of(indicator) else face


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """Faces that can share a meld: anything from one tile to all of it."""

    bag: Bag
    tiles: int
    places: int
    """The length of the shortest meld that holds them."""
    melds: Groups
    """All that hold them, shortest first."""
    rank: int
    """Of its shape in `SHAPES`."""

    def filled(self, okeys: int) -> Tiles | None:
        """A meld made of this part and exactly that many okeys."""
        return next((meld for meld in self.melds if len(meld) == self.tiles + okeys), None)


_LADDERS = [(*FACES[13 * colour : 13 * colour + 13], FACES[13 * colour]) for colour in Colour]
_NUMBERS = [FACES[number::13] for number in range(13)]


def _melds() -> Iterator[Tiles]:
    for length in range(SHORTEST, LONGEST + 1):
        for ladder in _LADDERS:
            # Highest first, so that an okey is shown after a run sooner than before it.
            yield from (ladder[start : start + length] for start in range(len(ladder) - length, -1, -1))
        for faces in _NUMBERS:
            yield from combinations(faces, length)


def _subsets(faces: Tiles) -> list[Bag]:
    bags = [0]
    for face in faces:
        bags += [bag + ONE[face] for bag in bags]
    return bags


def _parts() -> Iterator[Part]:
    holding = defaultdict(list)
    for meld in _melds():
        for bag in _subsets(meld)[1:]:
            holding[bag].append(meld)
    for bag, melds in holding.items():
        shape = bag.bit_count(), len(melds[0])
        yield Part(bag, *shape, tuple(melds), SHAPES.index(shape))


PARTS = {part.bag: part for part in _parts()}


def _led_by(face: Tile, followers: Tiles) -> tuple[Bag, dict[Bag, list[Part]]]:
    """The followers as a bag, and for whichever of them are held, the parts they make with `face`."""
    bags = _subsets(followers)
    return bags[-1], {held: [PARTS[ONE[face] + bag] for bag in bags[1:] if not bag & ~held] for held in bags}


_LEADS = {
    ONE[face]: (
        PARTS[ONE[face]],
        *_led_by(face, _LADDERS[face.colour][face.number : face.number + LONGEST - 1]),
        *_led_by(face, _NUMBERS[face.number - 1][face.colour + 1 :]),
    )
    for face in FACES
}


def parts_in(bag: Bag) -> list[Part]:
    """Every part that can be picked from `bag`, the most complete first."""
    parts: list[Part] = []
    held = rest = distinct(bag)
    while rest:
        face = rest & -rest
        rest -= face
        alone, higher, runs, other_colours, sets = _LEADS[face]
        parts += (alone, *runs[held & higher], *sets[held & other_colours])
    parts.sort(key=attrgetter("rank"))
    return parts


def as_laid(part: Part, meld: Tiles, indicator: Tile) -> Tiles:
    """The tiles of `part` in the order of `meld`, with okeys in the gaps."""
    okey = okey_of(indicator)
    return tuple(tile_for(face, indicator) if ONE[face] & part.bag else okey for face in meld)


def lay_out(melds: Iterable[tuple[Part, Tiles]], indicator: Tile) -> Groups:
    """Parts shown as the given melds, with runs that meet joined into one."""
    laid: list[tuple[Tiles, Tiles]] = []
    for part, meld in sorted(melds, key=lambda each: each[1]):
        tiles = as_laid(part, meld, indicator)
        for at, (earlier, earlier_tiles) in enumerate(laid):
            if _runs_on(earlier, meld):
                laid[at] = earlier + meld, earlier_tiles + tiles
                break
        else:
            laid.append((meld, tiles))
    return tuple(tiles for _, tiles in laid)


def _runs_on(run: Tiles, meld: Tiles) -> bool:
    return (
        run[-1] + 1 == meld[0]
        and run[-1].number not in (1, 13)
        and run[0].colour is meld[-1].colour
        and run[0] is not meld[-1]
    )
