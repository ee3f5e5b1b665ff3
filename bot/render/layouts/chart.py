"""A figure over time."""

from PIL import Image, ImageDraw

from bot.render.palette import GOLD, MIST, NIGHT, mix
from bot.render.parts.felt import WIDTH, page
from bot.render.parts.heading import draw_heading, heading_height
from bot.render.pictures import Chart
from bot.render.shapes import disc, rounded
from bot.render.text import Align, Style, write

_LEFT, _RIGHT, _PLOT = 124, WIDTH - 56, 250
_PANEL, _PADDING, _DATES = 29, 32, 28
_LINE, _DOT, _SMOOTHING = 4, 16, 2
_LABEL = Style(24, 18)


def draw_chart(chart: Chart) -> Image.Image:
    top = heading_height(chart.subtitle) + _PADDING
    panel = rounded(WIDTH - 2 * _PANEL, _PLOT + 2 * _PADDING + _DATES, 18)
    canvas = page(top - _PADDING + panel.height + _PANEL)
    draw_heading(canvas, chart.title, chart.subtitle)
    canvas.paste(NIGHT, (_PANEL, top - _PADDING), panel)
    for at, mark in enumerate(chart.marks):
        y = top + at * _PLOT // (len(chart.marks) - 1)
        canvas.paste(mix(NIGHT, MIST, 0.2), (_LEFT, y - 1, _RIGHT, y + 1))
        write(canvas, mark, _LEFT - 16, y, 72, _LABEL, MIST, Align.RIGHT)
    for date, x, align in zip(chart.dates, (_LEFT, _RIGHT), (Align.LEFT, Align.RIGHT), strict=True):
        write(canvas, date, x, top + _PLOT + _PADDING, 260, _LABEL, MIST, align)
    points = [(_LEFT + x * (_RIGHT - _LEFT), top + y * _PLOT) for x, y in chart.points]
    _draw_line(canvas, points, top)
    right, last = points[-1]
    canvas.paste(GOLD, (round(right) - _DOT // 2, round(last) - _DOT // 2), disc(_DOT))
    return canvas


def _draw_line(canvas: Image.Image, points: list[tuple[float, float]], top: int) -> None:
    """Drawn large and then reduced, since Pillow does not smooth lines."""
    left, top = _LEFT - _LINE, top - _LINE
    size = (_RIGHT - _LEFT + 2 * _LINE) * _SMOOTHING, (_PLOT + 2 * _LINE) * _SMOOTHING
    line, radius = Image.new("L", size), _LINE * _SMOOTHING / 2
    enlarged = [((x - left) * _SMOOTHING, (y - top) * _SMOOTHING) for x, y in points]
    pen = ImageDraw.Draw(line)
    pen.line(enlarged, 255, _LINE * _SMOOTHING)
    for x, y in enlarged:
        pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
    canvas.paste(GOLD, (left, top), line.reduce(_SMOOTHING))
