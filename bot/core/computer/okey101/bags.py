"""Plain tiles counted in one integer, two bits a face, so that they add and subtract."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from bot.core.rules.tiles import FACES, Tile, face_of, okey_of

Bag = int

ONE: tuple[Bag, ...] = tuple(1 << 2 * face for face in FACES)
"""By face, the bag that holds just that face."""
EVERY_FACE: Bag = sum(ONE)
FACE_IN = dict(zip(ONE, FACES, strict=True))
NUMBER = {one: face.number for one, face in FACE_IN.items()}


def bag_of(tiles: Iterable[Tile], indicator: Tile) -> Bag:
    """Okeys are left out, and a false okey is the face that it plays as."""
    okey = okey_of(indicator)
    return sum([ONE[face_of(tile, indicator)] for tile in tiles if tile is not okey])


def distinct(bag: Bag) -> Bag:
    return (bag | bag >> 1) & EVERY_FACE


def twins(bag: Bag) -> Bag:
    return bag >> 1 & EVERY_FACE


def size(bag: Bag) -> int:
    return bag.bit_count() + twins(bag).bit_count()


def each(bag: Bag) -> Iterator[Bag]:
    """Each face once."""
    faces = distinct(bag)
    while faces:
        face = faces & -faces
        yield face
        faces -= face


@lru_cache(maxsize=1024)
def points(bag: Bag) -> int:
    return sum([NUMBER[face] * (bag // face & 3) for face in each(bag)])


def _melds() -> Iterator[tuple[Bag, ...]]:
    for length in (3, 4, 5):
        yield from (ONE[low : low + length] for low in FACES if low.number + length <= 14)
        for number in range(13):
            yield from combinations(ONE[number::13], length)


MELDS: dict[Bag, int] = {sum(faces): points(sum(faces)) for faces in _melds()}
"""With their points. A run of six or more is two shorter ones."""
PARTNERS = {
    face: [tuple(each(meld - face)) for meld in MELDS if meld & face and meld.bit_count() == 3]
    for face in ONE
}
"""By face, the pairs of faces that make a meld with it."""
