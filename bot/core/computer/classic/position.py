"""What one seat knows, in the packed form that the players think in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.computer.classic.stakes import Stakes
from bot.core.rules.classic.melds import EVERY_FACE, ONE, Bag, distinct, pack, twins
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import FULL_SET, RACK_SIZE, Tile, face_of

_UNSEEN_AT_DEAL = len(FULL_SET) - 1 - RACK_SIZE

Faces = int
"""A set of faces: a bag with at most one of each."""


def each(faces: Faces) -> Iterator[Faces]:
    while faces:
        face = faces & -faces
        yield face
        faces -= face


class Other(NamedTuple):
    """What the table has seen of another seat's plain tiles, the oldest first."""

    rival: bool
    held: list[Faces]
    """Seen to go into the rack, and not to come out."""
    dropped: list[Faces]
    passed: list[Faces]
    """Offered and not taken."""


@dataclass(frozen=True, slots=True)
class Position:
    bag: Bag
    okeys: int
    unseen: Bag
    """The plain tiles that may be in the stock, for all this seat can tell."""
    unseen_okeys: int
    round: int
    """How many turns this seat has had."""
    taken: Faces
    """The tile that it has just taken from its neighbour, or 0."""
    stakes: Stakes
    stock: int
    others: tuple[Other, ...]
    """In the order of play, from the next."""

    @classmethod
    def of(cls, view: SeatView) -> "Position":
        table, seats = view.table, view.table.options.seats
        seen = (table.indicator, *view.rack, *_held_by_others(view), *sum(table.piles, ()))
        bag, okeys = pack(seen, table.indicator)
        last = [tile for _, act, tile in table.events[-1:] if act is Act.TAKE and tile is not None]
        return cls(
            *pack(view.rack, table.indicator),
            unseen=2 * EVERY_FACE - bag,
            unseen_okeys=2 - okeys,
            round=table.turn // seats,
            taken=pack(tuple(last), table.indicator)[0],
            stakes=Stakes.of(view),
            stock=table.stock,
            others=_others(view),
        )

    def copies(self, faces: Faces) -> int:
        """How many plain tiles with these faces are unseen."""
        return (faces & distinct(self.unseen)).bit_count() + (faces & twins(self.unseen)).bit_count()

    @property
    def okey_chance(self) -> float:
        """Of drawing one. Nobody discards an okey, so the tiles that others drew say nothing about it."""
        unseen = self.copies(EVERY_FACE) + self.unseen_okeys
        return self.unseen_okeys / max(_UNSEEN_AT_DEAL - self.round, unseen, 1)


def packed(tile: Tile, indicator: Tile) -> Faces:
    return ONE[face_of(tile, indicator)]


def _others(view: SeatView) -> tuple[Other, ...]:
    table, options = view.table, view.table.options
    faces = {tile: packed(tile, table.indicator) for _, _, tile in table.events if tile is not None}
    side = options.side_of(view.seat)
    seats = [Other(options.side_of(seat) != side, [], [], []) for seat in range(options.seats)]
    offer = 0
    for seat, act, tile in table.events:
        _, held, dropped, passed = seats[seat]
        face = 0 if tile is None or tile is table.okey else faces[tile]
        if act is Act.DISCARD:
            offer = face
        if act is Act.DRAW and offer:
            passed.append(offer)
        elif face and act is Act.DISCARD:
            dropped.append(face)
            if face in held:
                held.remove(face)
        elif face:
            held.append(face)
    return (*seats[view.seat + 1 :], *seats[: view.seat])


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
