"""The protocol's values: those that a page sends, checked, and the small parts of what it is sent."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from bot.core.rules.tiles import Tile
from bot.people.names import LONGEST_TYPED_NAME

Json = dict[str, Any]

OTHER_TOKENS = 4
"""How many people a browser remembers, beside the one that it is."""
NAMES = tuple(tile.name for tile in Tile)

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
    wide: bool = True
    visible: bool = True


def names(tiles: Iterable[Tile]) -> list[str]:
    return [NAMES[tile] for tile in tiles]


def in_text(tile: Tile | None, indicator: Tile | None = None) -> str:
    """The page draws it in the line."""
    return "" if tile is None else f"[{NAMES[tile]}]"
