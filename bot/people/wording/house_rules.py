"""House rules in words."""

from collections.abc import Iterator

from bot.core.rules.catalogue import (
    CLOCK,
    COLOURED,
    INDICATOR,
    LEVEL,
    PLAY_OFF,
    SINGLE,
    WHOLE_HAND,
    Rule,
    rules_of,
)
from bot.core.rules.games import AnyOptions, ClassicOptions
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import Translator


def phrases(words: Translator, rules: HouseRules, *, clock: bool = True) -> tuple[str, ...]:
    """A table's summary. Typed back, the phrases ask for the same rules."""
    said = list(_length(words, rules.options))
    for rule in rules_of(rules.options.game):
        if rule is CLOCK and clock:
            said.append(words("rule-clock", seconds=rules.clock) if rules.clock else words("rule-no-clock"))
        elif rule is LEVEL:
            said.append(words(f"rule-level-{rules.level}"))
        elif rule.is_switch and _matters(rule, rules) and (on := rules.is_on(rule)) in rule.worth_saying:
            said.append(words(f"rule-{rule.key}" if on else f"rule-no-{rule.key}"))
    return tuple(said)


def _length(words: Translator, options: AnyOptions) -> Iterator[str]:
    if not isinstance(options, ClassicOptions):
        yield words("rule-game-101")
        yield words("rule-hands", hands=options.hands) if options.hands > 1 else words("rule-single")
        return
    if options.hands:
        yield words("rule-hands", hands=options.hands)
    yield words("rule-points", points=options.points) if options.points else words("rule-single")


def _matters(switch: Rule, rules: HouseRules) -> bool:
    """False for a switch that has no effect here, or that another phrase already speaks for."""
    if switch is COLOURED:
        return rules.is_on(INDICATOR) and not rules.is_on(WHOLE_HAND)
    if switch is PLAY_OFF:
        return isinstance(rules.options, ClassicOptions) and rules.options.points is not None
    return switch is not SINGLE
