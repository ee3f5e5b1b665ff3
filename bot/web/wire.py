"""The protocol's values: those that a page sends, checked, and the small parts of what it is sent."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, PlainValidator

from bot.core.rules.tiles import Tile
from bot.people.names import LONGEST_TYPED_NAME
from bot.web.layout import Shape

Json = dict[str, Any]

FEWEST_SLOTS = 30
OTHER_TOKENS = 4
"""How many people a browser remembers, beside the one that it is."""
NAMES = tuple(tile.name for tile in Tile)
LANDING: Literal["?"] = "?"


def _tile(name: object) -> Tile:
    if not isinstance(name, str) or name not in NAMES:
        raise ValueError("not a tile")
    return Tile[name]


def _slot(name: object) -> Tile | Literal["?"] | None:
    return None if name is None else LANDING if name == LANDING else _tile(name)


def _roomy(shape: Shape) -> Shape:
    if shape.rows not in (2, 3) or shape.columns > 18 or shape.rows * shape.columns < FEWEST_SLOTS:
        raise ValueError("not a rack")
    return shape


NamedTile = Annotated[Tile, PlainValidator(_tile)]
SentSlots = Annotated[
    list[Annotated[Tile | Literal["?"] | None, PlainValidator(_slot)]], Field(max_length=54)
]
SentShape = Annotated[Shape, AfterValidator(_roomy)]
Moment = tuple[int, int, int]
"""A hand, a turn and a step of it."""


Short = Annotated[str, Field(max_length=LONGEST_TYPED_NAME)]
"""A secret, an id, a language or a line that was typed."""


class ActivityLaunch(BaseModel):
    code: Annotated[str, Field(max_length=200)]
    instance: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,200}$")]


class Hello(BaseModel):
    do: Literal["hello"]
    telegram: Annotated[str, Field(max_length=4096)] | None = None
    link: Short | None = None
    code: Short | None = None
    """From another device. Empty asks where to type one."""
    claim: Short = ""
    """Made up by the page, so that a link or a code stays its own if the connection is lost."""
    send_link: bool = False
    activity: ActivityLaunch | None = None
    invite: Short | None = None
    token: Short | None = None
    others: Annotated[list[Short], Field(max_length=OTHER_TOKENS + 1)] = []
    """The tokens of the other people whom this browser has been."""
    table: Short | None = None
    name: Short | None = None
    language: Short | None = None
    shape: SentShape = Shape(2, 16)
    visible: bool = True


def names(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in tiles]


def in_text(tile: Tile | None, indicator: Tile | None = None) -> str:
    """The page draws it in the line."""
    return "" if tile is None else f"[{NAMES[tile]}]"


def signed(score: int) -> str:
    return str(score).replace("-", "−")
