"""People's names and tiles, as they appear in text."""

import unicodedata
from collections.abc import Iterable

from bot.core.rules.tiles import Tile, face_of, okey_of

SUITS = ("❤️", "🟡", "⬛", "🔷")
JOKER = "🃏"
TEAMS = ("🟠", "🔵")


def name_in_text(name: str) -> str:
    """An @word would ping, a slash make a link or a command, and a right-to-left name turn its line round."""
    name = name.replace("@", "@\u200b").replace("/", "/\u200b")
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u200e\u2068{name}\u2069" if right_to_left else name


def face_label(tile: Tile) -> str:
    return f"{SUITS[tile.colour]}{tile.number}"


def tile_label(tile: Tile, indicator: Tile) -> str:
    if tile is okey_of(indicator):
        return JOKER
    return face_label(face_of(tile, indicator)) + "*" * (tile is Tile.F)


def tile_labels(groups: Iterable[Iterable[Tile]], indicator: Tile) -> str:
    return " | ".join(" ".join(tile_label(tile, indicator) for tile in group) for group in groups)
