"""Getting started: greetings, the list of commands, and the illustrated rules."""

from bot.chat.buttons import Key, Row, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.menu import MENU
from bot.chat.platform import Button, Links, Tone
from bot.chat.screens.labels import tile_labels
from bot.chat.text import Span, bold, code, lines
from bot.core.rules.tiles import Groups, Tile
from bot.people.translator import LANGUAGES, Translator
from bot.render.pictures import Shelf, Shelves

EXAMPLE_INDICATOR = Tile.R4

# Each page's examples: the caption's key, the tiles in groups, and whether they are allowed.
PAGES: dict[str, tuple[tuple[str, str, bool | None], ...]] = {
    "goal": (
        ("melds", "K9 K10 K11 K12, R7 Y7 B7, B2 B3 B4, Y1 Y2 Y3 Y4", True),
        ("pairs", "R1 R1, Y3 Y3, K6 K6, B8 B8, R9 R9, K11 K11, Y13 Y13", True),
    ),
    "melds": (
        ("run", "B2 B3 B4, Y11 Y12 Y13 Y1", True),
        ("past-one", "Y12 Y13 Y1 Y2", False),
        ("set", "R7 Y7 K7, R12 Y12 K12 B12", True),
        ("same-colour", "K7 K7 B7", False),
    ),
    "okey": (
        ("indicator", "R4, R5", None),
        ("wild", "B3 B4 R5, K9 R5", True),
        ("false-okey", "R4 F R6", True),
        ("false-not-wild", "K1 K2 F", False),
    ),
    "score": (
        ("score-melds", "B2 B3 B4, R7 Y7 K7", None),
        ("score-okey", "R5", None),
        ("score-pairs", "K6 K6, B8 B8, R9 R9", None),
        ("score-show", "R4", None),
    ),
    "rulings": (
        ("okey-and-false", "R5 F", True),
        ("okey-before-one", "R5 Y12 Y13 Y1", True),
        ("set-of-five", "R4 Y4 R5 K4 B4", False),
    ),
}


def welcome(words: Translator, links: Links) -> Screen:
    add = Button(words("key-add-to-group"), url=links.add_to_group) if links.add_to_group else None
    play = Key(words("key-play"), Verb.NEW_TABLE, tone=Tone.SUCCESS)
    return Screen(
        lines(bold(words("welcome-title")), words("welcome" if add else "welcome-no-link")),
        None,
        keyboard([play], [add], _learn(words)),
    )


def greeting(words: Translator, links: Links) -> Screen:
    text = lines(
        bold(words("welcome-title")), (Span(f"{words('greeting')} "), _command(words, links, "start"))
    )
    return Screen(
        text, None, keyboard([Key(words("key-new-table"), Verb.NEW_TABLE, tone=Tone.SUCCESS)], _learn(words))
    )


def commands(words: Translator, links: Links, *, private: bool, unknown: bool = False) -> Screen:
    listed = [
        (code(f"/okey {entry.name_in(words.language)}"), Span(f" – {entry.description(words.language)}"))
        for entry in MENU
    ]
    sure_form = not private and links.command != "/okey"
    text = lines(
        bold(words("help-unknown" if unknown else "help-title")),
        *listed,
        "",
        (
            Span(f"{words('help-example')} "),
            code(f"/okey {words('word-start')} {words('help-example-rules')}"),
        ),
        (Span(f"{words('help-privacy')} "), _command(words, links, "start")) if sure_form else None,
    )
    start = Key(words("key-play" if private else "key-new-table"), Verb.NEW_TABLE, tone=Tone.SUCCESS)
    return Screen(text, None, keyboard([start, Key(words("key-rules"), Verb.RULES)]))


def rules(words: Translator, page: int) -> Screen:
    name, examples = list(PAGES.items())[page]
    title = words(f"rules-{name}-title")
    shelves = tuple(
        Shelf(words(f"example-{key}"), _groups(tiles), verdict) for key, tiles, verdict in examples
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


def languages(words: Translator) -> Screen:
    keys = [
        Key(
            "✓ " * (language == words.language) + words(f"choice-language-{language}"),
            Verb.LANGUAGE,
            language,
        )
        for language in LANGUAGES
    ]
    return Screen(lines(words("language-is")), None, keyboard(keys))


def signpost(words: Translator, key: str, links: Links) -> Screen:
    return Screen(lines(words(key)), None, keyboard([Button(words("key-open-chat"), url=links.private)]))


def _learn(words: Translator) -> Row:
    return [Key(words("key-rules"), Verb.RULES), Key(words("key-commands"), Verb.HELP)]


def _command(words: Translator, links: Links, name: str) -> Span:
    return code(f"{links.command} {words(f'word-{name}')}")


def _groups(written: str) -> Groups:
    return tuple(tuple(Tile[name] for name in group.split()) for group in written.split(","))
