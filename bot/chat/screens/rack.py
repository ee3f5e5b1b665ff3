"""What a rack's message has in either game: how its player has it, the notices on it, and the tools below."""

from dataclasses import dataclass
from typing import Any

from bot.chat.buttons import Key, Row, Verb
from bot.chat.platform import Tone
from bot.chat.screens.context import HandView, ScreenContext
from bot.chat.screens.labels import face_label
from bot.chat.screens.parts import key
from bot.chat.text import Line
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups
from bot.core.tables.table import Presence
from bot.core.tables.timing import LONG_SILENCE, MINUTE

MORE, TALK = "more", "talk"
ABOUT_OKEY = "okey"


@dataclass(frozen=True, slots=True)
class Question:
    """A move that is asked about before it is made."""

    about: str
    yes: Verb
    detail: str = ""


@dataclass(frozen=True, slots=True)
class RackState:
    groups: Groups
    sort: Sort = Sort.MELDS
    mine: bool = False
    """The table is waiting for this player."""
    step: int = 0
    plan: Any = None
    """What the game's planner found, if it is this player's move."""
    question: Question | None = None
    advice: Any = None
    draft: Any = None
    tips: bool = False
    covered_for: str = ""
    """The phrase for why a computer played their last turn, or is playing this one."""
    notice: str = ""
    """The phrase for why the table is not in its group."""


def waiting_headline(context: ScreenContext, view: HandView) -> str:
    if context.paused:
        return context.words("paused-rack")
    if _on_autopilot(context):
        return context.words("on-autopilot")
    return context.words("turn-of", name=context.name(view.mover))


def with_time(context: ScreenContext, task: str) -> str:
    return f"{task} {context.words('time-left', seconds=context.allowance)}" if context.allowance else task


def notices(context: ScreenContext, view: HandView, state: RackState) -> list[Line]:
    said: list[Line] = [context.words(name) for name in (state.covered_for, state.notice) if name]
    if context.overdue:
        whose = "overdue-own" if state.mine else "overdue"
        said.append(context.words(whose, name=context.name(view.mover), minutes=LONG_SILENCE // MINUTE))
    return said


def waiting_key(context: ScreenContext) -> Key:
    if context.paused or _on_autopilot(context):
        return key(context, "im-back", Verb.PROMPT, tone=Tone.PRIMARY)
    return key(context, "play-on", Verb.PLAY_ON) if context.overdue else key(context, "wait", Verb.PROMPT)


def stock_key(context: ScreenContext, view: HandView) -> Key:
    return Key(context.words("key-stock", stock=view.stock), Verb.PROMPT)


def okey_key(context: ScreenContext, view: HandView) -> Key:
    return Key(context.words("key-okey-is", tile=face_label(view.okey)), Verb.PROMPT, ABOUT_OKEY)


def talk_key(context: ScreenContext) -> Key:
    return Key("💬", Verb.PAGE, TALK)


def tools(context: ScreenContext, sort: Sort) -> Row:
    """Five labels cannot be read on a phone, so beside the way to the web table one key sorts both ways."""
    sorts = (
        [Sort.PAIRS if sort is Sort.MELDS else Sort.MELDS] if context.to_page else [Sort.MELDS, Sort.PAIRS]
    )
    return [
        *(key(context, f"sort-{each}", Verb.SORT, each) for each in sorts),
        key(context, "hint", Verb.HINT) if context.rules.hints else None,
        context.to_page,
        key(context, "more", Verb.PAGE, MORE),
    ]


def answers(context: ScreenContext, question: Question, yes: str) -> Row:
    """They take the place of the tools, far from the button that raised the question."""
    return [Key(yes, question.yes, question.detail, Tone.DANGER), key(context, "no", Verb.NEVER_MIND)]


def _on_autopilot(context: ScreenContext) -> bool:
    return context.me is not None and context.occupants[context.me].presence is Presence.AWAY
