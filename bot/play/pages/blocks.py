"""What pages are made of."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.core.rules.tiles import Groups, Tile, Tiles, face_of, okey_of
from bot.people.translator import Translator
from bot.render.pictures import Chart, Picture, Plate

Tone = Literal["primary", "danger", "chosen", ""]
TEAMS = ("🟠", "🔵")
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
    aside: bool = False
    """Small print, set apart from what comes before it."""


@dataclass(frozen=True, slots=True)
class Heading:
    """It begins a section of a long page."""

    text: str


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


@dataclass(frozen=True, slots=True)
class Shelf:
    """A labelled row of tiles. The chat draws up to five of them as the page's picture."""

    label: str
    groups: Groups
    indicator: Tile
    note: str = ""
    verdict: bool | None = None
    """A tick or a cross, for the examples in the rules."""
    plate: Plate | None = None
    """Whose tiles they are. A picture shows it in place of the label."""
    own_faces: bool = False
    """An okey shows its own number even where it completes a meld, as it must among discards."""

    def stand_ins(self, group: Tiles) -> list[Tile | int | None]:
        """By tile, what an okey stands for: a tile in a run, and a number in a set."""
        okey = okey_of(self.indicator)
        plain = {at: face_of(tile, self.indicator) for at, tile in enumerate(group) if tile is not okey}
        stands: list[Tile | int | None] = [None] * len(group)
        if self.own_faces or len(plain) < 2:
            return stands
        numbers = {face.number for face in plain.values()}
        starts = {(face.colour, (face - at) % 13) for at, face in plain.items()}
        for at in set(range(len(group))) - plain.keys():
            if len(starts) == 1:
                colour, start = min(starts)
                stands[at] = Tile(13 * colour + (start + at) % 13)
            elif len(numbers) == 1 and len(set(plain.values())) == len(plain):
                stands[at] = min(numbers)
        return stands


class Cell(NamedTuple):
    text: str
    note: str = ""
    """Smaller, on a line below."""


@dataclass(frozen=True, slots=True)
class Line:
    """A row of a grid."""

    mark: str
    """Its number or its medal."""
    cells: tuple[Cell, ...]
    strong: bool = False
    offer: Offer | None = None
    """What tapping it does. In the chat this is a button below the message."""


@dataclass(frozen=True, slots=True)
class Grid:
    headings: tuple[str, ...]
    """One for each cell of a line: empty over words, and given over figures."""
    lines: tuple[Line, ...]
    total: Line | None = None
    pictured: bool = False
    """The page's picture shows all of it, so the chat's text need not."""


@dataclass(frozen=True, slots=True)
class Slider:
    """A position from 0 to `last`, sent as the offer's `step`. The chat has no such control."""

    at: int
    last: int
    offer: Offer


@dataclass(frozen=True, slots=True)
class File:
    """Text to save. In the chat, a page that has one is a private message of its own."""

    name: str
    text: str
    label: str


@dataclass(frozen=True, slots=True)
class Link:
    """An address for the reader to open."""

    label: str
    url: str
    in_app: bool = False
    """It opens inside the chat's app, which tells the page who has opened it."""


@dataclass(frozen=True, slots=True)
class Input:
    """A line to type, sent as the offer's `text`. The chat has no such control."""

    label: str
    value: str
    submit: Offer


@dataclass(frozen=True, slots=True)
class SeatLine:
    name: str
    note: str
    empty: bool
    me: bool
    host: bool
    team: int | None


@dataclass(frozen=True, slots=True)
class Seats:
    seats: tuple[SeatLine, ...]


Block = Seats | Text | Heading | Code | Row | Share | Link | Input | Shelf | Grid | Slider | File | Chart


@dataclass(frozen=True, slots=True)
class Page:
    name: str
    title: str
    blocks: tuple[Block, ...] = ()
    footer: tuple[Offer, ...] = ()
    picture: Picture | None = None
    """For the chat, which cannot lay out tiles and tables as the web page does."""
    alt: str = ""
    indicator: Tile | None = None
    """That of the hand whose tiles the text and `alt` name, written as [R5]."""

    @property
    def shelves(self) -> list[Shelf]:
        return [block for block in self.blocks if isinstance(block, Shelf)]

    @property
    def file(self) -> File | None:
        return next((block for block in self.blocks if isinstance(block, File)), None)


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


def chosen(offer: Offer, when: bool) -> Offer:
    """Marked as the current choice, if it is."""
    return replace(offer, tone="chosen") if when else offer


def turners(words: Translator, number: int, to: Callable[[int], Offer], *, more: bool) -> list[Offer]:
    """The ways from page `number` of a long list, counted from 0, to the pages on either side of it."""
    previous = replace(to(number - 1), key="previous", label=words("key-previous-page"))
    following = replace(to(number + 1), key="next", label=words("key-next-page"))
    return [previous] * (number > 0) + [following] * more


def page(
    name: str,
    title: str,
    blocks: Iterable[Block | str | None],
    *footer: Offer | None,
    picture: Picture | None = None,
    alt: str = "",
    indicator: Tile | None = None,
) -> Page:
    """A string is a line of text. Whatever is None or empty is left out. A shelf gives the indicator."""
    present = tuple(Text(block) if isinstance(block, str) else block for block in blocks if block)
    indicator = next((block.indicator for block in present if isinstance(block, Shelf)), indicator)
    return Page(name, title, present, tuple(filter(None, footer)), picture, alt, indicator)


def question(
    words: Translator, title: str, terms: Iterable[Block | str | None], *answers: Offer | None
) -> Page:
    return page(QUESTION, title, terms, *answers, offer(words, "no", DISMISS))
