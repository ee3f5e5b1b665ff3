"""Lines and keys that many screens share."""

from bot.chat.buttons import Key, Verb
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.text import Line, Span, code
from bot.core.rules.game import PublicView
from bot.play.pages.scores import side_name, sides, signed

REMARKS_SHOWN = 2


def scores(context: ScreenContext, view: PublicView) -> str:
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
        if occupant.waiting and not occupant.has_left
    ]
    return [context.words("cannot-reach", name=", ".join(waiting))] if waiting else []


def fingerprint(context: ScreenContext, view: PublicView) -> Line:
    return Span(f"{context.words('fingerprint')} "), code(view.fingerprint)


def fresh_fingerprint(context: ScreenContext, view: PublicView) -> Line:
    """Shown in a hand's first round, and after that only under More."""
    return fingerprint(context, view) if view.turn < len(context.occupants) else None


def key(context: ScreenContext, name: str, verb: Verb, detail: str = "", tone: Tone = Tone.PLAIN) -> Key:
    return Key(context.words(f"key-{name}"), verb, detail, tone)
