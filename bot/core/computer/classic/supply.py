"""Which tiles are likely to come.

An unseen tile is in the stock or in another rack. Players keep what melds, so the more melds a tile
could make with other unseen tiles, and the longer the others have been collecting, the less likely
it is still to be had.
"""

from collections.abc import Iterator
from math import exp
from operator import getitem

from bot.core.computer.classic.position import Faces, Position, each
from bot.core.rules.classic.melds import EVERY_FACE, ONE, PARTS, SHORTEST, distinct

STOCKS_PART = 0.6
"""Of what a turn adds to a rack, about this much comes from the stock and the rest from the neighbour."""
# After this many turns racks are mostly melds, and change little.
_COLLECTING_TURNS = 12
PARTNERS = {
    face: [
        tuple(ONE[other] for other in meld if ONE[other] != face)
        for meld in PARTS[face].melds
        if len(meld) == SHORTEST
    ]
    for face in ONE
}
_FACES_BY_BYTE = [list(each(EVERY_FACE & 0xFF << 8 * number)) for number in range(13)]


def demand(position: Position) -> Iterator[tuple[Faces, int, float]]:
    """Each unseen face, its copies, and how much cause and time the others have had to collect it."""
    copies = {face: position.unseen // face & 3 for face in ONE}
    turns = len(position.others) * min(position.round, _COLLECTING_TURNS)
    for face in each(distinct(position.unseen)):
        yield face, copies[face], turns * sum([copies[one] * copies[other] for one, other in PARTNERS[face]])


class Supply:
    """`drawn` and `offered` are in proportion to the chance of each unseen face, by either way of coming."""

    def __init__(self, position: Position, drawn: dict[Faces, float], offered: dict[Faces, float]) -> None:
        self.drawn, self.offered = _shares(drawn), _shares(offered)
        self.of_face = {
            face: STOCKS_PART * chance + (1 - STOCKS_PART) * self.offered[face]
            for face, chance in self.drawn.items()
        }
        """The chance that the next plain tile has this face."""
        self.of_copy = {face: chance / (position.unseen // face & 3) for face, chance in self.of_face.items()}

        # A byte of `Faces` holds one number's four colours, so a share is a sum of 13 looked-up sums.
        self._sums: list[dict[int, float]] = []
        for number, faces in enumerate(_FACES_BY_BYTE):
            sums = {0: 0.0}
            for face in faces:
                bit, chance = face >> 8 * number, self.of_face.get(face, 0.0)
                sums |= {byte | bit: share + chance for byte, share in sums.items()}
            self._sums.append(sums)
        self._shares: dict[Faces, float] = {}

    @classmethod
    def by_demand(cls, position: Position, hoarding: float) -> "Supply":
        """Without regard to who took or dropped what."""
        weights = {face: copies * exp(-hoarding * wanted) for face, copies, wanted in demand(position)}
        return cls(position, weights, weights)

    def share(self, faces: Faces) -> float:
        """The chance that the next plain tile is one of `faces`."""
        if (share := self._shares.get(faces)) is None:
            share = self._shares[faces] = sum(map(getitem, self._sums, faces.to_bytes(13, "little")))
        return share


def _shares(weights: dict[Faces, float]) -> dict[Faces, float]:
    total = sum(weights.values())
    return {face: weight / total for face, weight in weights.items()}
