"""Ivory tiles. A tile is a blank that all share, with a small opaque face pasted on it."""

from typing import NamedTuple

from PIL import Image

from bot.core.rules.tiles import Colour, Tile, face_of, okey_of
from bot.render import symbols
from bot.render.palette import BLACK, GOLD_DEEP, GOLD_LIGHT, WHITE, Rgb, mix
from bot.render.shapes import gradient, rounded
from bot.render.sprites import Layers, Sprite, artwork
from bot.render.text import Style, line

INKS = {
    Colour.RED: (208, 24, 36),
    Colour.YELLOW: (220, 134, 0),
    Colour.BLACK: (26, 26, 32),
    Colour.BLUE: (12, 92, 208),
}
PIPS = {
    Colour.RED: symbols.heart,
    Colour.YELLOW: symbols.circle,
    Colour.BLACK: symbols.square,
    Colour.BLUE: symbols.diamond,
}
_INKS_ON_GOLD = INKS | {Colour.RED: (190, 12, 28), Colour.YELLOW: (150, 82, 0), Colour.BLUE: (8, 72, 184)}
JESTER_INK = (74, 24, 96)
_STAR = (16, 132, 76)
_NARROWED = 0.86


class Material(NamedTuple):
    top: Rgb
    bottom: Rgb
    edge: Rgb


IVORY = Material((255, 254, 247), (246, 236, 210), (192, 174, 136))
GILT = Material(GOLD_LIGHT, GOLD_DEEP, (180, 120, 20))


class Size(NamedTuple):
    width: int
    height: int

    @property
    def radius(self) -> int:
        return round(self.height / 12)

    @property
    def thickness(self) -> int:
        return round(self.height / 17)


FULL = Size(75, 106)


def scaled(width: int) -> Size:
    return Size(width, round(width * FULL.height / FULL.width))


def draw_tile(canvas: Image.Image, tile: Tile, indicator: Tile, x: int, y: int, size: Size = FULL) -> None:
    blank(size, material_of(tile, indicator)).paste(canvas, x, y)
    draw_face(canvas, tile, indicator, x, y, size)


def draw_okey_as(canvas: Image.Image, face: Tile, x: int, y: int, size: Size) -> None:
    """An okey in a group, with the number that it stands for and not its own."""
    blank(size, GILT).paste(canvas, x, y)
    _face(face, True, False, size.height).paste(canvas, x + size.width // 2, y)


def draw_face(canvas: Image.Image, tile: Tile, indicator: Tile, x: int, y: int, size: Size) -> None:
    """On a blank of the tile's material."""
    face = _face(face_of(tile, indicator), tile is okey_of(indicator), tile is Tile.F, size.height)
    face.paste(canvas, x + size.width // 2, y)


def material_of(tile: Tile, indicator: Tile) -> Material:
    return GILT if tile is okey_of(indicator) else IVORY


def draw_letter(canvas: Image.Image, letter: str, colour: Colour, x: int, y: int, size: Size) -> None:
    blank(size, IVORY).paste(canvas, x, y)
    _lettered(letter, colour, size.height).paste(canvas, x + size.width // 2, y)


@artwork
def blank(size: Size, material: Material) -> Sprite:
    width, height = size
    body, top = rounded(width, height, size.radius), rounded(width, height - size.thickness, size.radius)
    layers = Layers(width, height, margin=size.thickness + 2)
    layers.shadow(body, 0, size.thickness // 2, blur=size.thickness / 3, opacity=0.55)
    layers.fill(body, material.edge)
    layers.fill(top, mix(material.bottom, WHITE, 0.6), y=1)
    layers.fill(top, gradient(*top.size, material.top, material.bottom))
    return layers.sprite()


@artwork
def _face(face: Tile, wild: bool, false: bool, height: int) -> Sprite:
    patch = _Patch(height, GILT if wild else IVORY)
    ink = (_INKS_ON_GOLD if wild else INKS)[face.colour]
    patch.write(str(face.number), ink)
    if wild:
        patch.mark(symbols.jester, JESTER_INK, side=0.42, down=0.72)
    elif false:
        patch.mark(PIPS[face.colour], ink, side=0.22, across=-0.145)
        patch.mark(symbols.star, _STAR, side=0.29, across=0.13, down=0.72)
    else:
        patch.mark(PIPS[face.colour], ink)
    return patch.sprite()


@artwork
def _lettered(letter: str, colour: Colour, height: int) -> Sprite:
    patch = _Patch(height, IVORY)
    patch.write(letter, INKS[colour])
    patch.mark(PIPS[colour], INKS[colour])
    return patch.sprite()


class _Patch:
    """The flat middle of a blank. Its measures are shares of the tile's height, so it suits any width."""

    def __init__(self, height: int, material: Material) -> None:
        self._height = height
        width = round(height * 0.29) * 2
        self._image = gradient(width, height - Size(width, height).thickness, material.top, material.bottom)

    def write(self, text: str, ink: Rgb) -> None:
        """Two digits are narrowed rather than shrunk, so that a run's numbers stand level."""
        size = round(self._height * 0.27) * 2
        mask, _, top = line(text, Style(size, size, heavy=True), 2 * size)
        if len(text) > 1:
            mask = mask.resize((round(mask.width * _NARROWED), mask.height), Image.Resampling.LANCZOS)
        self._engrave(mask, ink, (self._image.width - mask.width) // 2, round(self._height * 0.31) + top)

    def mark(
        self, symbol: symbols.Symbol, ink: Rgb, side: float = 0.26, across: float = 0, down: float = 0.73
    ) -> None:
        mask = symbols.mask_of(symbol, round(self._height * side))
        x = round((self._image.width - mask.width) / 2 + self._height * across)
        self._engrave(mask, ink, x, round(self._height * down - mask.height / 2))

    def sprite(self) -> Sprite:
        width, height = self._image.size
        inset = round(self._height / 18)
        return Sprite(self._image.crop((0, inset, width, height - inset)), -width // 2, inset)

    def _engrave(self, mask: Image.Image, ink: Rgb, x: int, y: int) -> None:
        self._image.paste(mix(ink, BLACK, 0.3), (x, y - 1), mask)
        self._image.paste(ink, (x, y), mask)
