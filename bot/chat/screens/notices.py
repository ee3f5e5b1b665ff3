"""Short messages about a table."""

from bot.chat.buttons import MessageKind, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.parts import key
from bot.chat.text import Span, Style, lines
from bot.people.translator import Translator


def line(text: str) -> Screen:
    return Screen(lines(text))


def mention(context: ScreenContext, user: str, text: str) -> Screen:
    """Calls a player in the group."""
    assert context.me is not None
    my_rack = key(context, "my-rack", Verb.MY_RACK, tone=Tone.PRIMARY)
    spans = Span(context.name(context.me), Style.MENTION, user), Span(f" {text}")
    return Screen(spans, None, keyboard([my_rack], on=MessageKind.NOTICE, table=context.table))


def moved_to_private(context: ScreenContext) -> Screen:
    return line(context.words("moved-to-private", names=", ".join(map(context.name, context.seats))))


def cannot_show(words: Translator) -> Screen:
    return line(words("cannot-show-table"))


def broken(words: Translator) -> Screen:
    return line(words("table-broken"))
