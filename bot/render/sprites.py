"""Artwork that is drawn once, with care, and then only pasted."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec

from PIL import Image, ImageFilter

from bot.render.palette import BLACK, Rgb

P = ParamSpec("P")

_OVERHEAD = 1024
"""What a cached sprite costs beyond its pixels: its key, its row pointers and a few Python objects."""


class Sprite(NamedTuple):
    image: Image.Image
    left: int = 0
    top: int = 0
    """Where the image begins, from the point that it is pasted at. Shadows and glows begin before it."""

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height * (1 if self.image.mode == "L" else 4) + _OVERHEAD

    def paste(self, canvas: Image.Image, x: int, y: int) -> None:
        mask = None if self.image.mode == "RGB" else self.image
        canvas.paste(self.image, (x + self.left, y + self.top), mask)


class SpriteCache:
    """Decorates functions to keep their sprites, dropping the least recently used beyond `budget` bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.weight = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[P, Sprite]) -> Callable[P, Sprite]:
        @wraps(make)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (make, args, *kwargs.items())
            with self._lock:
                if (sprite := self._sprites.get(key)) is not None:
                    self._sprites.move_to_end(key)
                    return sprite
            return self._keep(key, make(*args, **kwargs))

        return cached

    def _keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            if key not in self._sprites:
                self._sprites[key] = sprite
                self.weight += sprite.weight
            while self.weight > self.budget:
                self.weight -= self._sprites.popitem(last=False)[1].weight
        return sprite


artwork = SpriteCache(12_000_000)


class Layers:
    """A sprite in the making, painted through masks from the back to the front."""

    def __init__(self, width: int, height: int, margin: int = 0) -> None:
        self._margin = margin
        self._image = Image.new("RGBA", (width + 2 * margin, height + 2 * margin))

    def fill(
        self, mask: Image.Image, paint: Rgb | Image.Image, x: int = 0, y: int = 0, opacity: float = 1
    ) -> None:
        layer = Image.new("RGBA", mask.size, paint) if isinstance(paint, tuple) else paint.convert("RGBA")
        layer.putalpha(mask if opacity == 1 else _faded(mask, opacity))
        self._image.alpha_composite(layer, (x + self._margin, y + self._margin))

    def shadow(
        self, mask: Image.Image, x: int, y: int, blur: float, opacity: float, colour: Rgb = BLACK
    ) -> None:
        """In a bright colour, a glow."""
        spread = Image.new("L", self._image.size)
        spread.paste(mask, (x + self._margin, y + self._margin))
        blurred = spread.filter(ImageFilter.GaussianBlur(blur))
        self.fill(blurred, colour, -self._margin, -self._margin, opacity)

    def sprite(self) -> Sprite:
        left, top, right, bottom = self._image.getbbox() or (0, 0, 1, 1)
        # Pillow pastes premultiplied alpha more than twice as fast as straight alpha.
        image = self._image.crop((left, top, right, bottom)).convert("RGBa")
        return Sprite(image, left - self._margin, top - self._margin)


def _faded(mask: Image.Image, opacity: float) -> Image.Image:
    return mask.point(lambda level: level * opacity)
