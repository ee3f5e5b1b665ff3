"""The illustrated rules."""

from bot.chat.buttons import Key, MessageKind, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.screens.labels import tile_labels
from bot.chat.text import bold, lines
from bot.core.rules.game import GameName
from bot.people.translator import Translator
from bot.people.wording.rules_pages import EXAMPLE_INDICATOR, PAGES_OF, example
from bot.render.pictures import Shelf, Shelves


def rules(words: Translator, game: GameName, page: int) -> Screen:
    names = list(PAGES_OF[game])
    name, before, after = names[page], (page - 1) % len(names), (page + 1) % len(names)
    title = words(f"rules-{name}-title")
    shelves = tuple(
        Shelf(words(f"example-{key}"), example(tiles), verdict)
        for key, tiles, verdict in PAGES_OF[game][name]
    )
    alt = "; ".join(f"{shelf.label}: {tile_labels(shelf.groups, EXAMPLE_INDICATOR)}" for shelf in shelves)
    heading = f"{words(f'game-{game}')} · {title} ({page + 1}/{len(names)})"
    buttons = keyboard(
        [
            Key(f"◀ {words(f'rules-{names[before]}-title')}", Verb.RULES, f"{before}.{game}"),
            Key(f"{words(f'rules-{names[after]}-title')} ▶", Verb.RULES, f"{after}.{game}"),
        ],
        [Key(words(f"key-to-{other}"), Verb.RULES, f"0.{other}") for other in GameName if other is not game],
        on=MessageKind.ILLUSTRATED,
    )
    text = lines(bold(heading), words(f"rules-{name}"))
    return Screen(text, Shelves(title, EXAMPLE_INDICATOR, shelves), buttons, alt)


def page_named(detail: str, usual: GameName) -> tuple[GameName, int]:
    """A bare number is from the time when classic was the only game."""
    number, _, named = detail.partition(".")
    game = GameName(named) if named in tuple(GameName) else GameName.CLASSIC if number else usual
    return game, int(number) % len(PAGES_OF[game]) if number.isdecimal() else 0
