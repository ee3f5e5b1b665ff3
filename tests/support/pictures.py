"""Drawing only the pictures that are of a new kind, since drawing them all is slow and few are looked at."""

from dataclasses import is_dataclass
from enum import Enum
from hashlib import blake2b

from bot.core.rules.tiles import Tile
from bot.render import render

JPEG_SIGNATURE = b"\xff\xd8\xff"

_drawn = set()


def sketch(picture):
    """Bytes that pass for the picture's JPEG, and differ whenever its description does.

    A picture with any feature that this process has not drawn yet is really drawn first, so that a screen
    whose picture cannot be drawn still fails its test.
    """
    features = set(_features(picture, type(picture).__name__))
    if not features <= _drawn:
        render(picture)
        _drawn.update(features)
    return JPEG_SIGNATURE + blake2b(repr(picture).encode(), digest_size=16).digest()


def _features(value, path):
    """What drawing could depend on: each field's type, each choice, each length, and what is empty."""
    if is_dataclass(value):
        for name in value.__slots__:
            yield from _features(getattr(value, name), f"{path}.{name}")
    elif isinstance(value, tuple):
        yield path, tuple, len(value)
        for part in value:
            yield from _features(part, f"{path}[]")
    elif isinstance(value, Tile):
        yield path, Tile, value is Tile.F
    else:
        yield path, type(value), value if isinstance(value, Enum) else bool(value)
