"""Computer players of 101: a seat's view in, a move out."""

from bot.core.computer.okey101.advice import Advice, Reason, advise
from bot.core.computer.okey101.players import choose

__all__ = ["Advice", "Reason", "advise", "choose"]
