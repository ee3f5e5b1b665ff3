"""The symbols that the font lacks, each drawn in a square of side 100."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.render.shapes import SUPERSAMPLE
from bot.render.sprites import Sprite, artwork

Point = tuple[float, float]

_INK, _HOLE = 255, 0


class Pen:
    def __init__(self, mask: Image.Image) -> None:
        self._draw = ImageDraw.Draw(mask)
        self._scale = mask.width / 100

    def polygon(self, *points: Point) -> None:
        self._draw.polygon(self._scaled(points), fill=_INK)

    def box(self, corner: Point, opposite: Point, radius: float, fill: int = _INK) -> None:
        left, top, right, bottom = (round(edge * self._scale) for edge in (*corner, *opposite))
        self._draw.rounded_rectangle((left, top, right, bottom), int(radius * self._scale), fill=fill)

    def dot(self, x: float, y: float, radius: float, fill: int = _INK) -> None:
        self._draw.ellipse(self._scaled(((x - radius, y - radius), (x + radius, y + radius))), fill=fill)

    def stroke(self, width: float, *points: Point) -> None:
        for segment in pairwise(self._scaled(points)):
            self._draw.line(segment, fill=_INK, width=round(width * self._scale))
        for x, y in points:
            self.dot(x, y, width / 2)

    def _scaled(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]


Symbol = Callable[[Pen], None]


def mask_of(symbol: Symbol, side: int) -> Image.Image:
    return _drawn(symbol, side).image


@artwork
def _drawn(symbol: Symbol, side: int) -> Sprite:
    mask = Image.new("L", (side * SUPERSAMPLE, side * SUPERSAMPLE))
    symbol(Pen(mask))
    return Sprite(mask.reduce(SUPERSAMPLE))


def _curve(start: Point, pull: Point, end: Point) -> list[Point]:
    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t**2 * end[axis]

    return [(along(step / 12, 0), along(step / 12, 1)) for step in range(13)]


def _mirrored(*half: Point) -> list[Point]:
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def heart(pen: Pen) -> None:
    pen.dot(28, 33, 26)
    pen.dot(72, 33, 26)
    pen.polygon(*_mirrored((50, 33), *_curve((5, 45), (16, 68), (50, 95))))


def circle(pen: Pen) -> None:
    pen.dot(50, 50, 44)


def square(pen: Pen) -> None:
    pen.box((11, 11), (89, 89), 8)


def diamond(pen: Pen) -> None:
    pen.polygon((50, 0), (98, 50), (50, 100), (2, 50))


def star(pen: Pen) -> None:
    reaches = (52, 23) * 5
    pen.polygon(*((50 + r * sin(i * pi / 5), 54 - r * cos(i * pi / 5)) for i, r in enumerate(reaches)))


def jester(pen: Pen) -> None:
    horn = (*_curve((29, 74), (27, 40), (7, 58)), *_curve((7, 56), (12, 20), (41, 47)))
    pen.polygon(*_mirrored(*horn, *_curve((41, 47), (41, 33), (50, 22))))
    pen.box((26, 78), (74, 88), 4)
    for x, y in ((8, 65), (50, 21), (92, 65)):
        pen.dot(x, y, 7)


def robot(pen: Pen) -> None:
    pen.box((14, 28), (86, 88), 16)
    pen.box((1, 46), (10, 70), 3)
    pen.box((90, 46), (99, 70), 3)
    pen.stroke(7, (50, 28), (50, 12))
    pen.dot(50, 10, 8)
    pen.dot(35, 52, 9, _HOLE)
    pen.dot(65, 52, 9, _HOLE)
    pen.box((35, 70), (65, 77), 2, _HOLE)


def crown(pen: Pen) -> None:
    pen.polygon(*_mirrored((16, 72), (6, 28), (32, 48), (50, 14)))
    pen.box((16, 78), (84, 88), 3)


def bulb(pen: Pen) -> None:
    pen.dot(50, 35, 32)
    pen.polygon(*_mirrored((26, 55), (36, 74)))
    pen.box((36, 81), (64, 96), 6)


def plus(pen: Pen) -> None:
    pen.stroke(20, (50, 14), (50, 86))
    pen.stroke(20, (14, 50), (86, 50))


def tick(pen: Pen) -> None:
    pen.stroke(20, (12, 54), (38, 80), (88, 24))


def cross(pen: Pen) -> None:
    pen.stroke(20, (20, 20), (80, 80))
    pen.stroke(20, (80, 20), (20, 80))


def arrow_down(pen: Pen) -> None:
    pen.stroke(20, (50, 12), (50, 84))
    pen.stroke(20, (18, 54), (50, 86), (82, 54))


def chevron(pen: Pen) -> None:
    pen.stroke(18, (34, 14), (70, 50), (34, 86))
