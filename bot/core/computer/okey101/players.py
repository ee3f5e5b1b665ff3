"""The three levels."""

from bot.core.computer.levels import Level
from bot.core.computer.okey101 import greedy
from bot.core.computer.okey101.planner import Planner
from bot.core.rules.okey101.moves import Move
from bot.core.rules.okey101.view import SeatView

PLANNERS = {
    Level.NORMAL: Planner(foresees=1, looks_ahead=False, defends=False, waits=False),
    Level.HARD: Planner(foresees=4, looks_ahead=True, defends=True, waits=True),
}


def choose(view: SeatView, level: Level) -> Move:
    """A legal move for the mover, from wherever the turn stands. Asked again and again, it ends the turn."""
    return greedy.choose(view) if level is Level.EASY else PLANNERS[level].move(view)
