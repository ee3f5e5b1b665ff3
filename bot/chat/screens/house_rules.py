"""House rules in words, and the buttons that change them."""

from bot.chat.buttons import Key, Row, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.text import Text, bold, lines
from bot.core.computer import Level
from bot.core.tables.house_rules import CLOCKS, HouseRules
from bot.people.translator import Translator

POINTS_OFFERED = (6, 10, 20, 30)


def phrases(words: Translator, rules: HouseRules, *, clock: bool = True) -> tuple[str, ...]:
    options = rules.options
    said = (
        words("rule-points", points=options.points) if options.points else words("rule-single"),
        options.partners and words("rule-partners"),
        clock and (words("rule-clock", seconds=rules.clock) if rules.clock else words("rule-no-clock")),
        words("rule-showing" if options.showing else "rule-no-showing"),
        options.showing and options.coloured and words("rule-coloured"),
        options.stacked and words("rule-stacked"),
        words(f"rule-level-{rules.level}"),
        not rules.hints and words("rule-no-hints"),
    )
    return tuple(phrase for phrase in said if phrase)


def explanation(words: Translator, rules: HouseRules, *, clock: bool = True) -> Text:
    summary = " · ".join(phrases(words, rules, clock=clock))
    return lines(bold(words("settings-title")), summary, "", words("settings-legend"))


def keys(words: Translator, rules: HouseRules, done: Key | None, *, clock: bool = True) -> list[Row]:
    """Each key names the value that it sets, so a doubled tap sets it twice instead of undoing it."""
    options = rules.options

    def choice(label: str, setting: str, chosen: bool) -> Key:
        return Key("✓ " * chosen + label, Verb.SET_RULE, setting, Tone.PRIMARY if chosen else Tone.PLAIN)

    def switch(name: str, on: bool) -> Key:
        return choice(words(f"key-{name}"), f"{name}={'off' if on else 'on'}", on)

    return [
        [choice(str(points), f"points={points}", points == options.points) for points in POINTS_OFFERED]
        + [choice(words("key-single"), "single=on", options.points is None)],
        [
            choice(
                words(f"choice-clock-{seconds or 'off'}"), f"clock={seconds or 'off'}", seconds == rules.clock
            )
            for seconds in CLOCKS
            if clock
        ],
        [choice(f"{seats} 👤", f"seats={seats}", seats == options.seats) for seats in (2, 3, 4)]
        + [switch("partners", options.partners)],
        [choice(words(f"choice-level-{level}"), f"level={level}", level is rules.level) for level in Level]
        + [switch("hints", rules.hints)],
        [
            switch("indicator", options.showing),
            switch("coloured", options.coloured),
            switch("stacked", options.stacked),
            done,
        ],
    ]


def remembered(words: Translator, rules: HouseRules, *, solo: bool) -> Screen:
    """A chat's rules for its next table."""
    text = lines(explanation(words, rules, clock=not solo), "", words("settings-next"))
    return Screen(text, None, keyboard(*keys(words, rules, None, clock=not solo)))
