"""The end of a hand: the winning rack, and what it cost the others."""

from PIL import Image

from bot.render.palette import LOSS, WHITE
from bot.render.parts import istaka, plates
from bot.render.parts.felt import MIDDLE, page, panel
from bot.render.parts.heading import draw_heading, heading_height
from bot.render.parts.marks import FINISHING
from bot.render.pictures import Rack, Result
from bot.render.text import Style, signed, write

_PLATE, _CHANGE, _CHANGE_HEIGHT, _GAP = 282, 61, 42, 6
_CELL, _ROW = _PLATE + _GAP + _CHANGE, plates.HEIGHT + 14
_CHANGE_STYLE = Style(29, 19, heavy=True)


def draw_result(result: Result) -> Image.Image:
    rack_top = heading_height(result.subtitle)
    plates_top = rack_top + (istaka.HEIGHT + 21 if result.groups else 6)
    canvas = page(plates_top + (len(result.plates) + 1) // 2 * _ROW + 18)
    draw_heading(canvas, result.title, result.subtitle, result.indicator)
    if result.groups:
        draw_winning_rack(canvas, result, rack_top)
    for seat, (plate, change) in enumerate(zip(result.plates, result.changes, strict=True)):
        row, column = divmod(seat, 2)
        alone = seat == len(result.plates) - 1 and column == 0
        x = MIDDLE - _CELL // 2 if alone else (MIDDLE - _CELL - 8, MIDDLE + 8)[column]
        y = plates_top + row * _ROW
        plates.draw_plate(canvas, plate, x, y, _PLATE if change else _CELL)
        if change:
            _draw_change(canvas, change, x + _PLATE + _GAP, y + plates.HEIGHT // 2)
    return canvas


def draw_winning_rack(canvas: Image.Image, result: Result, y: int) -> None:
    istaka.draw_istaka(canvas, y)
    istaka.draw_rack(canvas, Rack(result.groups, result.aside), result.indicator, y, FINISHING)


def _draw_change(canvas: Image.Image, change: int, x: int, middle: int) -> None:
    panel(_CHANGE, _CHANGE_HEIGHT, 13, LOSS, 1).paste(canvas, x, middle - _CHANGE_HEIGHT // 2)
    write(canvas, signed(change), x + _CHANGE // 2, middle, _CHANGE - 10, _CHANGE_STYLE, WHITE)
