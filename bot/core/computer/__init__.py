"""Computer players: a seat's view in, a move out (docs/computer-players.md)."""

from bot.core.computer.classic.advice import Advice, advise
from bot.core.computer.classic.players import choose
from bot.core.computer.levels import Level

__all__ = ["Advice", "Level", "advise", "choose"]
