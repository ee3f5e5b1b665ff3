"""The house rules that a host can choose on the page. Each choice names its value, so twice is once."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot.core.computer import LEVELS
from bot.core.rules.catalogue import CLOCKS
from bot.core.rules.classic.options import SEATS_RANGE
from bot.core.rules.game import GameName, Refused
from bot.core.rules.games import ClassicOptions, Options101
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.people.wording.house_rules import HANDS_OF_101, HANDS_OFFERED, POINTS_OFFERED
from bot.web.blocks import button, key, panel, row
from bot.web.wire import Json


class Choice(NamedTuple):
    value: str
    label: str
    rules: HouseRules
    """With it chosen."""


Settings = dict[str, list[Choice]]


def settings(words: Translator, rules: HouseRules) -> Json:
    def choose(name: str, choice: Choice) -> Json:
        send = {"do": "rule", "name": name, "value": choice.value}
        return button(f"{name}={choice.value}", choice.label, send, "chosen" if choice.rules == rules else "")

    rows = [
        row(*(choose(name, choice) for choice in choices), label=words(f"web-setting-{name}"))
        for name, choices in _offered(words, rules).items()
        if len(choices) > 1
    ]
    return panel("settings", words("settings-title"), rows, key(words, "done", {"do": "ping"}, "primary"))


def chosen(words: Translator, name: str, value: str, rules: HouseRules) -> HouseRules:
    for choice in _offered(words, rules).get(name, ()):
        if choice.value == value:
            return choice.rules
    raise Refused(Denied.STALE)


def _offered(words: Translator, rules: HouseRules) -> Settings:
    options = rules.options
    own = _of_101(words, rules) if isinstance(options, Options101) else _of_classic(words, rules, options)
    return {
        "game": [Choice(game, words(f"game-{game}"), rules.for_game(game)) for game in GameName],
        "length": own.pop("length"),
        "seats": [
            Choice(
                str(seats), str(seats), _with(rules, seats=seats, partners=options.partners and seats == 4)
            )
            for seats in SEATS_RANGE
        ],
        "partners": _switch(words, _with(rules, partners=False), _with(rules, partners=True, seats=4)),
        **own,
        "clock": [
            Choice(str(clock or "off"), words(f"choice-clock-{clock or 'off'}"), replace(rules, clock=clock))
            for clock in CLOCKS
        ],
        "level": [
            Choice(level, words(f"choice-level-{level}"), replace(rules, level=level))
            for level in LEVELS[options.game]
        ],
        "hints": _switch(words, replace(rules, hints=False), replace(rules, hints=True)),
    }


def _of_101(words: Translator, rules: HouseRules) -> Settings:
    return {
        "length": [_hands(words, hands, _with(rules, hands=hands)) for hands in HANDS_OF_101],
        "rising": _option(words, rules, "rising"),
    }


def _of_classic(words: Translator, rules: HouseRules, options: ClassicOptions) -> Settings:
    start = options.points or ClassicOptions().points
    colourings = ("no-coloured", False, False), ("coloured", True, False), ("wholehand", True, True)
    return {
        "length": [
            *(
                Choice(
                    f"{points}-points",
                    words("rule-points", points=points),
                    _with(rules, points=points, hands=None),
                )
                for points in POINTS_OFFERED
            ),
            _hands(words, 1, _with(rules, points=None, hands=None)),
            *(_hands(words, hands, _with(rules, points=start, hands=hands)) for hands in HANDS_OFFERED),
        ],
        "indicator": _option(words, rules, "showing"),
        "coloured": [
            Choice(name, words(f"key-{name}"), _with(rules, coloured=coloured, coloured_hand=whole))
            for name, coloured, whole in colourings
        ],
        "stacked": _option(words, rules, "stacked"),
        "playoff": _option(words, rules, "play_off"),
    }


def _hands(words: Translator, hands: int, rules: HouseRules) -> Choice:
    return Choice(f"{hands}-hands", words("hands-played", count=hands), rules)


def _option(words: Translator, rules: HouseRules, name: str) -> list[Choice]:
    return _switch(words, _with(rules, **{name: False}), _with(rules, **{name: True}))


def _switch(words: Translator, off: HouseRules, on: HouseRules) -> list[Choice]:
    return [Choice("off", words("web-off"), off), Choice("on", words("web-on"), on)]


def _with(rules: HouseRules, **options: Any) -> HouseRules:
    return replace(rules, options=replace(rules.options, **options))
