"""Short messages about a table, and the questions that come before ending one."""

from collections.abc import Mapping, Sequence

from bot.chat.buttons import Key, MessageKind, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import name_in_text
from bot.chat.screens.parts import key
from bot.chat.text import Line, Span, Style, bold, lines
from bot.core.tables.stopping import VOTE_OPEN, Cost
from bot.people.translator import Translator

BALLOTS = {True: "✅", False: "❌", None: "⏳"}
MOST_ROWS = 5


def line(text: str) -> Screen:
    return Screen(lines(text))


def mention(context: ScreenContext, user: str, text: str) -> Screen:
    """Calls a player in the group."""
    assert context.me is not None
    my_rack = key(context, "my-rack", Verb.MY_RACK, tone=Tone.PRIMARY)
    spans = Span(context.name(context.me), Style.MENTION, user), Span(f" {text}")
    return Screen(spans, None, keyboard([my_rack], on=MessageKind.NOTICE, table=context.table))


def vote(context: ScreenContext, state: str, caller: int, ballots: Mapping[int, bool | None]) -> Screen:
    words = context.words
    if state != "open":
        return line(words(f"vote-{state}"))
    text = lines(
        bold(words("vote-called", name=context.name(caller))),
        words("vote-terms", minutes=VOTE_OPEN // 60),
        *(f"{BALLOTS[ballot]} {context.name(seat)}" for seat, ballot in ballots.items()),
    )
    keys = [key(context, "vote-yes", Verb.VOTE, "yes", Tone.DANGER), key(context, "vote-no", Verb.VOTE, "no")]
    return Screen(text, None, keyboard(keys, on=MessageKind.NOTICE, table=context.table))


def ask_to_stop(
    words: Translator, table: str, asker: int, cost: Cost | None, *, vote: bool, can_finish: bool
) -> Screen:
    """`cost` is None for someone who may only call a vote."""
    said: list[Line] = [bold(words("ask-stop")), words("stop-but-can-finish") if can_finish else None]
    said += [words(f"stop-costs-{cost}") if cost else None, words("stop-by-vote") if vote else None]
    by_vote = Key(words("key-call-vote"), Verb.CALL_VOTE, f".{asker}")
    alone = Key(words("key-yes-stop"), Verb.STOP_SURE, f"{cost}.{asker}", Tone.DANGER)
    no = Key(words("key-no"), Verb.NEVER_MIND, f".{asker}", Tone.PRIMARY)
    buttons = keyboard([alone if cost else None, no], [by_vote if vote else None], table=table)
    return Screen(lines(*said), None, buttons)


def ask_to_leave(words: Translator, table: str, asker: int, outcome: str) -> Screen:
    yes = Key(words("key-yes-leave"), Verb.LEAVE_SURE, f"{outcome}.{asker}", Tone.DANGER)
    no = Key(words("key-no"), Verb.NEVER_MIND, f".{asker}", Tone.PRIMARY)
    text = lines(bold(words("ask-leave")), words(f"leave-{outcome}"))
    return Screen(text, None, keyboard([yes, no], table=table))


def which_to_stop(words: Translator, tables: Sequence[ScreenContext]) -> Screen:
    rows = [f"{number}. {', '.join(map(table.name, table.seats))}" for number, table in enumerate(tables, 1)]
    buttons = tuple(
        keyboard([Key(words("key-stop-table", number=number), Verb.STOP)], table=table.table)[0]
        for number, table in enumerate(tables[:MOST_ROWS], 1)
    )
    return Screen(lines(bold(words("ask-which-table")), *rows[:MOST_ROWS]), None, buttons)


def table_opened(words: Translator, table: str, title: str) -> Screen:
    join = Key(words("key-join"), Verb.JOIN, tone=Tone.SUCCESS)
    text = lines(bold(words("table-opened")), name_in_text(title) or None)
    return Screen(text, None, keyboard([join], on=MessageKind.NOTICE, table=table))


def moved_to_private(context: ScreenContext) -> Screen:
    return line(context.words("moved-to-private", names=", ".join(map(context.name, context.seats))))


def cannot_show(words: Translator) -> Screen:
    return line(words("cannot-show-table"))


def broken(words: Translator) -> Screen:
    return line(words("table-broken"))
