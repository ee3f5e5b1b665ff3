"""A picture's description in, the bytes of an upload out."""

from PIL.Image import Image

from bot.render.glyphs import legible
from bot.render.jpeg import FILENAME, encode
from bot.render.layouts.chart import draw_chart
from bot.render.layouts.lobby import draw_lobby
from bot.render.layouts.podium import draw_podium
from bot.render.layouts.ranking import draw_ranking
from bot.render.layouts.result import draw_result
from bot.render.layouts.result101 import draw_result101
from bot.render.layouts.sheet import draw_sheet
from bot.render.layouts.shelves import draw_shelves
from bot.render.layouts.table import draw_table
from bot.render.layouts.table101 import draw_table101
from bot.render.pictures import (
    Chart,
    Lobby,
    Picture,
    Podium,
    Ranking,
    Result,
    Result101,
    ScoreSheet,
    Shelves,
    Table,
    Table101,
)

__all__ = ["FILENAME", "draw", "legible", "render"]


def render(picture: Picture) -> bytes:
    """A JPEG of under 100,000 bytes, at most 1280 px on its long side. Safe to call from any thread."""
    return encode(draw(picture))


def draw(picture: Picture) -> Image:
    """The picture's pixels, before any are lost to encoding."""
    match picture:
        case Table():
            return draw_table(picture)
        case Chart():
            return draw_chart(picture)
        case Lobby():
            return draw_lobby(picture)
        case Result():
            return draw_result(picture)
        case Podium():
            return draw_podium(picture)
        case Ranking():
            return draw_ranking(picture)
        case ScoreSheet():
            return draw_sheet(picture)
        case Shelves():
            return draw_shelves(picture)
        case Table101():
            return draw_table101(picture)
        case Result101():
            return draw_result101(picture)
