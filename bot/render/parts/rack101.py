"""A rack of 101: its groups on trays, then the loose tiles, on as few shelves as leave them legible."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from bot.core.rules.tiles import Tile
from bot.render import symbols
from bot.render.palette import GOLD_LIGHT, LOSS, NIGHT, WHITE
from bot.render.parts import istaka
from bot.render.parts.arrangement import LENGTH
from bot.render.parts.felt import WIDTH
from bot.render.parts.marks import FINISHING, HINTED, TAKEN, Mark, draw_badge, draw_halo
from bot.render.parts.tiles import Size, draw_tile, scaled
from bot.render.pictures import Rack101
from bot.render.shapes import outline, rounded
from bot.render.sprites import Layers, Sprite, artwork

_CHOICES = (
    (1, scaled(67)),
    (2, scaled(67)),
    (2, scaled(60)),
    (2, scaled(54)),
    (3, scaled(60)),
    (3, scaled(48)),
)
"""Shelves and tiles, the best first. The last has room for any rack."""
_LEFT = (WIDTH - LENGTH) // 2
_TRAY, _GAP = 5, 19
_BADGE = 34


def _exclamation(pen: symbols.Pen) -> None:
    pen.stroke(26, (50, 14), (50, 50))
    pen.dot(50, 85, 14)


_COSTLY = Mark(LOSS, _exclamation, WHITE)


class Placing(NamedTuple):
    shelves: int
    size: Size
    places: tuple[tuple[int, int], ...]
    """Each tile's shelf, and how far along it stands."""

    @property
    def height(self) -> int:
        return istaka.height_of(self.shelves, self.size)


def place(rack: Rack101) -> Placing:
    for shelves, size in _CHOICES:
        pitch, places, shelf, x = size.width + 2, [], 0, _TRAY
        for count, following in pairwise([*map(len, rack.groups), *[1] * len(rack.loose), 1]):
            if x > _TRAY and x + count * pitch > LENGTH:
                shelf, x = shelf + 1, _TRAY
            places += [(shelf, x + at * pitch) for at in range(count)]
            x += count * pitch + _GAP * (max(count, following) > 1)
        if shelf < shelves and all(x + pitch <= LENGTH for _, x in places):
            break
    return Placing(max(shelves, shelf + 1), size, tuple(places))


def draw_rack(canvas: Image.Image, rack: Rack101, indicator: Tile, placing: Placing, y: int) -> None:
    size, tiles = placing.size, (*sum(rack.groups, ()), *rack.loose)
    corners = [(_LEFT + x, y + istaka.tile_top(shelf, size)) for shelf, x in placing.places]
    istaka.draw_istaka(canvas, y, placing.shelves, size)
    first = 0
    for group in rack.groups:
        if len(group) > 1:
            _tray(len(group), size).paste(canvas, *corners[first])
        first += len(group)

    marks = _marks(rack, tiles)
    for at in (at for at, mark in marks.items() if mark is FINISHING):
        draw_halo(canvas, FINISHING, *corners[at], size)
    # A tile with a mark of its own comes last, so that its halo lies over its neighbours.
    for at in sorted(range(len(tiles)), key=lambda at: marks.get(at, FINISHING) is not FINISHING):
        if marks.get(at, FINISHING) is not FINISHING:
            draw_halo(canvas, marks[at], *corners[at], size)
        draw_tile(canvas, tiles[at], indicator, *corners[at], size)
    for at, (left, top) in enumerate(corners):
        follows = marks.get(at - 1) is FINISHING and corners[at - 1] == (left - size.width - 2, top)
        if at in marks and not (follows and marks[at] is FINISHING):
            draw_badge(canvas, marks[at], left + 1, top - 8, _BADGE)
    for tile, (left, top) in zip(tiles, corners, strict=True):
        if tile in rack.costly:
            draw_badge(canvas, _COSTLY, left + size.width - 13, top + size.height - 3, _BADGE)


def _marks(rack: Rack101, tiles: tuple[Tile, ...]) -> dict[int, Mark]:
    """Of two copies, the earlier is laid and the later is taken or hinted, since loose tiles come last."""
    marks, laying = {}, Counter(rack.laying)
    for at, tile in enumerate(tiles):
        if laying[tile] > 0:
            marks[at] = FINISHING
            laying[tile] -= 1
    last = {tile: at for at, tile in enumerate(tiles)}
    if rack.taken in last:
        marks.setdefault(last[rack.taken], TAKEN)
    if rack.hinted in last:
        marks[last[rack.hinted]] = HINTED
    return marks


@artwork
def _tray(tiles: int, size: Size) -> Sprite:
    """From its first tile's corner."""
    width, height = tiles * (size.width + 2) - 2 + 2 * _TRAY, size.height + 2 * _TRAY
    layers = Layers(width, height)
    layers.fill(rounded(width, height, size.radius + _TRAY), NIGHT, opacity=0.85)
    layers.fill(outline(width, height, size.radius + _TRAY, 2), GOLD_LIGHT, opacity=0.6)
    return layers.sprite()._replace(left=-_TRAY, top=-_TRAY)
