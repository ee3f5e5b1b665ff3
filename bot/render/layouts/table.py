"""A hand in play. This is nearly every picture sent, so all that never changes is drawn once."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.core.rules.tiles import okey_of
from bot.render import symbols
from bot.render.palette import LOSS, MIST, mix
from bot.render.parts import button_rack, plates
from bot.render.parts.felt import MIDDLE, WIDTH, felt, hollow
from bot.render.parts.marks import HINTED, OFFERED, draw_badge, draw_halo
from bot.render.parts.tiles import FULL, IVORY, Size, blank, draw_tile
from bot.render.pictures import Source, Table
from bot.render.shapes import outline
from bot.render.text import Style, write

_PUBLIC_HEIGHT, _SEATED_HEIGHT = 432, 366
_EDGE = 19
_SIDE_PLATE, _END_PLATE = 218, 288
_TRACK_LEFT = _EDGE + _SIDE_PLATE // 2
_TRACK_RIGHT = WIDTH - _TRACK_LEFT
_CENTRE_PITCH = 96
_CAPTION, _COUNT = Style(22, 16), Style(45, 32, heavy=True)
_COUNT_INK, _LAST_TILES = (58, 84, 68), 4
_STOCK_LAYER, _TILES_A_LAYER = 6, 12
_TRACK = (74, 150, 112)


class Seating(NamedTuple):
    plates: tuple[tuple[int, int, int], ...]
    """Left, top and width."""
    piles: tuple[tuple[int, int], ...]
    centre: int
    """The top of the stock, the indicator and the okey."""


def draw_table(table: Table) -> Image.Image:
    seated = table.rack is not None
    canvas = _backdrop(seated).copy()
    seating = _seating(len(table.plates), _SEATED_HEIGHT if seated else _PUBLIC_HEIGHT)
    for plate, place in zip(table.plates, seating.plates, strict=True):
        plates.draw_plate(canvas, plate, *place)
    for seat, (x, y) in enumerate(seating.piles):
        _draw_pile(canvas, table, seat, x, y)
    _draw_centre(canvas, table, seating.centre)
    if table.rack is not None:
        button_rack.draw_rack(canvas, table.rack, table.indicator, _SEATED_HEIGHT)
    return canvas


def _draw_pile(canvas: Image.Image, table: Table, seat: int, x: int, y: int) -> None:
    tile = table.discards[seat]
    if tile is None:
        hollow(*FULL, FULL.radius).paste(canvas, x, y)
        return
    offered, hinted = seat == table.offered, table.hinted is Source.OFFER
    if offered:
        draw_halo(canvas, HINTED if hinted else OFFERED, x, y, FULL)
    draw_tile(canvas, tile, table.indicator, x, y)
    if offered:
        draw_badge(canvas, HINTED if hinted else OFFERED, x + FULL.width + 6, y + FULL.height - 19)


def _draw_centre(canvas: Image.Image, table: Table, y: int) -> None:
    middles = (MIDDLE - _CENTRE_PITCH, MIDDLE, MIDDLE + _CENTRE_PITCH)
    stock, indicator, okey = (middle - FULL.width // 2 for middle in middles)
    _draw_stock(canvas, table.stock, table.hinted is Source.STOCK, stock, y)
    draw_tile(canvas, table.indicator, table.indicator, indicator, y)
    draw_tile(canvas, okey_of(table.indicator), table.indicator, okey, y)
    for caption, middle in zip(table.captions, middles, strict=True):
        write(canvas, caption, middle, y + FULL.height + 22, _CENTRE_PITCH - 4, _CAPTION, MIST)


def _draw_stock(canvas: Image.Image, count: int, hinted: bool, x: int, y: int) -> None:
    """A stack that sinks as it is drawn from."""
    rise = min(max(count - 1, 0) // _TILES_A_LAYER, 2) * _STOCK_LAYER
    if hinted:
        draw_halo(canvas, HINTED, x, y - rise, Size(FULL.width, FULL.height + rise))
    if count:
        for top in range(y, y - rise - 1, -_STOCK_LAYER):
            blank(FULL, IVORY).paste(canvas, x, top)
    else:
        hollow(*FULL, FULL.radius).paste(canvas, x, y)
    ink = _COUNT_INK if count > _LAST_TILES else LOSS if count else MIST
    write(canvas, str(count), x + FULL.width // 2, y - rise + 50, FULL.width - 10, _COUNT, ink)
    if hinted:
        draw_badge(canvas, HINTED, x + FULL.width // 2, y - rise - 4)


@cache
def _seating(seats: int, height: int) -> Seating:
    """Play runs anticlockwise, and each pile lies between its maker and the seat that may take from it."""
    top, bottom = _span(height)
    level = (top + bottom) // 2
    north, south = ((MIDDLE - _END_PLATE // 2, y, _END_PLATE) for y in (top, bottom - plates.HEIGHT))
    east, west = ((x, level - plates.HEIGHT // 2, _SIDE_PLATE) for x in (WIDTH - _EDGE - _SIDE_PLATE, _EDGE))
    left, right = _TRACK_LEFT - FULL.width // 2, _TRACK_RIGHT - FULL.width // 2
    high, halfway, low = top + 4, level - FULL.height // 2, bottom - 4 - FULL.height
    centre = halfway - 10
    if seats == 2:
        return Seating((south, north), ((right, halfway), (left, halfway)), centre)
    if seats == 3:
        # Seats to the east and west would put a pile over the indicator, to be mistaken for it.
        return Seating((south, east, north), ((right, low), (right, high), (left, halfway)), centre)
    piles = ((right, low), (right, high), (left, high), (left, low))
    return Seating((south, east, north, west), piles, centre)


def _span(height: int) -> tuple[int, int]:
    return (21, height - 13) if height == _SEATED_HEIGHT else (27, height - 27)


@cache
def _backdrop(seated: bool) -> Image.Image:
    height = _SEATED_HEIGHT if seated else _PUBLIC_HEIGHT
    canvas = felt(height + button_rack.HEIGHT + 6 if seated else height, lamp=height // 2)
    _draw_track(canvas, *_span(height))
    if seated:
        button_rack.draw_empty(canvas, height)
    return canvas


def _draw_track(canvas: Image.Image, top: int, bottom: int) -> None:
    """A line through seats and piles, with arrows for the way that tiles travel."""
    top, bottom = top + plates.HEIGHT // 2, bottom - plates.HEIGHT // 2
    canvas.paste(_TRACK, (_TRACK_LEFT, top), outline(_TRACK_RIGHT - _TRACK_LEFT, bottom - top, 29, 2))
    eastward = symbols.mask_of(symbols.chevron, 22)
    westward = eastward.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    for x in (MIDDLE - 176, MIDDLE + 176):
        canvas.paste(mix(_TRACK, MIST, 0.4), (x - 11, bottom - 12), eastward)
        canvas.paste(mix(_TRACK, MIST, 0.4), (x - 11, top - 10), westward)
