"""What a game gives the parts of the web table that both games have, and is given by them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.core.rules.tiles import Groups, Tile, Tiles
from bot.web.wire import NAMES, Json

Act = Literal[
    "draw", "take", "discard", "finish", "show", "pass", "put", "lay", "open", "open-pairs", "lay-off", "back"
]


class Gesture(NamedTuple):
    act: Act
    tile: Tile | None
    tiles: Tiles
    group: int | None
    end: str | None


class Mark(NamedTuple):
    kind: str
    points: int | None = None


class Felt(NamedTuple):
    """The part of a board that differs by game. The sequences are by seat."""

    title: str
    held: Sequence[int]
    piles: Groups
    notes: Sequence[str]
    groups: list[Json]
    events: list[Json]


@dataclass(slots=True)
class Offers:
    can: list[str] = field(default_factory=list)
    buttons: list[Json] = field(default_factory=list)
    fits: dict[str, list[Json]] = field(default_factory=dict)
    costly: list[str] = field(default_factory=list)
    owed: str | None = None
    count: str = ""


class Verdict(NamedTuple):
    title: str
    lines: list[str]
    winner: int | None


def event(n: int, seat: int, act: str, tile: Tile | None, text: str, groups: Sequence[int] = ()) -> Json:
    name = None if tile is None else NAMES[tile]
    return {"n": n, "seat": seat, "act": act, "tile": name, "groups": groups, "text": text}
