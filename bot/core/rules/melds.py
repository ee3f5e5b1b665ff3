"""Every meld, every part of one, and the packed form in which the solver handles a rack.

Only melds of three to five tiles are listed, since any longer run is two or more of them end to end.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from bot.core.rules.tiles import FACES, Colour, Groups, Tile, Tiles, okey_of

SHORTEST, LONGEST = 3, 5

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

    def filled(self, okeys: int) -> Tiles | None:
        """A meld made of this part and exactly that many okeys."""
        return next((meld for meld in self.melds if len(meld) == self.tiles + okeys), None)


def _melds() -> Iterator[Tiles]:
    for length in range(SHORTEST, LONGEST + 1):
        for colour in Colour:
            ladder = (*FACES[13 * colour : 13 * colour + 13], FACES[13 * colour])
            # Highest first, so that an okey is shown after a run sooner than before it.
            yield from (ladder[start : start + length] for start in range(len(ladder) - length, -1, -1))
        for number in range(13):
            yield from combinations(FACES[number::13], length)


def _parts() -> dict[Bag, Part]:
    holding = defaultdict(list)
    for meld in _melds():
        for tiles in range(1, len(meld) + 1):
            for faces in combinations(meld, tiles):
                holding[bag_of(faces)].append(meld)
    return {bag: Part(bag, bag.bit_count(), len(melds[0]), tuple(melds)) for bag, melds in holding.items()}


PARTS = _parts()

_STARTING_AT: dict[Bag, list[Part]] = {face: [] for face in ONE}
for _part in sorted(PARTS.values(), key=lambda part: (part.places - part.tiles, -part.tiles)):
    _STARTING_AT[_part.bag & -_part.bag].append(_part)


def parts_in(bag: Bag) -> dict[Bag, list[Part]]:
    """The parts that can be picked from `bag`, by their lowest face, the most complete first."""
    held = distinct(bag)
    absent = EVERY_FACE - held
    return {
        face: [part for part in parts if not part.bag & absent]
        for face, parts in _STARTING_AT.items()
        if face & held
    }


def lay_out(melds: Iterable[tuple[Part, Tiles]], indicator: Tile) -> Groups:
    """Parts shown as the given melds: okeys in the gaps, and runs that meet joined into one."""
    okey = okey_of(indicator)
    laid: list[tuple[Tiles, Tiles]] = []
    for part, meld in sorted(melds, key=lambda each: each[1]):
        tiles = tuple(tile_for(face, indicator) if ONE[face] & part.bag else okey for face in meld)
        for at, (earlier, earlier_tiles) in enumerate(laid):
            if _runs_on(earlier, meld):
                laid[at] = earlier + meld, earlier_tiles + tiles
                break
        else:
            laid.append((meld, tiles))
    return tuple(tiles for _, tiles in laid)


def _runs_on(run: Tiles, meld: Tiles) -> bool:
    faces = run + meld
    return (
        len({face.colour for face in faces}) == 1
        and len(set(faces)) == len(faces)
        and run[-1].number + 1 == meld[0].number
        and run[-1].number != 1
    )
