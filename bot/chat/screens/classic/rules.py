"""The illustrated rules."""

from bot.chat.buttons import Key, Row, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.screens.labels import tile_labels
from bot.chat.text import bold, lines
from bot.people.translator import Translator
from bot.people.wording.rules_pages import EXAMPLE_INDICATOR, PAGES, example
from bot.render.pictures import Shelf, Shelves


def rules(words: Translator, page: int) -> Screen:
    name, examples = list(PAGES.items())[page]
    title = words(f"rules-{name}-title")
    shelves = tuple(
        Shelf(words(f"example-{key}"), example(tiles), verdict) for key, tiles, verdict in examples
    )
    alt = "; ".join(f"{shelf.label}: {tile_labels(shelf.groups, EXAMPLE_INDICATOR)}" for shelf in shelves)
    text = lines(bold(f"{title} ({page + 1}/{len(PAGES)})"), words(f"rules-{name}"))
    buttons = keyboard(page_keys(words, page, Verb.RULES), on=Surface.ILLUSTRATED)
    return Screen(text, Shelves(title, EXAMPLE_INDICATOR, shelves), buttons, alt)


def page_keys(words: Translator, page: int, verb: Verb, prefix: str = "") -> Row:
    names = list(PAGES)
    before, after = (page - 1) % len(names), (page + 1) % len(names)
    return [
        Key(f"◀ {words(f'rules-{names[before]}-title')}", verb, f"{prefix}{before}"),
        Key(f"{words(f'rules-{names[after]}-title')} ▶", verb, f"{prefix}{after}"),
    ]


def page_number(detail: str) -> int:
    return int(detail) % len(PAGES) if detail.isdecimal() else 0
