"""Computer players of 101: a seat's view in, a move out."""

from bot.core.computer.okey101.greedy import Advice, Reason, advise, choose

__all__ = ["Advice", "Reason", "advise", "choose"]
