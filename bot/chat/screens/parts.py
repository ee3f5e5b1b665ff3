"""Lines and keys that many screens share, and what a game gives the screens that both games have."""

from dataclasses import dataclass

from bot.chat.buttons import Key, Verb
from bot.chat.platform import Tone
from bot.chat.screens.context import HandView, ScreenContext
from bot.chat.screens.labels import face_label, tile_label
from bot.chat.text import Line, Span, code
from bot.core.tables.table import Presence
from bot.play.pages.scores import side_name, sides, signed
from bot.render.pictures import Picture

REMARKS_SHOWN = 2


@dataclass(frozen=True, slots=True)
class TableStory:
    """A hand in play, as everybody may see it."""

    picture: Picture
    alt: str
    status: str
    last_turn: list[Line]
    taken: list[Line]
    """Who has taken which discards."""


def scores(context: ScreenContext, view: HandView) -> str:
    return " · ".join(f"{side_name(context, side)} {signed(view.scores[side[0]])}" for side in sides(context))


def remarks(context: ScreenContext) -> list[str]:
    return [
        f"💬 {context.name(remark.seat)}: {context.words(f'talk-{remark.phrase}')}"
        for remark in context.remarks[-REMARKS_SHOWN:]
    ]


def unreachable(context: ScreenContext) -> list[str]:
    waiting = [
        context.name(seat)
        for seat, occupant in enumerate(context.occupants)
        if occupant.waiting and occupant.presence is not Presence.LEFT
    ]
    return [context.words("cannot-reach", name=", ".join(waiting))] if waiting else []


def fingerprint(context: ScreenContext, view: HandView) -> Line:
    return Span(f"{context.words('fingerprint')} "), code(view.fingerprint)


def fresh_fingerprint(context: ScreenContext, view: HandView) -> Line:
    """Shown in a hand's first round, and after that only under More."""
    return fingerprint(context, view) if view.turn < len(context.occupants) else None


def describe_table(context: ScreenContext, view: HandView) -> str:
    tops = (
        f"{context.name(seat)} {tile_label(view.piles[seat][-1], view.indicator)}"
        for seat in context.seats
        if view.piles[seat]
    )
    return context.words(
        "alt-table", indicator=face_label(view.indicator), stock=view.stock, discards=", ".join(tops) or "–"
    )


def key(context: ScreenContext, name: str, verb: Verb, detail: str = "", tone: Tone = Tone.PLAIN) -> Key:
    return Key(context.words(f"key-{name}"), verb, detail, tone)
