"""Getting started: greetings, the list of commands, and the choice of language."""

from bot.chat.buttons import Key, Row, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.menu import MENU
from bot.chat.platform import Button, Links, Tone
from bot.chat.text import Span, bold, code, lines
from bot.core.rules.game import GameName
from bot.people.translator import LANGUAGES, Translator


def welcome(words: Translator, links: Links) -> Screen:
    add = Button(words("key-add-to-group"), url=links.add_to_group) if links.add_to_group else None
    return Screen(
        lines(bold(words("welcome-title")), words("welcome" if add else "welcome-no-link")),
        None,
        keyboard(_play(words), [add], _learn(words), [other_language(words)]),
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
        code(f"/okey {words('word-start')} {words('help-example-101')}"),
        (Span(f"{words('help-privacy')} "), _command(words, links, "start")) if sure_form else None,
    )
    start = _play(words) if private else [Key(words("key-new-table"), Verb.NEW_TABLE, tone=Tone.SUCCESS)]
    return Screen(text, None, keyboard([*start, Key(words("key-rules"), Verb.LEARN)]))


def other_language(words: Translator) -> Key:
    other = next(language for language in LANGUAGES if language != words.language)
    return Key(f"🌐 {words(f'choice-language-{other}')}", Verb.LANGUAGE, other)


def signpost(words: Translator, key: str, links: Links) -> Screen:
    return Screen(lines(words(key)), None, keyboard([Button(words("key-open-chat"), url=links.private)]))


def _play(words: Translator) -> Row:
    return [Key(words(f"key-play-{game}"), Verb.NEW_TABLE, game, Tone.SUCCESS) for game in GameName]


def _learn(words: Translator) -> Row:
    return [Key(words("key-rules"), Verb.LEARN), Key(words("key-commands"), Verb.HELP)]


def _command(words: Translator, links: Links, name: str) -> Span:
    return code(f"{links.command} {words(f'word-{name}')}")
