"""Computer players: a seat's view in, a move out (docs/computer-players.md)."""

from bot.core.computer.classic.advice import Advice, advise
from bot.core.computer.classic.players import choose
from bot.core.computer.levels import Level
from bot.core.rules.classic.view import SeatView
from bot.core.rules.game import Move

__all__ = ["Advice", "Level", "advise", "choose", "simple_move"]


def simple_move(view: SeatView) -> Move:
    """Quick enough for the event loop, for when no worker answers."""
    return choose(view, Level.EASY)
