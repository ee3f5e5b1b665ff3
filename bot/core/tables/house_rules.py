"""What the host chooses before the deal."""

from dataclasses import dataclass, field

from bot.core.computer.levels import Level
from bot.core.rules.games import AnyOptions, ClassicOptions

CLOCKS = (30, 60, 120, None)


@dataclass(frozen=True, slots=True)
class HouseRules:
    options: AnyOptions = field(default_factory=ClassicOptions)
    clock: int | None = 60
    level: Level = Level.NORMAL
    hints: bool = True
