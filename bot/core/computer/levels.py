"""How well computers play."""

from enum import StrEnum

from bot.core.rules.game import GameName


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


LEVELS = dict.fromkeys(GameName, tuple(Level))
"""Those that each game has, and that its tables may choose."""

_MOST_WAITING = {Level.HARD: 10, Level.NORMAL: 30}
"""Moves. So many of either take the worker about a tenth of a second."""


def affordable(level: Level, waiting: int) -> Level:
    """`level`, or a quicker one while so many other moves wait to be thought about."""
    if waiting > _MOST_WAITING[Level.NORMAL]:
        return Level.EASY
    return Level.NORMAL if level is Level.HARD and waiting > _MOST_WAITING[level] else level
