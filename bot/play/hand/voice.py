"""How one reader is spoken to."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.core.rules.tiles import Tile
from bot.people.translator import Translator


class Voice(NamedTuple):
    words: Translator
    write: Callable[[Tile, Tile], str]
    """Writes a tile in a line of text. It is given the indicator too."""
    on_web: bool = False
    """Whether they drag tiles, and do not tap buttons."""

    def tile(self, tile: Tile | None, indicator: Tile) -> str:
        return "" if tile is None else self.write(tile, indicator)

    def groups(self, groups: Iterable[Iterable[Tile]], indicator: Tile) -> str:
        return ", ".join(" ".join(self.write(tile, indicator) for tile in group) for group in groups)
