"""The score pad (yazboz): a column for each side, and a line for each hand's points and running totals."""

from PIL import Image

from bot.render.palette import GOLD, LOSS, UMBER, mix
from bot.render.parts import plates
from bot.render.parts.felt import WIDTH, page, panel
from bot.render.parts.heading import draw_heading, heading_height
from bot.render.pictures import Plate, ScoreSheet, SheetRow
from bot.render.text import Style, signed, write

_PAPER, _RULING, _PENCIL = (253, 247, 230), (216, 204, 174), (116, 98, 68)
_LEFT, _RIGHT = 32, WIDTH - 32
_LABELS = 118
_HEAD, _ROW, _TOTALS, _CORNER = 102, 48, 61, 14
_NAME, _LABEL = Style(26, 19), Style(24, 16)
_SCORE, _TOTAL = Style(30, 21), Style(37, 24, heavy=True)
_RUNNING = Style(21, 16)


def draw_sheet(sheet: ScoreSheet) -> Image.Image:
    top = heading_height(sheet.subtitle)
    totals_top = top + _HEAD + len(sheet.rows) * _ROW
    totalled = any(plate.score is not None for plate in sheet.plates)
    bottom = totals_top + (_TOTALS if totalled else _CORNER)
    canvas = page(bottom + 32)
    draw_heading(canvas, sheet.title, sheet.subtitle)
    _draw_paper(canvas, top, bottom)
    column = (_RIGHT - _LEFT - _LABELS) // max(len(sheet.plates), 1)
    middles = range(_LEFT + _LABELS + column // 2, _RIGHT, column)
    for at, row in enumerate(sheet.rows):
        _draw_row(canvas, row, middles, top + _HEAD + at * _ROW)
    _rule(canvas, top + _HEAD, bold=True)
    if totalled:
        _rule(canvas, totals_top, bold=True)
    for plate, x in zip(sheet.plates, middles, strict=False):
        _draw_head(canvas, plate, x, top, column)
        if plate.score is not None:
            ink = UMBER if plate.score > 0 else LOSS
            write(canvas, signed(plate.score), x, totals_top + _TOTALS // 2, column - 16, _TOTAL, ink)
    canvas.paste(mix(LOSS, _PAPER, 0.5), (_LEFT + _LABELS - 2, top, _LEFT + _LABELS, bottom))
    return canvas


def _draw_paper(canvas: Image.Image, top: int, bottom: int) -> None:
    end = panel(_RIGHT - _LEFT, 2 * _CORNER, _CORNER, _PAPER, 1)
    panel(_RIGHT - _LEFT, 2 * _CORNER, _CORNER).paste(canvas, _LEFT, bottom - 2 * _CORNER + 5)
    end.paste(canvas, _LEFT, top)
    end.paste(canvas, _LEFT, bottom - 2 * _CORNER)
    canvas.paste(_PAPER, (_LEFT, top + _CORNER, _RIGHT, bottom - _CORNER))


def _draw_head(canvas: Image.Image, plate: Plate, x: int, top: int, column: int) -> None:
    plates.draw_portrait(canvas, plate, x - plates.PORTRAIT // 2, top + 13)
    if plate.lit:
        panel(column - 10, 35, 18, GOLD, 1).paste(canvas, x - column // 2 + 5, top + 60)
    write(canvas, plates.name_of(plate), x, top + 78, column - 19, _NAME, UMBER)


def _draw_row(canvas: Image.Image, row: SheetRow, middles: range, y: int) -> None:
    middle = y + _ROW // 2 + 1
    _rule(canvas, y)
    write(canvas, row.label, _LEFT + _LABELS // 2, middle, _LABELS - 16, _LABEL, _PENCIL)
    for at, (points, total, x) in enumerate(zip(row.points, row.totals, middles, strict=False)):
        if at in row.winners:
            panel(84, 37, 18, GOLD, 1).paste(canvas, x - 68, middle - 18)
        write(canvas, signed(points), x - 26, middle, 74, _SCORE, LOSS if points < 0 else UMBER)
        write(canvas, signed(total), x + 43, middle + 3, 50, _RUNNING, _PENCIL)


def _rule(canvas: Image.Image, y: int, bold: bool = False) -> None:
    canvas.paste(_PENCIL if bold else _RULING, (_LEFT, y, _RIGHT, y + (3 if bold else 2)))
