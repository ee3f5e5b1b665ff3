"""A hand of 101 in play: the seats around the stock, the groups laid, and perhaps a rack."""

from typing import NamedTuple

from PIL import Image

from bot.core.rules.tiles import Groups, okey_of
from bot.render import symbols
from bot.render.palette import CREAM, GAIN, GOLD, GOLD_LIGHT, LOSS, MIST, NIGHT, UMBER, WHITE, mix
from bot.render.parts import plates, rack101
from bot.render.parts.felt import MIDDLE, TALLEST, WIDTH, hollow, page, panel
from bot.render.parts.marks import HINTED, OFFERED, draw_badge, draw_halo
from bot.render.parts.tiles import IVORY, Size, blank, draw_okey_as, draw_tile, scaled
from bot.render.pictures import Rack101, Seat101, Source, Table101
from bot.render.text import Align, Style, width_of, write

_EDGE = 24
_TILE, _CENTRE_TILE = scaled(60), scaled(52)
_PLATE = 280
_UPPER, _CENTRE, _LOWER, _GROUPS_TOP = 22, 119, 204, 304
_CORNERS = {2: ((0, 0), (1, 0)), 3: ((0, 1), (1, 1), (1, 0)), 4: ((0, 1), (1, 1), (1, 0), (0, 0))}
"""Each seat's column and row, anticlockwise."""
_SIZES = tuple(map(scaled, (52, 48, 44, 40, 36, 32, 28)))
_ROOM = 500
"""For the groups. Tiles shrink to stay within it, but only so far."""
_LEGIBLE = 40
_NUMBER, _PADDING, _BETWEEN = 36, 4, 7
_BARE, _CAPTION, _FOOT = 64, 58, 20
_SMALL, _OPENING = Style(26, 18), Style(24, 18, heavy=True)
_COUNT, _NUMBER_STYLE, _CAPTION_STYLE = Style(32, 26, heavy=True), Style(26, 22, heavy=True), Style(32, 20)
_LAST_TILES = 4


class Spread(NamedTuple):
    size: Size
    places: tuple[tuple[int, int], ...]
    """Each group's left and top."""
    height: int


def draw_table101(table: Table101) -> Image.Image:
    placing = None if table.rack is None else rack101.place(table.rack)
    top = _GROUPS_TOP if len(table.seats) > 2 else _LOWER + 4
    below = _FOOT if placing is None else _CAPTION + placing.height + 8
    spread = _spread(table.groups, TALLEST - top - below)
    canvas = page(top + spread.height + below)
    for at, (column, row) in enumerate(_CORNERS[len(table.seats)]):
        _draw_seat(canvas, table, at, column, (_UPPER, _LOWER)[row])
    _draw_centre(canvas, table)
    _draw_groups(canvas, table, spread, top)
    if table.rack is not None and placing is not None:
        _draw_caption(canvas, table.rack, top + spread.height + _CAPTION // 2 - 2)
        rack101.draw_rack(canvas, table.rack, table.indicator, placing, top + spread.height + _CAPTION)
    return canvas


def _draw_seat(canvas: Image.Image, table: Table101, at: int, column: int, y: int) -> None:
    """Its discard lies on the outer side."""
    seat = table.seats[at]
    pile = (_EDGE + 2, WIDTH - _EDGE - 2 - _TILE.width)[column]
    left = (MIDDLE - 8 - _PLATE, MIDDLE + 8)[column]
    plates.draw_plate(canvas, seat.plate, left, y + (2 if seat.opening else 13), _PLATE)
    if seat.opening:
        _draw_opening(canvas, seat, left + _PLATE // 2, y + plates.HEIGHT + 12)
    if seat.discard is None:
        hollow(*_TILE, _TILE.radius).paste(canvas, pile, y)
        return
    mark = HINTED if table.hinted is Source.OFFER else OFFERED
    if at == table.offered:
        draw_halo(canvas, mark, pile, y, _TILE)
    draw_tile(canvas, seat.discard, table.indicator, pile, y, _TILE)
    if at == table.offered:
        draw_badge(canvas, mark, pile + (_TILE.width + 4, -4)[column], y + _TILE.height - 8)


def _draw_opening(canvas: Image.Image, seat: Seat101, x: int, middle: int) -> None:
    room = _PLATE - 80
    width = width_of(seat.opening, _OPENING, room) // 8 * 8 + 64
    left = x - width // 2
    panel(width, 32, 16, mix(GAIN, NIGHT, 0.1), 1).paste(canvas, left, middle - 16)
    canvas.paste(WHITE, (left + 12, middle - 10), symbols.mask_of(symbols.tick, 20))
    write(canvas, seat.opening, x + 12, middle, room, _OPENING, WHITE)


def _draw_centre(canvas: Image.Image, table: Table101) -> None:
    size, middle = _CENTRE_TILE, _CENTRE + _CENTRE_TILE.height // 2
    stock, indicator, okey = lefts = (130, 302, 504)
    if table.hinted is Source.STOCK:
        draw_halo(canvas, HINTED, stock, _CENTRE, size)
    (blank(size, IVORY) if table.stock else hollow(*size, size.radius)).paste(canvas, stock, _CENTRE)
    # On a patch of its own, or the count would pass for a tile's number.
    patch = panel(size.width - 8, 46, 12, NIGHT if table.stock > _LAST_TILES else LOSS, 1)
    patch.paste(canvas, stock + 4, middle - 25)
    write(canvas, str(table.stock), stock + size.width // 2, middle - 2, size.width - 14, _COUNT, WHITE)
    if table.hinted is Source.STOCK:
        draw_badge(canvas, HINTED, stock - 14, middle)
    draw_tile(canvas, table.indicator, table.indicator, indicator, _CENTRE, size)
    draw_tile(canvas, okey_of(table.indicator), table.indicator, okey, _CENTRE, size)
    for caption, left in zip(table.captions, lefts, strict=True):
        write(canvas, caption, left + size.width + 10, middle, 106, _SMALL, MIST, Align.LEFT)


def _spread(groups: Groups, at_most: int) -> Spread:
    """In rows, in the order of their numbers."""
    for size in _SIZES:
        places, x, y, row = [], _EDGE, 0, size.height + 2 * _PADDING + _BETWEEN
        for group in groups:
            if x > _EDGE and x + _width(len(group), size) > WIDTH - _EDGE:
                x, y = _EDGE, y + row
            places.append((x, y))
            x += _width(len(group), size) + _BETWEEN
        widest = _width(max(map(len, groups), default=0), size)
        if widest <= WIDTH - 2 * _EDGE and y + row <= (_ROOM if size.width > _LEGIBLE else at_most):
            break
    return Spread(size, tuple(places), y + row if groups else _BARE + _BETWEEN)


def _width(tiles: int, size: Size) -> int:
    return _NUMBER + tiles * (size.width + 1) + _PADDING


def _draw_groups(canvas: Image.Image, table: Table101, spread: Spread, top: int) -> None:
    size, height = spread.size, spread.size.height + 2 * _PADDING
    stands_for = iter(table.stands_for)
    if not table.groups:
        hollow(WIDTH - 2 * _EDGE, _BARE, 14).paste(canvas, _EDGE, top)
        write(canvas, table.bare, MIDDLE, top + _BARE // 2, WIDTH - 4 * _EDGE, _SMALL, MIST)
    for at, (group, (x, y)) in enumerate(zip(table.groups, spread.places, strict=True)):
        y += top
        tray, ink = (GOLD, UMBER) if at in table.lit else (NIGHT, GOLD_LIGHT)
        panel(_width(len(group), size), height, 10, tray, 0.95 if at in table.lit else 0.6).paste(
            canvas, x, y
        )
        write(canvas, str(at + 1), x + _NUMBER // 2, y + height // 2, _NUMBER - 6, _NUMBER_STYLE, ink)
        for along, tile in enumerate(group):
            left = x + _NUMBER + along * (size.width + 1)
            if tile is okey_of(table.indicator):
                draw_okey_as(canvas, next(stands_for, tile), left, y + _PADDING, size)
            else:
                draw_tile(canvas, tile, table.indicator, left, y + _PADDING, size)


def _draw_caption(canvas: Image.Image, rack: Rack101, middle: int) -> None:
    room = WIDTH - 4 * _EDGE
    if rack.ready:
        width = width_of(rack.caption, _CAPTION_STYLE, room) // 16 * 16 + 48
        panel(width, 44, 22, GOLD, 1).paste(canvas, MIDDLE - width // 2, middle - 22)
    write(canvas, rack.caption, MIDDLE, middle, room, _CAPTION_STYLE, UMBER if rack.ready else CREAM)
