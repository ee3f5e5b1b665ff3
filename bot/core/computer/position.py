"""What one seat knows, in the packed form that the players think in."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from bot.core.rules.melds import EVERY_FACE, ONE, Bag, pack, twins
from bot.core.rules.moves import Act
from bot.core.rules.tiles import FULL_SET, RACK_SIZE, Tile, face_of
from bot.core.rules.view import SeatView

_UNSEEN_AT_DEAL = len(FULL_SET) - 1 - RACK_SIZE

Faces = int
"""A set of faces: a bag with at most one of each."""


def each(faces: Faces) -> Iterator[Faces]:
    while faces:
        face = faces & -faces
        yield face
        faces -= face


@dataclass(frozen=True)
class Position:
    bag: Bag
    okeys: int
    unseen: Bag
    """The plain tiles that may be in the stock, for all this seat can tell."""
    unseen_okeys: int
    round: int
    """How many turns this seat has had."""

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        table = view.table
        seen = (table.indicator, *view.rack, *_held_by_others(view), *sum(table.piles, ()))
        bag, okeys = pack(seen, table.indicator)
        rounds = table.turn // table.options.seats
        return cls(*pack(view.rack, table.indicator), 2 * EVERY_FACE - bag, 2 - okeys, rounds)

    def copies(self, faces: Faces) -> int:
        """How many plain tiles with these faces are unseen."""
        return (3 * faces & self.tally).bit_count()

    @cached_property
    def tally(self) -> int:
        return tally(self.unseen)

    @cached_property
    def plain_unseen(self) -> int:
        return self.tally.bit_count()

    @property
    def okey_chance(self) -> float:
        """Of drawing one. Nobody discards an okey, so the tiles that others drew say nothing about it."""
        return self.unseen_okeys / max(_UNSEEN_AT_DEAL - self.round, self.plain_unseen + self.unseen_okeys)


def tally(bag: Bag) -> int:
    """`bag` with a bit set for each tile, so that a mask and a bit count tell how many there are."""
    return bag | twins(bag)


def packed(tile: Tile, indicator: Tile) -> Faces:
    return ONE[face_of(tile, indicator)]


def _held_by_others(view: SeatView) -> list[Tile]:
    """Tiles that the table saw go into another rack and has not seen come out."""
    held: list[tuple[int, Tile]] = []
    for seat, act, tile in view.table.events:
        if tile is None or seat == view.seat:
            continue
        if act is Act.TAKE or act is Act.SHOW:
            held.append((seat, tile))
        elif (seat, tile) in held:
            held.remove((seat, tile))
    return [tile for _, tile in held]
