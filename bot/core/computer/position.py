"""What one seat knows, in the packed form that the players think in."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.rules.melds import EVERY_FACE, ONE, Bag, distinct, pack, twins
from bot.core.rules.moves import Act
from bot.core.rules.tiles import Tile, face_of
from bot.core.rules.view import SeatView

Faces = int
"""A set of faces: a bag with at most one of each."""


def each(faces: Faces) -> Iterator[Faces]:
    while faces:
        face = faces & -faces
        yield face
        faces -= face


@dataclass(frozen=True, slots=True)
class Position:
    bag: Bag
    okeys: int
    unseen: Bag
    """The plain tiles that may be in the stock, for all this seat can tell."""
    unseen_okeys: int

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        table = view.table
        seen = (table.indicator, *view.rack, *_held_by_others(view), *sum(table.piles, ()))
        bag, okeys = pack(seen, table.indicator)
        return cls(*pack(view.rack, table.indicator), 2 * EVERY_FACE - bag, 2 - okeys)

    def copies(self, faces: Faces) -> int:
        """How many plain tiles with these faces are unseen."""
        return (faces & distinct(self.unseen)).bit_count() + (faces & twins(self.unseen)).bit_count()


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
