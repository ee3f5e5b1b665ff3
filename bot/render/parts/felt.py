"""The green cloth in its wooden rim, on which every picture lies."""

from functools import cache
from math import exp

from PIL import Image, ImageChops, ImageFilter, ImageOps

from bot.render.palette import BLACK, NIGHT, WHITE, Rgb
from bot.render.parts.wood import LEDGE, WALNUT
from bot.render.shapes import gradient, outline, rounded
from bot.render.sprites import Layers, Sprite, artwork

WIDTH = 768
"""Over two pixels to each point of a phone's chat column. Time and bytes go by the pixel, so no more."""
MIDDLE = WIDTH // 2
TALLEST = 1280
RIM = 10

_LIT, _SHADED = (32, 134, 92), (8, 62, 46)
_COARSE = 16
_PAGE_TOP, _PAGE_FOOT = 320, 48


def felt(height: int, lamp: int, floor: float = 0) -> Image.Image:
    """Cloth under a lamp that hangs over row `lamp`. Below the lamp, `floor` of its light remains."""

    def light(x: int, y: int) -> int:
        down = exp(-(((y - lamp) / (lamp * 1.5)) ** 2))
        across = exp(-(((x - MIDDLE) / (WIDTH * 0.5)) ** 2))
        return round(255 * across * (max(down, floor) if y > lamp else down))

    columns, rows = range(_COARSE // 2, WIDTH, _COARSE), range(_COARSE // 2, height, _COARSE)
    coarse = Image.frombytes(
        "L", (len(columns), len(rows)), bytes(light(x, y) for y in rows for x in columns)
    )
    cloth = ImageOps.colorize(coarse.resize((WIDTH, height), Image.Resampling.BICUBIC), _SHADED, _LIT)
    _add_rim(cloth)
    return cloth


def _add_rim(cloth: Image.Image) -> None:
    width, height = cloth.width - 2 * RIM, cloth.height - 2 * RIM
    rim = ImageChops.invert(ImageOps.expand(rounded(width, height, 21), RIM))
    cloth.paste(BLACK, mask=rim.filter(ImageFilter.GaussianBlur(7)))
    cloth.paste(WALNUT[0], mask=rim)
    cloth.paste(WALNUT[1], mask=ImageChops.invert(ImageOps.expand(rounded(width + 14, height + 14, 28), 3)))
    cloth.paste(LEDGE[2], (RIM - 2, RIM - 2), outline(width + 4, height + 4, 23, 2))


def page(height: int) -> Image.Image:
    """Felt of any height, for a picture to be drawn on."""
    pattern = _page_pattern()
    canvas = Image.new("RGB", (WIDTH, height), None)
    canvas.paste(pattern)
    plain = pattern.crop((0, _PAGE_TOP - _PAGE_FOOT, WIDTH, _PAGE_TOP))
    for y in range(_PAGE_TOP, height, plain.height):
        canvas.paste(plain, (0, y))
    canvas.paste(pattern.crop((0, _PAGE_TOP, WIDTH, pattern.height)), (0, height - _PAGE_FOOT))
    return canvas


@cache
def _page_pattern() -> Image.Image:
    return felt(_PAGE_TOP + _PAGE_FOOT, lamp=120, floor=0.62)


@artwork
def panel(width: int, height: int, radius: int, colour: Rgb = NIGHT, opacity: float = 0.55) -> Sprite:
    """A patch of darker cloth, or of solid colour."""
    layers = Layers(width, height)
    layers.fill(rounded(width, height, radius), colour, opacity=opacity)
    return layers.sprite()


@artwork
def hollow(width: int, height: int, radius: int) -> Sprite:
    """A place where something could be."""
    layers = Layers(width, height)
    layers.fill(rounded(width, height, radius), gradient(width, height, (6, 50, 38), (12, 76, 54)))
    layers.fill(outline(width, height, radius, 2), WHITE, opacity=0.2)
    return layers.sprite()
