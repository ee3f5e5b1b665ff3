"""Text as structure, never as markup: each adapter escapes every span in its platform's way."""

from dataclasses import dataclass
from enum import Enum, auto


class Style(Enum):
    PLAIN = auto()
    BOLD = auto()
    CODE = auto()
    MENTION = auto()
    """The only span that may ping anybody."""


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    style: Style = Style.PLAIN
    user: str = ""
    """Whom a mention pings."""


Text = tuple[Span, ...]
Line = str | Span | Text | None


def bold(text: str) -> Span:
    return Span(text, Style.BOLD)


def code(text: str) -> Span:
    return Span(text, Style.CODE)


def lines(*given: Line) -> Text:
    """Join lines into a text. None is left out; "" is a blank line."""
    spans: list[Span] = []
    for line in given:
        if line is not None and line != ():
            spans += [Span(line)] if isinstance(line, str) else [line] if isinstance(line, Span) else line
            spans.append(Span("\n"))
    return tuple(spans[:-1])


def plain(text: Text) -> str:
    return "".join(span.text for span in text)
