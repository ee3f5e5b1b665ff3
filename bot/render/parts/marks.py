"""What makes a tile stand out. Each reason has its own colour and, for the colour-blind, its own badge."""

from typing import NamedTuple

from PIL import Image

from bot.render import symbols
from bot.render.palette import GAIN, GOLD, LOSS, NIGHT, UMBER, WHITE, Rgb
from bot.render.parts.tiles import Size
from bot.render.shapes import disc, outline
from bot.render.sprites import Layers, Sprite, artwork

_RING = 6
_BADGE = 34


class Mark(NamedTuple):
    colour: Rgb
    symbol: symbols.Symbol
    ink: Rgb


OFFERED = Mark(GOLD, symbols.arrow_down, UMBER)
TAKEN = Mark((64, 224, 255), symbols.plus, NIGHT)
HINTED = Mark((244, 72, 200), symbols.bulb, WHITE)
FINISHING = Mark((96, 232, 128), symbols.tick, NIGHT)
RIGHT = Mark(GAIN, symbols.tick, WHITE)
WRONG = Mark(LOSS, symbols.cross, WHITE)


def draw_halo(canvas: Image.Image, mark: Mark, x: int, y: int, size: Size) -> None:
    """Around a tile that is yet to be drawn."""
    _halo(mark.colour, size).paste(canvas, x, y)


def draw_badge(canvas: Image.Image, mark: Mark, x: int, y: int, side: int = _BADGE) -> None:
    """Centred on the point."""
    _badge(mark, side).paste(canvas, x - side // 2, y - side // 2)


@artwork
def _halo(colour: Rgb, size: Size) -> Sprite:
    ring = outline(size.width + 2 * _RING, size.height + 2 * _RING, size.radius + _RING, _RING + 3)
    layers = Layers(*size, margin=_RING + 13)
    layers.shadow(ring, -_RING, -_RING, blur=6, opacity=1, colour=colour)
    layers.fill(ring, colour, -_RING, -_RING)
    return layers.sprite()


@artwork
def _badge(mark: Mark, side: int) -> Sprite:
    symbol = symbols.mask_of(mark.symbol, round(side * 0.3) * 2)
    inset = (side - symbol.width) // 2
    layers = Layers(side, side, margin=8)
    layers.shadow(disc(side), 0, 2, blur=2, opacity=0.6)
    layers.fill(disc(side), mark.colour)
    layers.fill(symbol, mark.ink, inset, inset)
    return layers.sprite()
