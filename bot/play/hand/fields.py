"""The fields of a request about a hand, each with the bound that the game implies."""

from typing import Annotated, Literal

from pydantic import Field, PlainValidator

from bot.core.rules.tiles import Tile
from bot.play.hand.racks import LANDING, MOST_SLOTS

LONGEST_GROUP = 13


def _tile(name: object) -> Tile:
    if not isinstance(name, str) or name not in Tile.__members__:
        raise ValueError("not a tile")
    return Tile[name]


def _slot(name: object) -> Tile | Literal["?"] | None:
    return None if name is None else LANDING if name == LANDING else _tile(name)


Number = Annotated[int, Field(ge=0, lt=2**31)]
SentTile = Annotated[Tile, PlainValidator(_tile)]
SentGroup = Annotated[tuple[SentTile, ...], Field(max_length=LONGEST_GROUP)]
SentSlots = Annotated[
    list[Annotated[Tile | Literal["?"] | None, PlainValidator(_slot)]], Field(max_length=MOST_SLOTS)
]
