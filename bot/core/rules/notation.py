"""Tiles as people type them: `R4`, `k13`, `F`."""

import re
from collections import Counter

from bot.core.rules.tiles import RACK_SIZE, Groups, Tile, Tiles

_WORD = re.compile(r"[^\s,;]+")
_SPACE_IN_TILE = re.compile(r"\b([RYKB])\s+(?=\d)", re.IGNORECASE)
_TILE = re.compile(r"([RYKB])0?(1[0-3]|[1-9])(?!\d)|(F)", re.IGNORECASE | re.ASCII)
_LONGEST_QUOTE = 40


class NotationError(ValueError):
    """The text names tiles or a move that cannot be. The message says why."""


def read_tiles(text: str) -> Tiles:
    """Tiles in any case, with or without commas and spaces between them."""
    tiles: list[Tile] = []
    for word in _WORD.findall(_SPACE_IN_TILE.sub(r"\1", text)):
        if _TILE.sub("", word):
            raise NotationError(f"unknown tile {quoted(word)}: write R, Y, K or B and 1 to 13, or F")
        tiles += (Tile["".join(letters).upper()] for letters in _TILE.findall(word))
    return tuple(tiles)


def read_indicator(text: str) -> Tile:
    tiles = read_tiles(text)
    if len(tiles) != 1:
        raise NotationError(f"the indicator is one tile, not {len(tiles)}")
    if tiles[0] is Tile.F:
        raise NotationError("the indicator is never a false okey")
    return tiles[0]


def read_rack(text: str, indicator: Tile, size: int = RACK_SIZE) -> Tiles:
    """`size` tiles, or one more, that a player could hold beside this indicator."""
    rack = read_tiles(text)
    if len(rack) not in (size, size + 1):
        raise NotationError(f"a rack has {size} or {size + 1} tiles, not {len(rack)}")
    for tile, copies in Counter(rack).items():
        if copies > 2:
            raise NotationError(f"{copies} copies of {tile}, but the set has only two")
        if copies == 2 and tile is indicator:
            raise NotationError(f"the indicator would be a third copy of {tile}, but the set has only two")
    return rack


def write_tiles(tiles: Tiles) -> str:
    return " ".join(tile.name for tile in tiles)


def write_groups(groups: Groups) -> str:
    return " | ".join(map(write_tiles, groups))


def quoted(text: str) -> str:
    """For a message: short, and with nothing that a terminal would obey."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
