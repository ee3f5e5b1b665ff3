"""101 in words: the name of a hand, and a hint."""

from collections.abc import Callable

from bot.core.computer.okey101 import Advice
from bot.core.rules.okey101.view import PublicView, SeatView
from bot.core.rules.tiles import Tile
from bot.people.translator import Translator

Write = Callable[[Tile, Tile], str]
"""A tile in a line of text, given the indicator too."""


def hand_name(words: Translator, view: PublicView) -> str:
    return words("hand-of", hand=view.hand, hands=view.options.hands)


def hint_text(words: Translator, view: SeatView, advice: Advice, write: Write) -> str:
    def label(tile: Tile | None) -> str:
        return "" if tile is None else write(tile, view.table.indicator)

    return words(
        f"hint-101-{advice.reason}",
        tile=label(advice.tile),
        other=label(advice.other),
        tiles=", ".join(" ".join(map(label, group)) for group in advice.groups),
        size=advice.size,
    )
