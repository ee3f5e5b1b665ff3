"""A hand in play: the table as everybody sees it, and one seat's rack with what is on offer to it."""

from typing import Literal, NamedTuple

from bot.core.rules.game import GameName
from bot.core.rules.okey101.moves import End, Move
from bot.core.rules.tiles import Groups, Tile, Tiles
from bot.play.gestures import Act, Gesture


class Laid(NamedTuple):
    """A group on the table."""

    kind: str
    tiles: Tiles
    owner: int
    stands: tuple[Tile | int | None, ...]
    """For each okey, the tile that it stands for, or only a number while its colour is open."""


class Opened(NamedTuple):
    way: str
    size: int
    text: str


class Cost(NamedTuple):
    seat: int
    points: int


class Happening(NamedTuple):
    """One move, as the whole table saw it."""

    number: int
    """From 1 in each hand."""
    turn: int
    seat: int
    covered: bool
    """A computer made it in a person's seat."""
    who: str
    act: str
    tile: Tile | None
    deed: str
    """What was done, in words that follow a name."""
    costs: tuple[Cost, ...] = ()
    fine: str = ""
    """A sentence on what it cost another seat."""
    groups: tuple[int, ...] = ()
    """The groups of the table that it laid or changed. `melds` has each as it then stood."""
    melds: tuple[Laid, ...] = ()
    opening: Opened | None = None

    @property
    def text(self) -> str:
        return f"{self.who}: {self.deed}" + f". {self.fine}" * bool(self.fine)


class SeatShown(NamedTuple):
    name: str
    score: int
    note: str
    computer: bool
    away: bool
    team: int | None
    held: int
    opening: Opened | None
    penalties: int
    pile: Tiles
    says: str | None


class BoardView(NamedTuple):
    game: GameName
    hand: int
    turn: int
    title: str
    status: str
    mover: int | None
    """None once the hand is over."""
    indicator: Tile
    okey: Tile
    stock: int
    offered: bool
    """Whether the mover has yet to draw, and so may take the last discard."""
    seats: tuple[SeatShown, ...]
    groups: tuple[Laid, ...]
    happenings: tuple[Happening, ...]
    """Those of the last round, and of the turn being played."""


class Choice(NamedTuple):
    """A button that makes a move. If nothing changes meanwhile, the move is accepted."""

    label: str
    gesture: Gesture
    eager: bool = True
    """Whether the player probably wants it."""
    moves: tuple[Move, ...] = ()
    """In 101, what it would do on the table."""
    tiles: Tiles = ()
    """Those that would leave the rack for the table."""


class Fit(NamedTuple):
    tile: Tile
    group: int
    ends: tuple[End, ...]
    takes_okey: bool


class Count(NamedTuple):
    text: str
    enough: bool = False


class Mark(NamedTuple):
    """What some neighbouring tiles of a rack make."""

    kind: str
    points: int | None = None


Zone = Literal["stock", "offer", "indicator", "discard"]


class Hint(NamedTuple):
    text: str
    zone: Zone | None = None
    tiles: Tiles = ()
    """Those of the rack that it is about."""
    groups: Groups = ()
    """The groups of the rack that it would lay."""
    targets: tuple[int, ...] = ()
    """The groups of the table that it would add to."""
    follow: Choice | None = None
    """Makes the table moves that it names."""


class RackView(NamedTuple):
    task: str = ""
    """What to do now. Empty unless the table is waiting for this player."""
    choices: tuple[Choice, ...] = ()
    free_acts: tuple[Act, ...] = ()
    """What may be done with tiles of the player's own choosing."""
    counts: tuple[Count, ...] = ()
    fits: tuple[Fit, ...] = ()
    costly: Tiles = ()
    """The tiles whose discard would cost 101."""
    warning: str = ""
    """The fines that this turn may bring."""
    owed: Tile | None = None
    """A taken tile that has yet to reach the table."""
    newest: Tile | None = None
    """The tile drawn or taken in this turn."""
    hint: Hint | None = None

    def choice(self, act: Act) -> Choice | None:
        return next((choice for choice in self.choices if choice.gesture.act is act), None)


class Question(NamedTuple):
    """Asked before a move that may be a slip."""

    text: str
    yes: str
    gesture: Gesture
    slot: int | None = None
    """On the web page, where the tile was lifted from."""
