"""The easy level: it opens as soon as it can, lays all that it can, and drops its least connected tile."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.computer.okey101 import room
from bot.core.computer.okey101.bags import ONE, PARTNERS, bag_of, distinct
from bot.core.rules.okey101.choices import Aim, Proposal, can_take, propose
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, Move, discard
from bot.core.rules.okey101.position import Position
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, face_of

_AIMS = (Aim.FINISH, Aim.OPEN_MELDS, Aim.OPEN_PAIRS, Aim.LAY_ALL)
_NEIGHBOURS = [sum({other for pair in PARTNERS[face] for other in pair}) for face in ONE]


class Reason(StrEnum):
    OFFER_OPENS = "offer-opens"
    OFFER_FITS = "offer-fits"
    """The player has opened, and can bring the discard to the table."""
    OFFER_USELESS = "offer-useless"
    TAKEN_USELESS = "taken-useless"
    PROPOSAL = "proposal"
    LEAST_CONNECTED = "least-connected"
    """Among the tiles that cost nothing to discard."""
    ALL_COSTLY = "all-costly"
    """Every discard costs 101."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason
    tile: Tile | None = None
    """The tile on offer, taken in vain, or to discard."""
    aim: Aim | None = None
    proposal: Proposal | None = None
    """`move` is its first."""
    neighbours: int = 0
    """Of a discard: how many other faces in the rack could share a meld of three with it."""


def choose(view: SeatView) -> Move:
    """A legal move for the mover, from wherever the turn stands. Asked again and again, it ends the turn."""
    return advise(view).move


def advise(view: SeatView) -> Advice:
    position = view.position
    if view.offer is not None:
        if not can_take(view):
            return Advice(DRAW, Reason.OFFER_USELESS, view.offer)
        return Advice(TAKE, Reason.OFFER_FITS if position.opening else Reason.OFFER_OPENS, view.offer)
    for aim in _AIMS if room.finish(position) else _AIMS[1:]:
        if proposal := propose(view, aim):
            return Advice(proposal.moves[0], Reason.PROPOSAL, aim=aim, proposal=proposal)
    if position.owed is not None:
        return Advice(BACK, Reason.TAKEN_USELESS, position.owed)
    return _discard(position)


def _discard(position: Position) -> Advice:
    rack, indicator = position.rack, position.indicator
    held, playable = distinct(bag_of(rack, indicator)), room.lay_off_faces(position)

    def neighbours(tile: Tile) -> int:
        return (_NEIGHBOURS[face_of(tile, indicator)] & held).bit_count()

    def worth(tile: Tile) -> tuple[bool, bool, int, int]:
        face = face_of(tile, indicator)
        return tile is position.okey, bool(ONE[face] & playable), neighbours(tile), -face.number

    tile = min(sorted(set(rack)), key=worth)
    reason = Reason.ALL_COSTLY if position.penalty(tile) else Reason.LEAST_CONNECTED
    return Advice(discard(tile), reason, tile, neighbours=neighbours(tile))
