"""The font, and what it can draw of a text."""

import re
import unicodedata
from functools import lru_cache

import font_roboto
from anyascii import anyascii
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
    """What is drawn for `name`: what the font has of it, or else its Latin spelling, or else `stand_in`.

    Where this is not the name itself, the message's text should give the true one.
    """
    kept = drawable(name)
    if kept and kept == name:
        return kept
    # An emoji would be spelt as its English name.
    letters = "".join(c for c in name[:_LONGEST] if c.isascii() or unicodedata.category(c)[0] != "S")
    spelt = drawable(" ".join(map(_capitalised, anyascii(letters).replace("`", "").split())))
    return next((text for text in (kept, spelt) if any(map(str.isalnum, text))), drawable(stand_in))


def _capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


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
