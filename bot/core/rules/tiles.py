"""The 106 tiles, and what the indicator makes of them."""

from enum import IntEnum


class Colour(IntEnum):
    RED = 0
    YELLOW = 1
    BLACK = 2
    BLUE = 3


class Tile(IntEnum):
    """A tile by what is printed on it. The wild okey is its own face; `F` is a false okey."""

    R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11, R12, R13 = range(0, 13)
    Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10, Y11, Y12, Y13 = range(13, 26)
    K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12, K13 = range(26, 39)
    B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12, B13 = range(39, 52)
    F = 52

    def __init__(self, value: int) -> None:
        self.number = value % 13 + 1

    @property
    def colour(self) -> Colour:
        """Of a numbered tile; ask `face_of` for a false okey's."""
        return Colour(self // 13)

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__


Tiles = tuple[Tile, ...]
Groups = tuple[Tiles, ...]
Layout = tuple[tuple[Tile | None, ...], ...]
"""A rack as rows of slots, gaps and all."""

FACES: Tiles = tuple(tile for tile in Tile if tile is not Tile.F)
FULL_SET: Tiles = tuple(tile for tile in Tile for _ in range(2))
RACK_SIZE = 14


def okey_of(indicator: Tile) -> Tile:
    """The wild tile: the indicator's colour and the next number, 1 after 13."""
    return FACES[indicator - indicator % 13 + (indicator + 1) % 13]


def face_of(tile: Tile, indicator: Tile) -> Tile:
    """The colour and number that a tile plays as."""
    return okey_of(indicator) if tile is Tile.F else tile


def without(tiles: Tiles, tile: Tile) -> Tiles:
    """`tiles` less one copy of `tile`, in the same order."""
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]
