"""Tiles, as they appear in text."""

from collections.abc import Iterable

from bot.core.rules.tiles import Tile, face_of, okey_of

SUITS = ("❤️", "🟡", "⬛", "🔷")
JOKER = "🃏"
TEAMS = ("🟠", "🔵")


def face_label(tile: Tile) -> str:
    return f"{SUITS[tile.colour]}{tile.number}"


def tile_label(tile: Tile, indicator: Tile) -> str:
    if tile is okey_of(indicator):
        return JOKER
    return face_label(face_of(tile, indicator)) + "*" * (tile is Tile.F)


def tile_labels(groups: Iterable[Iterable[Tile]], indicator: Tile) -> str:
    return " | ".join(" ".join(tile_label(tile, indicator) for tile in group) for group in groups)
