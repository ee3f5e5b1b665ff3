"""The easy level: it opens as soon as it can, lays all that it can, and drops its least connected tile."""

from bot.core.computer.okey101 import room
from bot.core.computer.okey101.bags import ONE, PARTNERS, bag_of, distinct
from bot.core.rules.okey101 import choices, planner
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, Move, discard
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, face_of

_NEIGHBOURS = [sum({other for pair in PARTNERS[face] for other in pair}) for face in ONE]


def choose(view: SeatView) -> Move:
    position = view.position
    if view.offer is not None:
        return TAKE if room.can_use(position, view.offer) else DRAW
    plan = (
        room.finish(position)
        or planner.opening(position, Way.MELDS)
        or planner.opening(position, Way.PAIRS)
        or planner.lay_all(position)
    )
    if plan:
        return plan[0]
    return discard(_least_connected(view)) if position.owed is None else BACK


def _least_connected(view: SeatView) -> Tile:
    """Among the tiles that cost nothing, if there are any. Of equals, the least fined, then the highest."""
    position, fines = view.position, choices.risks(view).discards
    held, playable = distinct(bag_of(position.rack, position.indicator)), room.lay_off_faces(position)

    def worth(tile: Tile) -> tuple[bool, bool, int, int, int]:
        face = face_of(tile, position.indicator)
        neighbours = (_NEIGHBOURS[face] & held).bit_count()
        return tile is position.okey, bool(ONE[face] & playable), neighbours, fines.get(tile, 0), -face.number

    return min(sorted(set(position.rack)), key=worth)
