"""House rules in words, and the values that buttons offer for them."""

from bot.core.rules.games import ClassicOptions, Options101
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import Translator

POINTS_OFFERED = (6, 10, 20, 30)
HANDS_OFFERED = (3, 5)
HANDS_OF_101 = (1, 3, 5, 7, 11)


def phrases(words: Translator, rules: HouseRules, *, clock: bool = True) -> tuple[str, ...]:
    """Typed back, they ask for the same rules."""
    options = rules.options
    length, scoring = (
        _of_101(words, options) if isinstance(options, Options101) else _of_classic(words, options)
    )
    said = (
        *length,
        options.partners and words("rule-partners"),
        clock and (words("rule-clock", seconds=rules.clock) if rules.clock else words("rule-no-clock")),
        *scoring,
        words(f"rule-level-{rules.level}"),
        not rules.hints and words("rule-no-hints"),
    )
    return tuple(phrase for phrase in said if isinstance(phrase, str))


def _of_101(words: Translator, options: Options101) -> tuple[list[object], list[object]]:
    hands = words("rule-hands", hands=options.hands) if options.hands > 1 else words("rule-single")
    return [words("rule-game-101"), hands], [options.rising and words("rule-rising")]


def _of_classic(words: Translator, options: ClassicOptions) -> tuple[list[object], list[object]]:
    """The match's length, and how it is scored."""
    whole_hand = options.coloured and options.coloured_hand
    return [
        options.hands and words("rule-hands", hands=options.hands),
        words("rule-points", points=options.points) if options.points else words("rule-single"),
    ], [
        words("rule-showing" if options.showing else "rule-no-showing"),
        words("rule-whole-hand")
        if whole_hand
        else options.showing and options.coloured and words("rule-coloured"),
        options.stacked and words("rule-stacked"),
        options.points and not options.play_off and words("rule-no-play-off"),
    ]
