"""What the host chooses before the deal."""

from dataclasses import dataclass, field

from bot.core.computer.levels import Level
from bot.core.rules.classic.options import Options

CLOCKS = (30, 60, 120, None)


@dataclass(frozen=True, slots=True)
class HouseRules:
    options: Options = field(default_factory=Options)
    clock: int | None = 60
    level: Level = Level.NORMAL
    hints: bool = True
