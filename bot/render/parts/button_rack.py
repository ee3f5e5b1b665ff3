"""A player's own rack, in the rows and columns of its buttons. Tiles that belong together share a tray."""

from itertools import accumulate, chain
from typing import NamedTuple

from PIL import Image

from bot.core.rules.classic.melds import SHORTEST
from bot.core.rules.classic.placing import ROW
from bot.core.rules.tiles import Tile
from bot.render import symbols
from bot.render.palette import CREAM, GOLD_LIGHT, NIGHT, Rgb
from bot.render.parts import istaka
from bot.render.parts.arrangement import LENGTH
from bot.render.parts.felt import MIDDLE
from bot.render.parts.marks import HINTED, TAKEN, Mark, draw_badge, draw_halo
from bot.render.parts.tiles import FULL, Size, draw_tile
from bot.render.pictures import Rack
from bot.render.shapes import gradient, outline, rounded
from bot.render.sprites import Layers, Sprite, artwork

ROWS = 3
SPARE = ROWS * ROW - 1
"""The fifteenth tile's place, kept free whether or not there is one."""
TILE = Size(92, FULL.height)
HEIGHT = istaka.height_of(ROWS, TILE)

_PITCH = 138
_RADIUS, _AROUND, _ABOVE, _BELOW = 16, 14, 8, 7
_OPEN_END = (LENGTH + 12 - (ROW - 1) * _PITCH - TILE.width) // 2
"""From a row's last tile to the frame, which a tray reaches if its group goes on in the next row."""
_ARROW = 26


class Tray(NamedTuple):
    top: Rgb
    bottom: Rgb
    rim: Rgb
    opacity: float


_MELD = Tray((30, 150, 96), (12, 104, 66), GOLD_LIGHT, 1)
_TWO = Tray(NIGHT, NIGHT, CREAM, 0.6)


def corner_of(place: int) -> tuple[int, int]:
    """Of the tile at this place, from the picture's left and the rack's top."""
    row, column = divmod(place, ROW)
    return MIDDLE + (column - ROW // 2) * _PITCH - TILE.width // 2, istaka.tile_top(row, TILE) - 2


def draw_empty(canvas: Image.Image, y: int) -> None:
    istaka.draw_istaka(canvas, y, ROWS, TILE)


def draw_rack(canvas: Image.Image, rack: Rack, indicator: Tile, y: int) -> None:
    """On an empty rack already drawn at `y`."""
    for start, group in zip(accumulate(map(len, rack.groups), initial=0), rack.groups, strict=False):
        if len(group) > 1:
            _draw_tray(canvas, range(start, start + len(group)), y)

    tiles = dict(enumerate(chain(*rack.groups)))
    marks: dict[int, Mark] = {}
    if rack.taken is not None:
        tiles[SPARE] = rack.taken
    if copies := [place for place, tile in tiles.items() if tile is rack.newest]:
        marks[copies[-1]] = TAKEN
    if copies := [place for place, tile in tiles.items() if tile is rack.hinted]:
        company = [len(group) for group in rack.groups for _ in group]
        # Of two copies, the one that breaks up least.
        marks[min(copies, key=lambda place: company[place] if place < len(company) else 0)] = HINTED

    for place, tile in tiles.items():
        left, top = corner_of(place)
        if mark := marks.get(place):
            draw_halo(canvas, mark, left, y + top, TILE)
        draw_tile(canvas, tile, indicator, left, y + top, TILE)
        if mark:
            draw_badge(canvas, mark, left + TILE.width + 4, y + top + 12)


def _draw_tray(canvas: Image.Image, places: range, y: int) -> None:
    tray = _MELD if len(places) >= SHORTEST else _TWO
    for row in range(places.start // ROW, places[-1] // ROW + 1):
        first, end = max(places.start, row * ROW), min(places.stop, (row + 1) * ROW)
        left, top = corner_of(first)
        _tray(tray, end - first, first > places.start, end < places.stop).paste(canvas, left, y + top)


@artwork
def _tray(tray: Tray, tiles: int, continued: bool, continues: bool) -> Sprite:
    """From its first tile's corner. An open end is cut square, with an arrow."""
    before, after = (_OPEN_END if opened else _AROUND for opened in (continued, continues))
    width, height = before + (tiles - 1) * _PITCH + TILE.width + after, _ABOVE + TILE.height + _BELOW
    whole, cut = width + _RADIUS * (continued + continues), _RADIUS * continued
    shown = (cut, 0, cut + width, height)
    layers = Layers(width, height)
    body = rounded(whole, height, _RADIUS).crop(shown)
    layers.fill(body, gradient(width, height, tray.top, tray.bottom), opacity=tray.opacity)
    layers.fill(outline(whole, height, _RADIUS, 3).crop(shown), tray.rim, opacity=tray.opacity)
    for opened, middle in (continued, before // 2), (continues, width - after // 2):
        if opened:
            arrow = symbols.mask_of(symbols.chevron, _ARROW)
            layers.fill(arrow, tray.rim, middle - _ARROW // 2, (height - _ARROW) // 2)
    return layers.sprite()._replace(left=-before, top=-_ABOVE)
