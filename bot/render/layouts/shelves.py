"""Labelled rows of tiles, as large as lets them all fit."""

from PIL import Image

from bot.core.rules.tiles import Groups, Tile
from bot.render.palette import CREAM
from bot.render.parts import istaka, plates
from bot.render.parts.felt import TALLEST, WIDTH, page
from bot.render.parts.heading import draw_heading, heading_height
from bot.render.parts.marks import RIGHT, WRONG, draw_badge
from bot.render.parts.tiles import Size, draw_tile, scaled
from bot.render.pictures import Shelf, Shelves
from bot.render.text import Align, Style, write

_SIZES = tuple(map(scaled, (67, 56, 48, 43, 40, 37, 32, 26, 19)))
_LEFT, _LENGTH = 35, WIDTH - 70
_LONGEST_RACK = 15
_WRAPPING_WIDTH = 48
_LABEL, _BETWEEN, _FOOT = 54, 11, 13
_PLATE, _PLATE_HEIGHT, _VERDICT = 352, 50, 36
_LABEL_STYLE = Style(27, 19)

Line = list[tuple[int, Tile]]
"""Tiles, and how far along the shelf each stands."""


def draw_shelves(shelves: Shelves) -> Image.Image:
    y = heading_height("")
    size = next((size for size in _SIZES if _suits(size, shelves.shelves, TALLEST - y - _FOOT)), _SIZES[-1])
    canvas = page(y + sum(_height(shelf, size) for shelf in shelves.shelves) + _FOOT)
    draw_heading(canvas, shelves.title, indicator=shelves.indicator)
    for shelf in shelves.shelves:
        _draw_label(canvas, shelf, y)
        lines = _lines(shelf.groups, size)
        istaka.draw_istaka(canvas, y + _LABEL, len(lines), size, _LENGTH)
        for at, line in enumerate(lines):
            for x, tile in line:
                draw_tile(
                    canvas, tile, shelves.indicator, _LEFT + x, y + _LABEL + istaka.tile_top(at, size), size
                )
        y += _height(shelf, size)
    return canvas


def _suits(size: Size, shelves: tuple[Shelf, ...], room: int) -> bool:
    """A rack keeps to one line; only a long row of discards may wrap."""
    for shelf in shelves:
        may_wrap = sum(map(len, shelf.groups)) > _LONGEST_RACK and size.width <= _WRAPPING_WIDTH
        if len(_lines(shelf.groups, size)) > 1 and not may_wrap:
            return False
    return sum(_height(shelf, size) for shelf in shelves) <= room


def _height(shelf: Shelf, size: Size) -> int:
    return _LABEL + istaka.height_of(len(_lines(shelf.groups, size)), size) + _BETWEEN


def _lines(groups: Groups, size: Size) -> list[Line]:
    pitch = size.width + 1
    slack = _LENGTH - pitch * sum(map(len, groups))
    gap = min(max(slack // max(len(groups) - 1, 1), size.width // 5), size.width // 2)
    lines: list[Line] = [[]]
    x = 0
    for group in groups:
        for tile in group:
            if x + pitch > _LENGTH:
                lines.append([])
                x = 0
            lines[-1].append((x, tile))
            x += pitch
        x += gap
    return lines


def _draw_label(canvas: Image.Image, shelf: Shelf, y: int) -> None:
    x, middle = _LEFT - 6, y + _PLATE_HEIGHT // 2 - 2
    if shelf.verdict is not None:
        draw_badge(canvas, RIGHT if shelf.verdict else WRONG, x + _VERDICT // 2, middle, _VERDICT)
        x += _VERDICT + 10
    if isinstance(shelf.label, str):
        write(canvas, shelf.label, x, middle, _LEFT + _LENGTH - x, _LABEL_STYLE, CREAM, Align.LEFT)
    else:
        plates.draw_plate(canvas, shelf.label, x, y - 2, _PLATE, _PLATE_HEIGHT)
