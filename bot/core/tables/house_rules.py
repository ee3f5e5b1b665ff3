"""What the host chooses before the deal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.core.computer.levels import Level
from bot.core.rules.catalogue import GAME, HANDS, PARTNERS, POINTS, RULES, SEATS, SINGLE, Rule
from bot.core.rules.game import GameName
from bot.core.rules.games import DEFAULTS, AnyOptions, ClassicOptions, Options101

_NOT_FIELDS = (GAME, POINTS, HANDS, SINGLE)
"""The game is changed by `for_game`, and the other three settle the match's length between them."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    options: AnyOptions = field(default_factory=ClassicOptions)
    clock: int | None = 60
    level: Level = Level.NORMAL
    hints: bool = True

    def for_game(self, game: GameName, known: Iterable["HouseRules"] = ()) -> "HouseRules":
        """The first of `known` for that game, or else these seats, sides and pace with its usual rules."""
        options = replace(DEFAULTS[game], seats=self.options.seats, partners=self.options.partners)
        candidates = (self, *known, replace(self, options=options))
        return next(rules for rules in candidates if rules.options.game is game)

    def is_on(self, switch: Rule) -> bool:
        return switch.is_on(self if hasattr(self, switch.attribute) else self.options)

    def changed(self, asked: Mapping[Rule, Any]) -> "HouseRules":
        """With these values for rules of the same game. An old rule that contradicts them gives way."""
        fields = {rule.attribute: value for rule, value in asked.items() if rule not in _NOT_FIELDS}
        if asked.get(PARTNERS):
            fields["seats"] = 4
        elif asked.get(SEATS, 4) != 4:
            fields["partners"] = False
        for rule in RULES:
            if rule.needs and asked.get(rule):
                fields[rule.needs.attribute] = True
            elif rule.needs in asked:
                fields[rule.attribute] = False
        clock, level, hints = (fields.pop(name, getattr(self, name)) for name in ("clock", "level", "hints"))
        options = replace(self.options, **fields, **_length(self.options, asked))
        return HouseRules(options, clock or None, Level(level), hints)


def _length(options: AnyOptions, asked: Mapping[Rule, Any]) -> dict[str, Any]:
    if not asked.keys() & {POINTS, HANDS, SINGLE}:
        return {}
    hands = 1 if asked.get(SINGLE) else asked.get(HANDS)
    if isinstance(options, Options101):
        return {"hands": hands or (options.hands if options.hands > 1 else Options101().hands)}
    if hands == 1:
        return {"points": None, "hands": None}
    return {"points": asked.get(POINTS) or options.points or ClassicOptions().points, "hands": hands}
