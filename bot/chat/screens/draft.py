"""What a player's buttons build up within one step of a turn of 101, and how buttons name it."""

from dataclasses import dataclass
from string import ascii_letters
from zlib import crc32

from bot.core.rules.okey101.moves import End, Move
from bot.core.rules.tiles import Groups, Tile, Tiles
from bot.play.gestures import Act, Gesture

_LETTERS = ascii_letters + "0"
"""One for each tile, so that a run of thirteen fits in a button."""


@dataclass(frozen=True, slots=True)
class Draft:
    other_tiles: bool = False
    """The buttons show the tiles for which the first page has no room."""
    by_hand: bool = False
    groups: Groups = ()
    """Chosen for an opening."""
    tile: Tile | None = None
    """Whose uses are listed."""
    page: int = 0

    @property
    def seal(self) -> str:
        """In each button that builds on the chosen groups, so that it never acts on others."""
        return f"{crc32('.'.join(map(spelt, self.groups)).encode()):08x}"


NO_DRAFT = Draft()


def spelt(tiles: Tiles) -> str:
    return "".join(_LETTERS[tile] for tile in tiles)


def unspelt(letters: str) -> Tiles:
    return tuple(Tile(_LETTERS.index(letter)) for letter in letters if letter in _LETTERS)


def write_put(move: Move) -> str:
    """A lay-off, or the taking of an okey."""
    return f"{move.group}.{spelt(move.tiles)}.{move.end or ''}"


def read_put(detail: str) -> Gesture | None:
    try:
        group, letter, end = detail.split(".")
        (tile,) = unspelt(letter)
        return Gesture(Act.PUT, tiles=(tile,), group=int(group), end=End(end) if end else None)
    except ValueError:
        return None
