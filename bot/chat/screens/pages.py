"""Pages that take a rack's place for a moment, in either game."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.buttons import Key, Verb, in_rows, keys_of
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens import guide, parts
from bot.chat.screens.context import HandView, ScreenContext
from bot.chat.screens.games import screens_of
from bot.chat.screens.labels import tile_labels
from bot.chat.screens.parts import key
from bot.chat.screens.rack import MORE, TALK
from bot.chat.text import bold, lines
from bot.core.rules.sorts import Sort
from bot.core.tables.talk import PHRASES
from bot.core.tables.timing import LONG_SILENCE, MINUTE
from bot.people.accounts import Account
from bot.people.wording.house_rules import phrases
from bot.play.pages.blocks import DISMISS
from bot.render.pictures import Shelf, Shelves

DISCARDS_IN_WORDS = 12
MOST_ROWS = 5


def more(context: ScreenContext, view: HandView, account: Account) -> Screen:
    words = context.words
    shelves = tuple(Shelf(context.plate(seat), (view.piles[seat],)) for seat in context.seats)
    alt = "; ".join(
        f"{context.name(seat)}: {tile_labels([view.piles[seat][-DISCARDS_IN_WORDS:]], view.indicator)}"
        for seat in context.seats
    )
    unclocked = context.rules.clock is None and not context.alone
    text = lines(
        bold(words("discards-title")),
        *screens_of(context).table_story(context, view).taken,
        " · ".join(phrases(words, context.rules, clock=not context.alone)),
        words("no-clock-silence", minutes=LONG_SILENCE // MINUTE) if unclocked else None,
        parts.fingerprint(context, view),
    )
    sorts = [
        Key("✓ " * (sort is account.sort) + words(f"key-sort-{sort}"), Verb.SORT, sort)
        for sort in (Sort.KEPT, Sort.COLOUR, Sort.NUMBER)
    ]
    latecomers = None
    if context.hosting and context.latecomers is not None:
        wanted = "off" if context.latecomers else "on"
        latecomers = key(context, f"latecomers-{wanted}", Verb.LATECOMERS, wanted)
    buttons = context.keyboard(
        parts.looking_back(context, context.hands_ended) if context.hands_ended else (),
        sorts,
        [*screens_of(context).more_keys(context), latecomers],
        [
            key(context, "leave", Verb.ASK_TO_LEAVE),
            None if context.alone else key(context, "stop", Verb.STOP),
        ],
        [
            _back(context),
            guide.other_language(words),
            key(context, "rules", Verb.RULES, f"0.{context.rules.options.game}"),
        ],
        hand=view.number,
    )
    return Screen(text, Shelves(words("discards-title"), view.indicator, shelves), buttons, alt)


def talk(context: ScreenContext, view: HandView, account: Account) -> Screen:
    words, story = context.words, screens_of(context).table_story(context, view)
    phrases = [Key(words(f"talk-{phrase}"), Verb.SAY, phrase) for phrase in PHRASES]
    mute = key(context, "unmute" if account.muted else "mute", Verb.MUTE, "off" if account.muted else "on")
    text = lines(bold(words("talk-title")), *parts.remarks(context))
    return Screen(
        text, story.picture, context.keyboard(*in_rows(phrases, 3), [_back(context), mute]), story.alt
    )


PAGES: dict[str, Callable[[ScreenContext, HandView, Account], Screen]] = {MORE: more, TALK: talk}


def laid_over(context: ScreenContext, under: Screen, note: Screen) -> Screen:
    """A note in the rack's message. It keeps a picture, since a message cannot lose its own."""
    rows = keys_of(note.buttons)
    if not any(
        isinstance(each, Key) and each.verb in (Verb.NEVER_MIND, DISMISS) for row in rows for each in row
    ):
        rows = [*rows[: MOST_ROWS - 1], [_back(context)]]
    pictured = note if note.picture else under
    return Screen(note.text, pictured.picture, context.keyboard(*rows), pictured.alt)


def with_your_turn(context: ScreenContext, page: Screen) -> Screen:
    return replace(page, text=lines(bold(context.words("your-turn-waits")), page.text))


def _back(context: ScreenContext) -> Key:
    return key(context, "back", Verb.PAGE, tone=Tone.PRIMARY)
