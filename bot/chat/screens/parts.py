"""Lines and keys that many screens share, and what a game gives the screens that both games have."""

from dataclasses import dataclass

from bot.chat.buttons import Key, Verb
from bot.chat.platform import Tone
from bot.chat.screens.context import HandView, ScreenContext
from bot.chat.screens.labels import face_label, tile_label
from bot.chat.text import Line, Span, code
from bot.core.tables.table import Presence
from bot.render import legible
from bot.render.pictures import Picture, Result

REMARKS_SHOWN = 2
NAME_IN_TITLE = 16


@dataclass(frozen=True, slots=True)
class TableStory:
    """A hand in play, as everybody may see it."""

    picture: Picture
    alt: str
    status: str
    last_turn: list[Line]
    taken: list[Line]
    """Who has taken which discards."""


@dataclass(frozen=True, slots=True)
class HandStory:
    """How a hand ended."""

    picture: Picture
    alt: str
    verdict: list[Line]
    winner: int | None
    under_standings: Result | None = None


def scores(context: ScreenContext, view: HandView, *, changes: bool = False) -> str:
    def score(seat: int) -> str:
        change = view.scores[seat] - view.scores_at_deal[seat]
        told = f" ({change:+})" if changes and change else ""
        return f"{context.name(seat)} " + f"{view.scores[seat]}{told}".replace("-", "−")

    return " · ".join(map(score, context.seats))


def remarks(context: ScreenContext) -> list[Line]:
    return [
        f"💬 {context.name(remark.seat)}: {context.words(f'talk-{remark.phrase}')}"
        for remark in context.remarks[-REMARKS_SHOWN:]
    ]


def unreachable(context: ScreenContext) -> list[Line]:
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


def drawn_name(context: ScreenContext, seat: int) -> str:
    """For a picture's title: short enough to leave room for the words around it."""
    plate = context.plate(seat)
    name = legible(plate.name, plate.stand_in)
    return name if len(name) <= NAME_IN_TITLE else f"{name[: NAME_IN_TITLE - 1]}…"


def key(context: ScreenContext, name: str, verb: Verb, detail: str = "", tone: Tone = Tone.PLAIN) -> Key:
    return Key(context.words(f"key-{name}"), verb, detail, tone)


def looking_back(context: ScreenContext, hand: int) -> tuple[Key, Key, Key]:
    """Racks, Scores and the proof, for a hand that has ended."""
    which = f"{context.table}.{hand}"
    return (
        key(context, "racks", Verb.PAST_HAND, which),
        key(context, "scores", Verb.SHEET, which),
        key(context, "proof", Verb.PROOF, which),
    )
