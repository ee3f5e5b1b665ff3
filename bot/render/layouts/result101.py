"""The end of a hand of 101: for each seat, its points and how they add up."""

from PIL import Image

from bot.core.rules.tiles import Tile
from bot.render.palette import CREAM, GAIN, GOLD_LIGHT, LOSS, WHITE
from bot.render.parts import plates
from bot.render.parts.felt import WIDTH, page, panel
from bot.render.parts.heading import draw_heading, heading_height
from bot.render.parts.tiles import draw_tile, scaled
from bot.render.pictures import Result101, Score101
from bot.render.text import Align, Style, signed, width_of, write

_LEFT, _RIGHT, _INSET = 26, WIDTH - 26, 12
_PLATE, _POINTS = 420, 150
_HEAD, _LINE, _BETWEEN = 76, 42, 10
_TILE = scaled(50)
_ROOM = _RIGHT - _LEFT - 4 * _INSET
_POINTS_STYLE, _SUM, _REASON = Style(42, 28, heavy=True), Style(32, 22, heavy=True), Style(28, 20)


def draw_result101(result: Result101) -> Image.Image:
    y = heading_height(result.subtitle)
    canvas = page(y + sum(_height(score) + _BETWEEN for score in result.scores) + 16)
    draw_heading(canvas, result.title, result.subtitle, result.indicator)
    for score in result.scores:
        _draw_score(canvas, score, result.indicator, y)
        y += _height(score) + _BETWEEN
    return canvas


def _lines(score: Score101) -> int:
    """The reason and the sum share a line if both fit whole."""
    return 1 + (width_of(score.reason, _REASON, _ROOM) + width_of(score.sum, _SUM, _ROOM) + 24 > _ROOM)


def _height(score: Score101) -> int:
    return _HEAD + _lines(score) * _LINE + (_TILE.height + 8 if score.tiles else 0) + 6


def _draw_score(canvas: Image.Image, score: Score101, indicator: Tile, y: int) -> None:
    left, right = _LEFT + 2 * _INSET, _RIGHT - 2 * _INSET
    panel(_RIGHT - _LEFT, _height(score), 22, opacity=0.45).paste(canvas, _LEFT, y)
    plates.draw_plate(canvas, score.plate, _LEFT + _INSET, y + _INSET, _PLATE)
    x = _RIGHT - _INSET - _POINTS
    panel(_POINTS, plates.HEIGHT, 16, LOSS if score.points > 0 else GAIN, 1).paste(canvas, x, y + _INSET)
    points = "+" * (score.points > 0) + signed(score.points)
    write(
        canvas, points, x + _POINTS // 2, y + _INSET + plates.HEIGHT // 2, _POINTS - 16, _POINTS_STYLE, WHITE
    )

    y += _HEAD
    write(canvas, score.reason, left, y + _LINE // 2, _ROOM, _REASON, CREAM, Align.LEFT)
    y += _lines(score) * _LINE
    write(canvas, score.sum, right, y - _LINE // 2, _ROOM, _SUM, GOLD_LIGHT, Align.RIGHT)
    for at, tile in enumerate(score.tiles):
        draw_tile(canvas, tile, indicator, left + at * (_TILE.width + 1), y, _TILE)
