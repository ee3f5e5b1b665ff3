"""What a turn's table moves are worth in fines: those that rivals pay, less those that they put at risk."""

from bot.core.computer.okey101 import room
from bot.core.computer.okey101.situation import Situation
from bot.core.rules.okey101.groups import Group, Kind
from bot.core.rules.okey101.moves import PENALTY
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Position

_USED_BY_A_RIVAL = 0.3
"""A rough chance that one given unseen tile reaches a rival who has opened, before the hand ends."""


def collected(situation: Situation, position: Position, plan: Plan) -> float:
    """To this seat's margin."""
    return sum(situation.weights[fine.seat] * fine.points for fine in position.fines(*plan) if fine)


def at_risk(situation: Situation, position: Position) -> float:
    """The fines that this seat can expect for its okeys on the table."""
    own = (position.groups[at] for at, seat in position.laid_okeys if seat == position.seat)
    return PENALTY * sum(_chance_taken(situation, group) for group in own) if situation.table.stock else 0.0


def _chance_taken(situation: Situation, group: Group) -> float:
    def any_of(faces: tuple[int, ...]) -> float:
        return 1 - (1 - _USED_BY_A_RIVAL) ** sum(situation.unseen // face & 3 for face in set(faces))

    indicator = situation.table.indicator
    if group.kind is Kind.SET and len(group.tiles) == 3:
        # It takes one tile to make the set four, and another to free the okey.
        first, second, *_ = room.lines_on(group, indicator)
        return any_of((first,)) * any_of((second,))
    return any_of(room.swaps_on(group, indicator))
