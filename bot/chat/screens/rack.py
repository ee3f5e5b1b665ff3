"""What a rack's message has in either game: how its player has it, the notices on it, and the tools below."""

from dataclasses import dataclass

from bot.chat.buttons import Key, Row, Verb
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.draft import NO_DRAFT, Draft
from bot.chat.screens.labels import face_label
from bot.chat.screens.page import BETWEEN_FIELDS
from bot.chat.screens.parts import key
from bot.chat.text import Line
from bot.core.rules.game import PublicView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups
from bot.core.tables.timing import LONG_SILENCE, MINUTE
from bot.play.gestures import Act
from bot.play.hand import story
from bot.play.views.hand import BoardView, Happening, Question, RackView

MORE, TALK = "more", "talk"
ABOUT_OKEY = "okey"


VERBS = {
    Act.DRAW: Verb.DRAW,
    Act.TAKE: Verb.TAKE,
    Act.DISCARD: Verb.DISCARD,
    Act.FINISH: Verb.FINISH,
    Act.SHOW: Verb.SHOW,
    Act.PASS: Verb.PASS,
    Act.BACK: Verb.TAKE_BACK,
}
SURE_VERBS = {
    Act.DRAW: Verb.DRAW_SURE,
    Act.TAKE: Verb.TAKE_SURE,
    Act.DISCARD: Verb.DISCARD_SURE,
    Act.FINISH: Verb.FINISH_SURE,
    Act.PASS: Verb.PASS_SURE,
}
"""For the Yes to a question."""
RECAP_LINES = 4


@dataclass(frozen=True, slots=True)
class RackState:
    board: BoardView
    rack: RackView
    groups: Groups
    sort: Sort = Sort.MELDS
    mine: bool = False
    """The table is waiting for this player."""
    step: int = 0
    question: Question | None = None
    draft: Draft = NO_DRAFT
    tips: bool = False
    covered_for: str = ""
    """The phrase for why a computer played their last turn, or is playing this one."""
    notice: str = ""
    """The phrase for why the table is not in its group."""


def headline(context: ScreenContext, state: RackState) -> str:
    words, task = context.words, state.rack.task
    if state.mine:
        timed = f"{task} {words('time-left', seconds=context.allowance)}" if context.allowance else task
        return state.question.text if state.question else timed
    if context.paused:
        return words("paused-rack")
    return words("on-autopilot") if _on_autopilot(context) else state.board.status


def news(context: ScreenContext, board: BoardView) -> list[Happening]:
    assert context.me is not None
    return story.since_turn_of(context.me, board.happenings, board.turn)


def recap(context: ScreenContext, board: BoardView) -> list[str]:
    return story.recap(context.words, news(context, board))[-RECAP_LINES:]


def notices(context: ScreenContext, view: PublicView, state: RackState) -> list[Line]:
    said: list[Line] = [context.words(name) for name in (state.covered_for, state.notice) if name]
    if context.overdue:
        whose = "overdue-own" if state.mine else "overdue"
        said.append(context.words(whose, name=context.name(view.mover), minutes=LONG_SILENCE // MINUTE))
    return said


def waiting_key(context: ScreenContext, view: PublicView) -> Key:
    if context.paused or _on_autopilot(context):
        return key(context, "im-back", Verb.PROMPT, tone=Tone.PRIMARY)
    if context.overdue:
        return key(context, "play-on", Verb.PLAY_ON, f"{view.number}{BETWEEN_FIELDS}{view.turn}")
    return key(context, "wait", Verb.PROMPT)


def stock_key(context: ScreenContext, view: PublicView) -> Key:
    return Key(context.words("key-stock", stock=view.stock), Verb.PROMPT)


def okey_key(context: ScreenContext, view: PublicView) -> Key:
    return Key(context.words("key-okey-is", tile=face_label(view.okey)), Verb.PROMPT, ABOUT_OKEY)


def talk_key(context: ScreenContext) -> Key:
    return Key("💬", Verb.PAGE, TALK)


def _tools(context: ScreenContext, sort: Sort) -> Row:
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


def last_row(context: ScreenContext, state: RackState) -> Row:
    """The answers to a question take the place of the tools, far from the button that raised it."""
    if (question := state.question) is None:
        return _tools(context, state.sort)
    act, tile = question.gesture.act, question.gesture.tile
    yes = Key(question.yes, SURE_VERBS[act], "" if tile is None else tile.name, Tone.DANGER)
    return [yes, key(context, "no", Verb.NEVER_MIND)]


def move_key(rack: RackView, act: Act, tone: Tone = Tone.PLAIN) -> Key | None:
    """If that move is on offer."""
    choice = rack.choice(act)
    return choice and Key(choice.label, VERBS[act], tone=tone)


def _on_autopilot(context: ScreenContext) -> bool:
    return context.me is not None and context.occupants[context.me].on_autopilot
