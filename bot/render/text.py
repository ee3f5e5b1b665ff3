"""One line of text that never leaves its room: it shrinks first, then ends in an ellipsis."""

from bisect import bisect_right
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from bot.render.glyphs import drawable, font
from bot.render.palette import Rgb
from bot.render.sprites import Sprite, SpriteCache

_CAPITAL_HEIGHT = 0.71
_ASCENT, _DESCENT = 1.0, 0.26
"""In ems. The few glyphs that reach further are cut, so that a line's height is known."""

lettering = SpriteCache(10_000_000)
"""Apart from the artwork, so that a flood of names cannot push the tiles out."""


class Style(NamedTuple):
    size: int
    smallest: int
    heavy: bool = False


class Align(Enum):
    LEFT = 0
    CENTRE = 1
    RIGHT = 2


def write(
    canvas: Image.Image,
    text: str,
    x: int,
    middle: int,
    room: int,
    style: Style,
    colour: Rgb,
    align: Align = Align.CENTRE,
) -> None:
    """`middle` is halfway up a capital letter."""
    mask, _, top = line(text, style, room)
    # Pillow pastes an image through a mask faster than it pastes a colour.
    canvas.paste(Image.new("RGB", mask.size, colour), (x - mask.width * align.value // 2, middle + top), mask)


def width_of(text: str, style: Style, room: int) -> int:
    return line(text, style, room).image.width


@lru_cache(maxsize=2048)
def fits(text: str, style: Style, room: int) -> bool:
    """Without an ellipsis."""
    return font(style.smallest, style.heavy).getlength(drawable(text)) <= room


def signed(number: int) -> str:
    return str(number).replace("-", "−")


@lettering
def line(text: str, style: Style, room: int) -> Sprite:
    """A mask cropped to its ink: one byte a pixel, and it serves every colour."""
    text, face = _fitted(drawable(text), style, room)
    left, top, right, bottom = map(int, face.getbbox(text, anchor="ls"))
    top, bottom = max(top, -round(face.size * _ASCENT)), min(bottom, round(face.size * _DESCENT))
    mask = Image.new("L", (max(1, min(right - left, room)), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, fill=255, font=face, anchor="ls")
    return Sprite(mask, 0, top + round(face.size * _CAPITAL_HEIGHT / 2))


def _fitted(text: str, style: Style, room: int) -> tuple[str, ImageFont.FreeTypeFont]:
    face = font(style.size, style.heavy)
    while (length := face.getlength(text)) > room and face.size > style.smallest:
        # Even sizes only, since each size is a font to load.
        size = int(face.size * room / length) // 2 * 2
        face = font(max(size, style.smallest), style.heavy)
    if length <= room:
        return text, face
    kept = bisect_right(range(1, len(text)), float(room), key=lambda end: face.getlength(text[:end] + "…"))
    return text[:kept].rstrip() + "…", face
