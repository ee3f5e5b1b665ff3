"""Described pages in a table's own messages, with the lines and buttons that only the chat adds."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.buttons import Key, Row, Verb, keys_of
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import parts
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.page import CAPTION, draw, rows_of
from bot.chat.screens.parts import key
from bot.chat.screens.rack import MORE, talk_key
from bot.chat.screens.table import onlookers_keys
from bot.chat.text import Span, bold, lines, plain
from bot.chat.text import Text as Spans
from bot.core.rules.game import GameName
from bot.core.rules.sorts import Sort
from bot.play.pages.blocks import DISMISS, Page, Text

MOST_ROWS = 5


def result(context: ScreenContext, page: Page) -> Screen:
    """A hand's result or, once the match is over, the standings."""
    rows = rows_of(page)
    if context.closure:
        return _framed(context, page, rows)
    news = [*parts.remarks(context), *parts.unreachable(context)]
    if context.me is None:
        return _framed(context, page, [*onlookers_keys(context), *rows], news)
    last = [*rows[-1], talk_key(context), key(context, "more", Verb.PAGE, MORE)]
    return _framed(context, page, [*rows[:-1], last], news)


def more(context: ScreenContext, page: Page, sort: Sort) -> Screen:
    """The menu, with the ways of ordering a rack of buttons."""
    sorts = [
        Key("✓ " * (each is sort) + context.words(f"key-sort-{each}"), Verb.SORT, each)
        for each in (Sort.KEPT, Sort.COLOUR, Sort.NUMBER)
    ]
    *rows, footer = rows_of(page)
    above = 1 if context.hands_ended else 0
    by_hand = (
        key(context, "by-hand", Verb.BY_HAND) if context.rules.options.game is GameName.OKEY101 else None
    )
    ordering = [*sorts, by_hand]
    return _framed(context, page, [*rows[:above], ordering, *rows[above:], [_back(context), *footer]])


def talk(context: ScreenContext, page: Page, under: Screen) -> Screen:
    *rows, footer = rows_of(page)
    screen = _framed(context, page, [*rows, [_back(context), *footer]], parts.remarks(context))
    return replace(screen, picture=under.picture, alt=under.alt)


def laid_over(context: ScreenContext, under: Screen, note: Screen) -> Screen:
    """A note in the rack's message. It keeps a picture, since a message cannot lose its own."""
    rows = keys_of(note.buttons)
    if not any(
        isinstance(each, Key) and each.verb in (Verb.NEVER_MIND, DISMISS) for row in rows for each in row
    ):
        rows = [*rows[: MOST_ROWS - 1], [_back(context)]]
    pictured = note if note.picture else under
    return Screen(_as_caption(note.text), pictured.picture, context.keyboard(*rows), pictured.alt)


def with_your_turn(context: ScreenContext, page: Screen) -> Screen:
    return replace(page, text=lines(bold(context.words("your-turn-waits")), page.text))


def _framed(context: ScreenContext, page: Page, rows: Sequence[Row], news: Sequence[str] = ()) -> Screen:
    screen = draw(replace(page, blocks=(*page.blocks, *map(Text, news))))
    return replace(screen, buttons=context.keyboard(*rows))


def _as_caption(text: Spans) -> Spans:
    """A note may be too long to stand under a picture. Its end then gives way."""
    cut: Spans = ()
    while len(plain(text).encode("utf-16-le")) // 2 > CAPTION:
        text, cut = text[:-1], (Span("…"),)
    return (*text, *cut)


def _back(context: ScreenContext) -> Key:
    return key(context, "back", Verb.PAGE, tone=Tone.PRIMARY)
