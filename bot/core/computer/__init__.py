"""Computer players: a seat's view in, a move out (docs/computer-players.md)."""

from typing import Any

from bot.core.computer import okey101
from bot.core.computer.classic import advice as classic_advice
from bot.core.computer.classic import judge as classic_judge
from bot.core.computer.classic import players as classic_players
from bot.core.computer.levels import LEVELS, Level
from bot.core.computer.okey101 import judge as judge101
from bot.core.computer.weighed import Weighed
from bot.core.rules.classic.view import SeatView as ClassicView
from bot.core.rules.game import Move, SeatView
from bot.core.rules.okey101.view import SeatView as View101

__all__ = ["LEVELS", "AnyAdvice", "Level", "Weighed", "advise", "choose", "evaluate", "simple_move"]

AnyAdvice = classic_advice.Advice | okey101.Advice


def choose(view: SeatView, level: Level) -> Move:
    """A legal move for the seat that is to move. Asked again and again, it ends the turn."""
    if isinstance(view, View101):
        return okey101.choose(view, level)
    return classic_players.choose(_classic(view), level)


def evaluate(view: SeatView, played: tuple[Any, ...] = ()) -> list[Weighed[Any]]:
    """What the mover may do, best first. The first is what hard plays, and so what the hint says.

    In 101, once a tile has been drawn or taken, these are whole turns. The rules allow too many to list,
    so they are those that hard considers, and `played`.
    """
    if isinstance(view, View101):
        return judge101.evaluate(view, played)
    return classic_judge.evaluate(_classic(view), played)


def advise(view: SeatView) -> AnyAdvice:
    return okey101.advise(view) if isinstance(view, View101) else classic_advice.advise(_classic(view))


def simple_move(view: SeatView) -> Move:
    """Quick enough for the event loop, for when no worker answers."""
    return choose(view, Level.EASY)


def _classic(view: SeatView) -> ClassicView:
    assert isinstance(view, ClassicView)
    return view
