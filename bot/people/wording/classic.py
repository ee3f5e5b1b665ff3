"""Classic Okey in words: a hint, and the name of a hand."""

from collections.abc import Callable

from bot.core.computer.classic.advice import Advice
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.view import PublicView, SeatView
from bot.core.rules.tiles import Tile
from bot.people.translator import Translator

HELPFUL_TILES_NAMED = 8


def hint_text(words: Translator, view: SeatView, advice: Advice, write: Callable[[Tile, Tile], str]) -> str:
    """One line of at most 200 characters. `write` is given a tile and the indicator."""

    def label(tile: Tile | None) -> str:
        return "" if tile is None else write(tile, view.table.indicator)

    act = advice.move.act
    if act in (Act.SHOW, Act.FINISH):
        return words(f"hint-{act}")
    tile = label(advice.move.tile if act is Act.DISCARD else view.table.offer)
    named = " ".join(map(label, advice.helpful[:HELPFUL_TILES_NAMED]))
    named += "…" if len(advice.helpful) > HELPFUL_TILES_NAMED else "."
    if not advice.lacking:
        return words(f"hint-complete-{act}", tile=tile, tiles=named, unseen=advice.unseen)

    key = "hint-lacking-then" if act is Act.TAKE else "hint-lacking"
    lacking = words(key, kind=advice.kind.value if advice.kind else "either", lacking=advice.lacking)
    if act is Act.TAKE:
        return f"{words('hint-take', tile=tile, spare=label(advice.then_discard))} {lacking}"
    todo = words("hint-draw-rather" if advice.offer_helps else f"hint-{act}", tile=tile)
    if advice.helpful:
        return f"{todo} {lacking} {words('hint-helpful', tiles=named, unseen=advice.unseen)}"
    return f"{todo} {lacking} {words('hint-only-okey' if advice.okey_unseen else 'hint-nothing')}"


def hand_name(words: Translator, view: PublicView) -> str:
    if view.play_off:
        return words("play-off")
    hands = view.options.hands
    return (
        words("hand-of", hand=view.number, hands=hands) if hands else words("hand-number", hand=view.number)
    )
