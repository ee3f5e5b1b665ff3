"""What a picture shows, already translated. Descriptions are hashable, so equal ones need not be redrawn."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.core.rules.tiles import Groups, Tile, Tiles


class Sitter(Enum):
    PERSON = auto()
    COMPUTER = auto()
    """Also a person's seat while a computer plays it."""
    NOBODY = auto()


@dataclass(frozen=True, slots=True)
class Plate:
    """Who sits in a seat."""

    name: str
    """Anything a person can call themselves."""
    stand_in: str
    """Drawn when `name` has nothing that can be drawn or spelt: "Player 2"."""
    sitter: Sitter = Sitter.PERSON
    score: int | None = None
    note: str = ""
    """A word or two: "host", "waiting", "autopilot"."""
    lit: bool = False
    """To move, or the winner."""
    team: int | None = None
    """0 or 1 when playing as partners."""


@dataclass(frozen=True, slots=True)
class Lobby:
    title: str
    plates: tuple[Plate, ...]
    """Two to four, anticlockwise from the bottom of the picture."""
    rules: tuple[str, ...]
    """Up to ten short phrases: "20 points", "60 s a turn"."""


@dataclass(frozen=True, slots=True)
class Rack:
    groups: Groups
    """Fourteen tiles in the order of their buttons. A group of one is loose, and of three or more a meld."""
    taken: Tile | None = None
    """The fifteenth. It is drawn last, and moves none of the others."""
    hinted: Tile | None = None
    newest: Tile | None = None
    """Drawn or taken in this turn. It is the fifteenth, unless the rack has been sorted around it."""


class Source(Enum):
    STOCK = auto()
    OFFER = auto()


@dataclass(frozen=True, slots=True)
class Table:
    """A hand in play: from one seat with its rack below, or for the public with none."""

    plates: tuple[Plate, ...]
    """Two to four, anticlockwise from the bottom of the picture."""
    discards: tuple[Tile | None, ...]
    """The top of each plate's pile, which lies between that seat and the next."""
    indicator: Tile
    stock: int
    captions: tuple[str, str, str]
    """Under the stock, the indicator and the okey."""
    offered: int | None = None
    """Which of `discards` can be taken now."""
    hinted: Source | None = None
    rack: Rack | None = None


@dataclass(frozen=True, slots=True)
class Result:
    """How a hand ended. A void hand has no groups."""

    title: str
    subtitle: str
    indicator: Tile
    groups: Groups
    aside: Tile | None
    plates: tuple[Plate, ...]
    changes: tuple[int, ...]
    """What the hand did to each plate's score: 0 or less."""


@dataclass(frozen=True, slots=True)
class Ranked:
    place: int
    plate: Plate
    figures: tuple[str, ...]
    provisional: bool = False
    """Listed below the rest, dimmed, and without its place."""


@dataclass(frozen=True, slots=True)
class Ranking:
    """A match's standings, or a leaderboard of up to ten rows. With no plate lit, nobody gets a medal."""

    title: str
    subtitle: str
    headings: tuple[str, ...]
    """Over each of a row's one to three figures."""
    rows: tuple[Ranked, ...]
    last_hand: Result | None = None
    """Under standings, the rack that won the last hand, with its title and subtitle as a caption."""


@dataclass(frozen=True, slots=True)
class SheetRow:
    label: str
    points: tuple[int, ...]
    """What the hand added to each column's score."""
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    """The columns that won this hand."""


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    title: str
    subtitle: str
    plates: tuple[Plate, ...]
    rows: tuple[SheetRow, ...]
    """Up to ten hands."""


@dataclass(frozen=True, slots=True)
class Shelf:
    label: Plate | str
    groups: Groups
    """Up to 15 tiles in groups, or one group of up to 52 discards; may be empty."""
    verdict: bool | None = None
    """A tick or a cross, for the examples in the rules."""


@dataclass(frozen=True, slots=True)
class Shelves:
    """One to five labelled rows of tiles: final racks, the discards so far, examples in the rules."""

    title: str
    indicator: Tile
    shelves: tuple[Shelf, ...]


@dataclass(frozen=True, slots=True)
class Seat101:
    plate: Plate
    discard: Tile | None = None
    """The top of this seat's pile."""
    opening: str = ""
    """How it opened, in a word or two: "104", "5 pairs"."""


@dataclass(frozen=True, slots=True)
class Rack101:
    """Up to 22 tiles."""

    groups: Groups
    """A group of one is a loose tile that stands among them."""
    loose: Tiles = ()
    caption: str = ""
    """One short line: "Melds 87/101 · Pairs 3/5"."""
    ready: bool = False
    """Lights the caption: the rack can open, or finish."""
    laying: Tiles = ()
    """What a proposal would lay."""
    costly: Tiles = ()
    """Faces whose discard would cost 101."""
    taken: Tile | None = None
    """Just drawn or taken. Like `hinted`, it is among the groups or the loose tiles."""
    hinted: Tile | None = None


@dataclass(frozen=True, slots=True)
class Table101:
    """A hand of 101 in play: from one seat with its rack below, or for the public with none."""

    seats: tuple[Seat101, ...]
    """Two to four, in the order of play from the viewer."""
    indicator: Tile
    stock: int
    captions: tuple[str, str, str]
    """Beside the stock, the indicator and the okey."""
    groups: Groups = ()
    """On the table. They are numbered from 1."""
    bare: str = ""
    """Written on a table with no groups: "Nobody has opened"."""
    lit: tuple[int, ...] = ()
    """Indices of groups to stand out: just changed, or about to be."""
    offered: int | None = None
    """Whose discard can be taken now."""
    hinted: Source | None = None
    rack: Rack101 | None = None
    stands_for: Tiles = ()
    """The face that each okey in `groups` plays as, in their order."""


@dataclass(frozen=True, slots=True)
class Score101:
    plate: Plate
    points: int
    sum: str
    """Their working: "12 × 2 × 2 + 101"."""
    reason: str
    """One line: "Opened with pairs · holds an okey"."""
    tiles: Tiles = ()
    """Those that were counted, up to 13."""


@dataclass(frozen=True, slots=True)
class Result101:
    """How a hand of 101 ended. A void hand has no scores."""

    title: str
    subtitle: str
    indicator: Tile
    scores: tuple[Score101, ...]


@dataclass(frozen=True, slots=True)
class Scale:
    low: float
    high: float
    marks: tuple[str, ...]
    """Evenly spaced, from the top down."""


@dataclass(frozen=True, slots=True)
class Chart:
    """A figure over time, one step for each value."""

    title: str
    subtitle: str
    values: tuple[float, ...]
    """At least one."""
    dates: tuple[str, str]
    """Of the first value and the last."""
    alt: str
    scale: Scale | None = None
    """Without one, the values are ratings."""
    dots: tuple[int, ...] = ()
    """The steps that the web page marks."""
    cursor: int | None = None
    """The step that the web page is showing."""

    @property
    def shown_scale(self) -> Scale:
        low, high = (min(self.values) - 1) // 20 * 20, max(self.values) // 20 * 20 + 20
        return self.scale or Scale(low, high, tuple(map(str, (high, (high + low) // 2, low))))

    @property
    def marks(self) -> tuple[str, ...]:
        return self.shown_scale.marks

    @property
    def points(self) -> list[tuple[float, float]]:
        """From the top left corner, as shares of the width and the height. One value makes a level line."""
        high, low = self.shown_scale.high, self.shown_scale.low
        values = self.values * (2 if len(self.values) == 1 else 1)
        return [(at / (len(values) - 1), (high - value) / (high - low)) for at, value in enumerate(values)]


@dataclass(frozen=True, slots=True)
class PodiumStep:
    place: int
    """1 to 3. Those who share a place stand equally high."""
    plates: tuple[Plate, ...]
    """One person, or two partners."""
    figure: str


@dataclass(frozen=True, slots=True)
class Podium:
    title: str
    subtitle: str
    steps: tuple[PodiumStep, ...]
    """One to three, the best first."""


Picture = Podium | Chart | Lobby | Table | Result | Ranking | ScoreSheet | Shelves | Table101 | Result101
