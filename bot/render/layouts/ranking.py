"""Standings and leaderboards."""

from PIL import Image

from bot.render import symbols
from bot.render.layouts.result import draw_winning_rack
from bot.render.palette import BLACK, CREAM, GOLD, MIST, UMBER, WHITE, Rgb, mix
from bot.render.parts import istaka, plates
from bot.render.parts.felt import MIDDLE, TALLEST, WIDTH, page
from bot.render.parts.heading import draw_heading, heading_height
from bot.render.pictures import Ranked, Ranking, Result
from bot.render.shapes import disc, gradient, outline
from bot.render.sprites import Layers, Sprite, artwork
from bot.render.text import Style, write

_MEDAL, _MEDAL_MIDDLE = 48, 54
METALS = {1: GOLD, 2: (206, 214, 222), 3: (218, 146, 88)}
_LEFT, _RIGHT = 91, WIDTH - 29
_COLUMN = 109
_DIMMED, _SHADOW = 0.4, 7
_HEADINGS, _CAPTION, _FOOT = 29, 83, 22
_HEADING, _FIGURE, _PLACE = Style(22, 16), Style(32, 19, heavy=True), Style(29, 19, heavy=True)
_CAPTION_TITLE, _CAPTION_SUBTITLE = Style(29, 21), Style(22, 19)


def draw_ranking(ranking: Ranking) -> Image.Image:
    last_hand = ranking.last_hand
    top = heading_height(ranking.subtitle) + (_HEADINGS if any(ranking.headings) else 0)
    below = _FOOT if last_hand is None else _CAPTION + (istaka.HEIGHT + 6 if last_hand.groups else _FOOT)
    count = len(ranking.rows)
    pitch = min(74 if count <= 4 else 64, (TALLEST - top - below) // max(count, 1))
    canvas = page(top + count * pitch + below)
    draw_heading(canvas, ranking.title, ranking.subtitle)
    for heading, x in zip(ranking.headings, _columns(len(ranking.headings)), strict=True):
        write(canvas, heading, x, top - 21, _COLUMN - 8, _HEADING, MIST)
    medals = any(row.plate.lit for row in ranking.rows)
    for at, row in enumerate(sorted(ranking.rows, key=lambda row: row.provisional)):
        y, height = top + at * pitch, pitch - pitch // 8
        if row.provisional:
            _draw_dimmed_row(canvas, row, y, height)
        else:
            _draw_place(canvas, row.place, y + height // 2, medals)
            _draw_row(canvas, row, y, height)
    if last_hand is not None:
        _draw_last_hand(canvas, last_hand, top + count * pitch)
    return canvas


def _columns(count: int) -> range:
    """Their middles."""
    return range(_RIGHT - 12 - count * _COLUMN + _COLUMN // 2, _RIGHT - 12, _COLUMN)


def _draw_row(canvas: Image.Image, row: Ranked, y: int, height: int) -> None:
    middle, columns = y + height // 2, _columns(len(row.figures))
    plates.draw_backing(canvas, row.plate, _LEFT, y, _RIGHT - _LEFT, height)
    x = _LEFT + (height - plates.PORTRAIT) // 2
    plates.draw_sitter(canvas, row.plate, x, middle, columns.start - _COLUMN // 2)
    for at, (figure, x) in enumerate(zip(row.figures, columns, strict=True)):
        ink = UMBER if row.plate.lit else CREAM if at else GOLD
        write(canvas, figure.replace("-", "−"), x, middle, _COLUMN - 12, _FIGURE, ink)


def _draw_dimmed_row(canvas: Image.Image, row: Ranked, y: int, height: int) -> None:
    box = (0, y, WIDTH, y + height + _SHADOW)
    felt = canvas.crop(box)
    _draw_row(canvas, row, y, height)
    canvas.paste(Image.blend(canvas.crop(box), felt, _DIMMED), box)


def _draw_place(canvas: Image.Image, place: int, middle: int, medals: bool) -> None:
    if metal := METALS.get(place) if medals else None:
        _medal(metal, place == 1).paste(canvas, _MEDAL_MIDDLE - _MEDAL // 2, middle - _MEDAL // 2)
    if place != 1 or not medals:
        write(canvas, str(place), _MEDAL_MIDDLE, middle, _MEDAL, _PLACE, UMBER if metal else MIST)


@artwork
def _medal(metal: Rgb, crowned: bool) -> Sprite:
    layers = Layers(_MEDAL, _MEDAL, margin=8)
    layers.shadow(disc(_MEDAL), 0, 3, blur=2, opacity=0.5)
    layers.fill(
        disc(_MEDAL), gradient(_MEDAL, _MEDAL, mix(metal, WHITE, 0.4), metal, mix(metal, BLACK, 0.18))
    )
    layers.fill(outline(_MEDAL - 8, _MEDAL - 8, _MEDAL // 2 - 4, 2), UMBER, 4, 4, opacity=0.25)
    if crowned:
        layers.fill(symbols.mask_of(symbols.crown, 28), UMBER, 10, 8)
    return layers.sprite()


def _draw_last_hand(canvas: Image.Image, hand: Result, y: int) -> None:
    write(canvas, hand.title, MIDDLE, y + (24 if hand.subtitle else 45), WIDTH - 64, _CAPTION_TITLE, CREAM)
    write(canvas, hand.subtitle, MIDDLE, y + 58, WIDTH - 64, _CAPTION_SUBTITLE, MIST)
    if hand.groups:
        draw_winning_rack(canvas, hand, y + _CAPTION)
