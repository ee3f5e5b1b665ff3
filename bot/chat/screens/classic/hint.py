"""A hint in words: the move, and the reason for it."""

from bot.chat.screens.labels import tile_label, tile_labels
from bot.core.computer import Advice
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.view import SeatView
from bot.people.translator import Translator

HELPFUL_TILES_NAMED = 10


def hint_text(words: Translator, view: SeatView, advice: Advice) -> str:
    table, move = view.table, advice.move
    tile = table.offer if move.act is Act.TAKE else move.tile
    todo = words(f"hint-{move.act}", tile="" if tile is None else tile_label(tile, table.indicator))
    if move.act in (Act.FINISH, Act.SHOW, Act.PASS):
        return todo
    if not advice.lacking:
        return f"{todo} {words('hint-complete')}"
    helpful = tile_labels([advice.helpful[:HELPFUL_TILES_NAMED]], table.indicator)
    helpful += "…" * (len(advice.helpful) > HELPFUL_TILES_NAMED)
    why = words(
        "hint-why", kind=advice.kind.value, lacking=advice.lacking, tiles=helpful, unseen=advice.unseen
    )
    return f"{todo} {why}"
