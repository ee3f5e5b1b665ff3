"""Runs, sets and pairs: what they count, and which tiles they take."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.okey101.moves import End
from bot.core.rules.tiles import FACES, Tile, Tiles, face_of, okey_of


class Kind(StrEnum):
    RUN = "run"
    SET = "set"
    PAIR = "pair"


class Group(NamedTuple):
    kind: Kind
    tiles: Tiles
    face: Tile
    """What the first tile of a run plays as; in a set or a pair, the face of any plain tile."""
    owner: int
    """The seat that laid it."""

    @property
    def points(self) -> int:
        """Of a meld. Pairs are counted, not added up."""
        size = len(self.tiles)
        return size * self.face.number + (size * (size - 1) // 2 if self.kind is Kind.RUN else 0)

    def beyond(self, end: End) -> Tiles:
        """The faces that would carry a run on from this end, the nearest first."""
        one = self.face - self.face.number + 1
        if end is End.LOW:
            return FACES[one : self.face][::-1]
        return FACES[self.face + len(self.tiles) : one + 13]

    def lacking(self, indicator: Tile) -> Tiles:
        """The faces that a set does not show."""
        shown = _plain_faces(self.tiles, indicator)
        return tuple(face for face in FACES[self.face.number - 1 :: 13] if face not in shown)

    def added(self, tile: Tile, indicator: Tile, end: End | None = None) -> "Group | None":
        """With `tile` laid off on it, if it fits."""
        wild, face = tile is okey_of(indicator), face_of(tile, indicator)
        if self.kind is Kind.SET and len(self.tiles) == 3:
            fits = wild or (face.number == self.face.number and face in self.lacking(indicator))
            return self._replace(tiles=(*self.tiles, tile)) if fits else None
        if self.kind is Kind.RUN:
            for side in (end,) if end else (End.HIGH, End.LOW):
                if (room := self.beyond(side)) and (wild or face is room[0]):
                    if side is End.HIGH:
                        return self._replace(tiles=(*self.tiles, tile))
                    return self._replace(tiles=(tile, *self.tiles), face=room[0])
        return None

    def swapped(self, tile: Tile, indicator: Tile) -> "Group | None":
        """With `tile` in the place of an okey that stands for it, if there is one."""
        okey, face = okey_of(indicator), face_of(tile, indicator)
        for at, there in enumerate(self.tiles):
            if there is okey and tile is not okey and face in self._stands_for(at, indicator):
                return self._replace(tiles=(*self.tiles[:at], tile, *self.tiles[at + 1 :]))
        return None

    def _stands_for(self, at: int, indicator: Tile) -> Tiles:
        match self.kind:
            case Kind.RUN:
                return (FACES[self.face + at],)
            case Kind.SET:
                return self.lacking(indicator) if len(self.tiles) == 4 else ()
            case Kind.PAIR:
                return _plain_faces(self.tiles, indicator)


def read_group(tiles: Tiles, indicator: Tile, owner: int = 0) -> Group | None:
    """What these tiles make in this order, if anything."""
    faces = _plain_faces(tiles, indicator)
    if len(tiles) == 2 and len(set(faces)) <= 1:
        return Group(Kind.PAIR, tiles, faces[0] if faces else tiles[0], owner)
    if len(tiles) < 3 or not faces:
        return None

    okey, readings = okey_of(indicator), []
    starts = {face_of(tile, indicator) - at for at, tile in enumerate(tiles) if tile is not okey}
    start = min(starts)
    if len(starts) == 1 and start // 13 == (start + len(tiles) - 1) // 13:
        readings.append(Group(Kind.RUN, tiles, FACES[start], owner))
    if len(tiles) <= 4 and len(set(faces)) == len(faces) and len({face.number for face in faces}) == 1:
        readings.append(Group(Kind.SET, tiles, faces[0], owner))
    # One tile with two okeys may be both. Of equals, `max` keeps the first: the run.
    return max(readings, key=lambda group: group.points, default=None)


def _plain_faces(tiles: Tiles, indicator: Tile) -> Tiles:
    okey = okey_of(indicator)
    return tuple(okey if tile is Tile.F else tile for tile in tiles if tile is not okey)
