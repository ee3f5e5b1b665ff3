"""Computer players: a seat's view in, a move out (docs/computer-players.md)."""

from bot.core.computer.players import Advice, Level, advise, choose

__all__ = ["Advice", "Level", "advise", "choose"]
