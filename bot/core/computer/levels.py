"""How well computers play."""

from enum import StrEnum

from bot.core.rules.game import GameName


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


LEVELS = {GameName.CLASSIC: tuple(Level), GameName.OKEY101: (Level.EASY,)}
"""Those that each game has, and that its tables may choose."""
