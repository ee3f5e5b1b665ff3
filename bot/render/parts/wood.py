"""Varnished wood."""

from random import Random

from PIL import Image, ImageChops

from bot.render.palette import Rgb
from bot.render.shapes import gradient

WALNUT = ((116, 68, 34), (84, 46, 22))
"""Frames, from top to bottom."""
BACK = ((82, 44, 20), (142, 88, 42), (160, 102, 50), (166, 108, 54))
"""What the tiles lean on, shaded by the shelf above."""
LEDGE = ((240, 190, 124), (204, 144, 78), (178, 118, 58), (120, 72, 32))

_KNOT_SPACING, _FIBRE = 96, 3
_GRAIN_DEPTH = 30


def plank(width: int, height: int, *stops: Rgb) -> Image.Image:
    """The grain runs along the plank. It is noise stretched sideways, which JPEG stores cheaply."""
    size = (width // _KNOT_SPACING + 2, height // _FIBRE + 2)
    noise = Image.frombytes("L", size, Random(height).randbytes(size[0] * size[1]))
    faint = noise.point(lambda level: 255 - level * _GRAIN_DEPTH // 255)
    grain = faint.resize((width, height), Image.Resampling.BICUBIC).convert("RGB")
    return ImageChops.multiply(gradient(width, height, *stops), grain)
