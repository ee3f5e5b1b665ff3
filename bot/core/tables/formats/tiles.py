"""Tiles as stored: 0 to 12 are red 1 to 13, then yellow, black and blue; 52 is a false okey."""

from bot.core.rules.tiles import Tile
from bot.core.tables.formats.codecs import many, one_of, optional

TILE = one_of(Tile)
TILES = many(TILE)
GROUPS = many(TILES)
LAYOUT = many(many(optional(TILE)))
