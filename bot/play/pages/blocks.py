"""What pages are made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.people.translator import Translator
from bot.render.pictures import Picture

Tone = Literal["primary", "danger", "chosen", ""]
Value = str | int | bool | None


@dataclass(frozen=True, slots=True)
class Offer:
    """A button. Pressing it calls the action with these fields, on either surface."""

    key: str
    """A name that stays the same in every language, for styles and tests."""
    label: str
    action: str
    fields: Mapping[str, Value] = field(default_factory=dict)
    """In the order of the action's parameters, since a chat's button has no room for their names."""
    tone: Tone = ""


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Code:
    """Something to copy."""

    text: str


@dataclass(frozen=True, slots=True)
class Row:
    offers: tuple[Offer, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class Share:
    """An address to pass on to somebody else."""

    url: str


Block = Text | Code | Row | Share


@dataclass(frozen=True, slots=True)
class Page:
    name: str
    title: str
    blocks: tuple[Block, ...] = ()
    footer: tuple[Offer, ...] = ()
    picture: Picture | None = None
    """For the chat, which cannot lay out tiles and tables as the web page does."""
    alt: str = ""


Describe = Callable[[Translator], Page]
"""A page in whichever language its readers speak."""

QUESTION = "confirm"
"""The name of every page that asks its reader before something is done."""
DISMISS = "dismiss"
"""The action that only closes the page that offers it."""


def offer(words: Translator, key: str, action: str = "", tone: Tone = "", /, **fields: Value) -> Offer:
    """Labelled with the phrase `key-…`. With no action given, the key names that too."""
    return Offer(key, words(f"key-{key}"), action or key, fields, tone)


def row(*offers: Offer | None, label: str = "") -> Row | None:
    return Row(tuple(filter(None, offers)), label) if any(offers) else None


def page(name: str, title: str, blocks: Iterable[Block | str | None], *footer: Offer | None) -> Page:
    """A string is a line of text. Whatever is None or empty is left out."""
    present = (Text(block) if isinstance(block, str) else block for block in blocks if block)
    return Page(name, title, tuple(present), tuple(filter(None, footer)))


def question(words: Translator, title: str, terms: Iterable[str | None], *answers: Offer | None) -> Page:
    return page(QUESTION, title, terms, *answers, offer(words, "no", DISMISS))
