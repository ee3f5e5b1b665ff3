"""The top of a page."""

from PIL import Image

from bot.core.rules.tiles import Tile, okey_of
from bot.render.palette import CREAM, GOLD_LIGHT, NIGHT
from bot.render.parts.felt import MIDDLE, WIDTH
from bot.render.parts.tiles import draw_tile, scaled
from bot.render.text import Style, write

_TITLE, _SUBTITLE = Style(46, 29, heavy=True), Style(27, 21)
_TILE = scaled(56)
_MARGIN = 32


def heading_height(subtitle: str) -> int:
    return 134 if subtitle else 112


def draw_heading(canvas: Image.Image, title: str, subtitle: str = "", indicator: Tile | None = None) -> None:
    """With an indicator, it stands on the left and its okey on the right."""
    room = WIDTH - 2 * _MARGIN
    if indicator is not None:
        top = (heading_height(subtitle) + 10 - _TILE.height) // 2 - 2
        draw_tile(canvas, indicator, indicator, _MARGIN, top, _TILE)
        draw_tile(canvas, okey_of(indicator), indicator, WIDTH - _MARGIN - _TILE.width, top, _TILE)
        room -= 2 * (_TILE.width + 13)
    middle = 51 if subtitle else 61
    write(canvas, title, MIDDLE, middle + 2, room, _TITLE, NIGHT)
    write(canvas, title, MIDDLE, middle, room, _TITLE, GOLD_LIGHT)
    write(canvas, subtitle, MIDDLE, 99, room, _SUBTITLE, CREAM)
