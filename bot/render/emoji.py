"""Tiles as emojis, which a phone shows about 22 px high: a number as large as fits, over its pip."""

from io import BytesIO

from bot.core.rules.tiles import Colour
from bot.render import symbols
from bot.render.parts.tiles import GILT, INKS, IVORY, JESTER_INK, PIPS
from bot.render.shapes import gradient, rounded
from bot.render.text import Style, write

SIDE = 128
_NUMBER = Style(100, 100, heavy=True)
_PIP = 40
_JESTER = 104


def tile_emoji(name: str) -> bytes:
    """A PNG of the tile named like "black_13", or of the "okey". Safe to call from any thread."""
    material = GILT if name == "okey" else IVORY
    image = gradient(SIDE, SIDE, material.top, material.bottom)
    if name == "okey":
        image.paste(JESTER_INK, ((SIDE - _JESTER) // 2,) * 2, symbols.mask_of(symbols.jester, _JESTER))
    else:
        word, _, number = name.partition("_")
        colour = Colour[word.upper()]
        write(image, number, SIDE // 2, 43, SIDE, _NUMBER, INKS[colour])
        image.paste(INKS[colour], ((SIDE - _PIP) // 2, 84), symbols.mask_of(PIPS[colour], _PIP))
    image.putalpha(rounded(SIDE, SIDE, 18))
    png = BytesIO()
    image.save(png, "PNG")
    return png.getvalue()
