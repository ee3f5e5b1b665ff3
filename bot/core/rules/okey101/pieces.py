"""The uses that a rack's tiles could be put to, for the search in `packing` to choose among.

Here tiles are faces, whatever the indicator: a false okey is the face it plays as, and an okey is `WILD`.
"""

from collections.abc import Container, Iterable, Iterator
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.moves import End
from bot.core.rules.okey101.position import Position
from bot.core.rules.tiles import FACES, Tile, Tiles, okey_of

WILD = Tile.F


class Place(NamedTuple):
    """Room that only one piece can have: an end of a run, or the fourth place in a set."""

    number: int
    group: int
    end: End


class Piece(NamedTuple):
    faces: Tiles
    """All that it takes from the rack."""
    value: int
    first: Tiles = ()
    """Those of them that go into the opening, or that may be the taken tile."""
    laid: Tiles = ()
    """A new group."""
    adds: tuple[tuple[Tile, End], ...] = ()
    """Laid off on that group, or else at `place`."""
    place: Place | None = None
    swap: Tile | None = None
    """Put in the place of the new group's okey as soon as that is laid."""


_TWO_OKEYS = Piece((WILD, WILD), 1, (WILD, WILD), (WILD, WILD), place=Place(14, -1, End.HIGH))
"""It has no face for the search to come to, so it has a place."""


def translated(tiles: Iterable[Tile], indicator: Tile) -> Tiles:
    """Tiles to faces, and faces back to tiles: the okey and the false okey change places."""
    return tuple(map(_translation(indicator).__getitem__, tiles))


@cache
def _translation(indicator: Tile) -> Tiles:
    okey = okey_of(indicator)
    return (*FACES[:okey], WILD, *FACES[okey + 1 :], okey)


def melds(rack: Tiles, longest: int = 5) -> list[Piece]:
    """Every meld that the rack could lay, worth its points. A run of six or more is also two shorter ones."""
    held, okeys, found = set(rack), rack.count(WILD), dict[Tiles, int]()
    for number in range(1, 14):
        fellows = [face for face in FACES[number - 1 :: 13] if face in held]
        for size, wild in product((3, 4), range(okeys + 1)):
            found |= {(*plain, *[WILD] * wild): size * number for plain in combinations(fellows, size - wild)}
    for low in FACES:
        number = low.number
        for run in _chains(FACES[low : low + min(longest, 14 - number)], held, okeys):
            if len(run) >= 3:
                found[run] = max(found.get(run, 0), sum(range(number, number + len(run))))
    return [Piece(laid, points, laid, laid) for laid, points in found.items()]


def pairs(rack: Tiles) -> list[Piece]:
    """Every pair that the rack could lay, worth 1."""
    held, okeys = sorted(set(rack) - {WILD}), rack.count(WILD)
    found = [(face, face) for face in held if rack.count(face) > 1] + [(face, WILD) for face in held if okeys]
    return [Piece(pair, 1, pair, pair) for pair in found] + [_TWO_OKEYS] * (okeys > 1)


def lay_offs(rack: Tiles, position: Position, longest: int) -> Iterator[Piece]:
    """Every way to lengthen one end of a meld on the table by up to `longest` tiles."""
    for at, group in enumerate(position.groups):
        ends: list[tuple[End, Tiles]] = []
        if group.kind is Kind.RUN:
            ends = [(end, position.room(at, end)[:longest]) for end in End]
        elif group.kind is Kind.SET and len(group.tiles) == 3:
            ends = [(End.HIGH, (face,)) for face in group.lacking(position.indicator)]
        for end, room in ends:
            for faces in _chains(room, rack, rack.count(WILD)):
                adds = tuple((face, end) for face in faces)
                yield Piece(faces, 0, faces, (), adds, Place(room[0].number, at, end))


def lengthened(meld: Piece, rack: Tiles) -> Iterator[Piece]:
    """The meld with an okey laid off on it later, and perhaps a tile beyond that."""
    spare = rack.count(WILD) - meld.laid.count(WILD)
    plain = [(at, face) for at, face in enumerate(meld.laid) if face is not WILD]
    if not spare:
        return
    if plain[0][1].number == plain[-1][1].number:
        if len(meld.laid) == 3:
            yield meld._replace(faces=(*meld.laid, WILD), adds=((WILD, End.HIGH),))
        return
    run = Group(Kind.RUN, meld.laid, FACES[plain[0][1] - plain[0][0]], 0)
    lows, highs = (
        [(), *(chain for chain in _chains(run.beyond(end)[:2], rack, spare) if chain[0] is WILD)]
        for end in End
    )
    for low in lows:
        for high in highs:
            if 0 < (low + high).count(WILD) <= spare:
                adds = (*((face, End.LOW) for face in low), *((face, End.HIGH) for face in high))
                yield meld._replace(faces=meld.laid + low + high, adds=adds)


def by_way_of_an_okey(piece: Piece) -> Iterator[Piece]:
    """The same new group, laid with an okey that its last tile then frees. A set of three would keep it."""
    *rest, last = piece.laid
    if WILD not in piece.laid and not (len(rest) == 2 and rest[0].number == last.number):
        yield piece._replace(first=(*rest, WILD), laid=(*rest, WILD), swap=last)


def _chains(room: Tiles, rack: Container[Tile], okeys: int) -> Iterator[Tiles]:
    """Every way to fill the first one or more places of `room`."""
    for face, left in ((room[0], okeys), (WILD, okeys - 1)) if room else ():
        if face in rack and left >= 0:
            yield (face,)
            yield from ((face, *rest) for rest in _chains(room[1:], rack, left))
