"""Commands that a message quotes, such as "/okey stop", for each adapter to write in its platform's way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.chat.menu import MENU, Entry
from bot.chat.text import Span, Style, Text
from bot.people.translator import LANGUAGES, Language

ENTRIES = {entry.name_in(language): (entry, language) for entry in MENU for language in LANGUAGES}

COMMAND = re.compile(r"(?<![\w/])/okey (\w+)")
NEXT_WORD = re.compile(r" (\w+(?:[-=]\w+)?)")
VALUE = re.compile(r"\d+|[A-Z\d]{4}-[A-Z\d]{4}|\w+=\w+")


@dataclass(frozen=True, slots=True)
class Quoted:
    entry: Entry
    language: Language
    arguments: str
    as_code: bool

    def __str__(self) -> str:
        return f"/okey {self.entry.name_in(self.language)} {self.arguments}".strip()


def with_commands(text: Text) -> Iterator[Span | Quoted]:
    """The spans of `text`, with each quoted command taken out as a piece of its own."""
    for span in text:
        if span.style is Style.PLAIN:
            yield from _in_sentence(span.text)
        elif span.style is Style.CODE and (found := COMMAND.match(span.text)) and found[1] in ENTRIES:
            yield Quoted(*ENTRIES[found[1]], span.text[found.end() :].strip(), as_code=True)
        else:
            yield span


def _in_sentence(text: str) -> Iterator[Span | Quoted]:
    end = 0
    for found in COMMAND.finditer(text):
        if found[1] in ENTRIES:
            entry, language = ENTRIES[found[1]]
            yield Span(text[end : found.start()])
            end = found.end()
            while (word := NEXT_WORD.match(text, end)) and _is_argument(word[1], entry, language):
                end = word.end()
            yield Quoted(entry, language, text[found.end() : end].strip(), as_code=False)
    yield Span(text[end:])


def _is_argument(word: str, entry: Entry, language: Language) -> bool:
    """Tells "/okey start 10 partners" from "/okey start opens a table"."""
    return any(
        VALUE.fullmatch(word)
        or word in (parameter.name, parameter.turkish, *parameter.choices)
        or any(word in parameter.label(choice, language).lower().split() for choice in parameter.choices)
        for parameter in entry.parameters
    )
