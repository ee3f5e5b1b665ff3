"""What the host chooses before the deal."""

from dataclasses import dataclass, field, replace

from bot.core.computer.levels import Level
from bot.core.rules.game import GameName
from bot.core.rules.games import DEFAULTS, AnyOptions, ClassicOptions

CLOCKS = (30, 60, 120, None)


@dataclass(frozen=True, slots=True)
class HouseRules:
    options: AnyOptions = field(default_factory=ClassicOptions)
    clock: int | None = 60
    level: Level = Level.NORMAL
    hints: bool = True

    def for_game(self, game: GameName) -> "HouseRules":
        """The same seats, sides and pace, with that game's usual rules."""
        if game is self.options.game:
            return self
        options = replace(DEFAULTS[game], seats=self.options.seats, partners=self.options.partners)
        return replace(self, options=options)
