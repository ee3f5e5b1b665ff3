"""The font, and what it can draw of a text."""

import re
import unicodedata
from functools import lru_cache

import font_roboto
from PIL import ImageFont

_LONGEST = 400
_NOT_A_CHARACTER = "\U0010ffff"
_BOXES = "\ufffc\ufffd"
"""The font has these, and they look like missing glyphs."""
_EMPTIED_BRACKETS = re.compile(r"[(\[{] +[)\]}]")


@lru_cache(maxsize=12)
def font(size: int, heavy: bool = False) -> ImageFont.FreeTypeFont:
    path = font_roboto.RobotoBlack if heavy else font_roboto.RobotoBold
    # The basic engine is the one that every build of Pillow has.
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """`text` on one line, with fancy letters made plain and whatever the font lacks left out."""
    kept = "".join(map(_kept, unicodedata.normalize("NFKC", text[:_LONGEST])))
    return " ".join(_EMPTIED_BRACKETS.sub(" ", kept).split())


@lru_cache(maxsize=2048)
def legible(name: str, stand_in: str) -> str:
    """What can be drawn of `name`, unless that is only its punctuation. Also for names within titles."""
    kept = drawable(name)
    if kept and (kept == name or any(character.isalnum() for character in kept)):
        return kept
    return drawable(stand_in)


@lru_cache(maxsize=4096)
def _kept(character: str) -> str:
    if character.isspace():
        return " "
    # Normalising has joined the marks that belong to a letter. The rest would pile up above it.
    if unicodedata.category(character)[0] in "CM":
        return ""
    return " " if character in _BOXES or _print(character) == _print(_NOT_A_CHARACTER) else character


def _print(character: str) -> bytes:
    return bytes(font(24).getmask(character))
