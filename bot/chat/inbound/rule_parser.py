"""Reading house rules as people type them, in either language.

A line is words (`rule_words`), and a reading parts them into phrases that each set one rule. Every reading
is listed. Of those that follow the punctuation best, the ones that make possible rules remain, and of those
the ones in the most usual word order. One is the answer; two are a question.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from bot.chat.inbound.rule_words import Kind, Sense, Value, Word, words_in
from bot.chat.inbound.typed import Misread
from bot.core.computer import Level
from bot.core.rules.catalogue import (
    CLOCK,
    COLOURED,
    HANDS,
    LEVEL,
    PARTNERS,
    POINTS,
    RISING,
    SEATS,
    SINGLE,
    STACKED,
    WHOLE_HAND,
    Rule,
)
from bot.core.rules.game import GameName
from bot.core.tables.house_rules import HouseRules
from bot.people.translator import Translator

LONGEST_PHRASE = 3
MOST_READINGS = 200


class Phrase(NamedTuple):
    rule: Rule
    value: Value
    typed: str = ""
    unusual: int = 0
    """1 for an order that gives way to the usual one: "2 seats 4" is not 2 points and "seats 4"."""
    strained: int = 0
    """How often it goes against the punctuation, or puts a unit before its number."""
    unnamed: bool = False
    """A number by itself, which is taken for the starting points."""


Reading = tuple[Phrase, ...]


class Ambiguous(Misread):
    def __init__(self, first: Reading, second: Reading) -> None:
        super().__init__("misread-ambiguous")
        self._readings = {"first": first, "second": second}

    def values(self, words: Translator) -> dict[str, str]:
        """Each reading as a line that has no other."""
        return {
            name: ", ".join(dict.fromkeys(_spelt(words, phrase) for phrase in reading))
            for name, reading in self._readings.items()
        }


def read_rules(
    text: str, rules: HouseRules, others: Sequence[HouseRules] = (), *, beside_a_time: bool = False
) -> HouseRules:
    """`rules` with the changes that `text` asks for: "10 eşli", "3 kişi 30 sn zor", "points=6 hints=off".

    A line that names another game, or a rule that only another game has, starts from the first of `others`
    that is for that game, or else from its usual rules. A number `beside_a_time` must have its name, since it
    may be a piece of that time.
    Raises `Misread`, naming the cause, unless the line has exactly one meaning.
    """
    readings = _readings(words_in(text))
    least_strain = min(map(_strain, readings))
    possible: dict[HouseRules, Reading] = {}
    objections = []
    for reading in sorted(readings, key=_oddness):
        if _strain(reading) == least_strain:
            try:
                asked = _asked(reading)
                game = _game(reading) or rules.options.game
                before = rules.for_game(game, (*others, HouseRules().for_game(game)))
                possible.setdefault(before.changed(_for_game(asked, game)), reading)
            except Misread as objection:
                objections.append(objection)
    if not possible:
        raise objections[0]
    (meant, best), *rest = possible.items()
    if rest and _oddness(rest[0][1]) == _oddness(best):
        raise Ambiguous(best, rest[0][1])
    if beside_a_time and (unnamed := [phrase.typed for phrase in best if phrase.unnamed]):
        raise Misread("night-ask-number", unnamed[0])
    return meant


def _strain(reading: Reading) -> int:
    return sum(phrase.strained for phrase in reading)


def _oddness(reading: Reading) -> int:
    return sum(phrase.unusual for phrase in reading)


def _readings(words: Sequence[Word]) -> list[Reading]:
    """Every way to part all the words into phrases."""
    up_to: list[list[Reading]] = [[()], *([] for _ in words)]
    for start, readings in enumerate(up_to[:-1]):
        if len(readings) > MOST_READINGS:
            raise Misread("misread-tangled")
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
            for phrase in _phrases(words[start:end], words[end].gap if end < len(words) else ""):
                up_to[end] += [(*reading, phrase) for reading in readings]
    if not up_to[-1]:
        raise _stranded(words[max(at for at, readings in enumerate(up_to) if readings)])
    return up_to[-1]


def _phrases(words: Sequence[Word], gap_after: str) -> Iterator[Phrase]:
    """All that these words can say together."""
    if "=" in gap_after:
        return
    inside = [word.gap for word in words[1:]]
    cut_off = ":" in gap_after and any(sense.kind is Kind.NAME for sense in words[-1].senses)
    strain = sum("," in gap or ";" in gap for gap in inside) + cut_off
    tied = any("=" in gap or ":" in gap for gap in inside)
    typed = " ".join(dict.fromkeys(word.typed for word in words))
    for senses in product(*(word.senses for word in words)):
        if phrase := _phrase(senses, said_no=Sense(Kind.NO) in words[-1].senses):
            unusual, strained = (0, 0) if tied else (phrase.unusual, phrase.strained)
            yield phrase._replace(typed=typed, unusual=unusual, strained=strain + strained)


def _phrase(senses: tuple[Sense, ...], *, said_no: bool) -> Phrase | None:
    """The grammar. A number comes before its name, but after "clock"; "no" comes before its name."""
    rules = {sense.rule for sense in senses if sense.rule}
    if len(rules) > 1:
        return None
    rule = rules.pop() if rules else POINTS
    values: list[Any] = [sense.value for sense in senses]
    match [sense.kind for sense in senses]:
        case [Kind.NUMBER]:
            return Phrase(rule, values[0], unnamed=True)
        case [Kind.SETTING]:
            return Phrase(rule, values[0])
        case [Kind.NUMBER, Kind.NAME] if rule.numbers:
            return Phrase(rule, values[0], unusual=rule is CLOCK)
        case [Kind.NAME, Kind.NUMBER] if rule.numbers:
            return Phrase(rule, values[1], unusual=rule is not CLOCK)
        case [Kind.NUMBER, Kind.UNIT] | [Kind.NAME, Kind.NUMBER, Kind.UNIT]:
            return Phrase(rule, values[-2] * values[-1])
        case [Kind.NUMBER, Kind.UNIT, Kind.NAME]:
            return Phrase(rule, values[0] * values[1])
        case [Kind.UNIT, Kind.NUMBER]:
            return Phrase(rule, values[0] * values[1], strained=1)
        case [Kind.NAME] if rule.is_switch:
            return Phrase(rule, True)
        case [Kind.NAME | Kind.UNIT, Kind.SWITCH] if rule.is_switch if values[1] else rule.can_be_off:
            return Phrase(rule, values[1], unusual=said_no)
        case [Kind.NO, Kind.NAME] if rule.can_be_off:
            return Phrase(rule, False)
        case [Kind.NAME, Kind.SETTING] if not rule.is_switch:
            return Phrase(rule, values[1])
        case [Kind.SETTING, Kind.NAME] if rule is LEVEL:
            return Phrase(rule, values[0])
    return None


def _stranded(word: Word) -> Misread:
    """Why no phrase starts with this word."""
    named = [sense.rule for sense in word.senses if sense.rule and sense.kind is not Kind.SETTING]
    if not named:
        return Misread("misread-stray", word.typed)
    return Misread("misread-switch" if named[0].is_switch else f"misread-{named[0].key}", word.typed)


def _asked(reading: Reading) -> dict[Rule, Value]:
    phrases: dict[Rule, Phrase] = {}
    for phrase in reading:
        if phrase.rule.numbers and phrase.value is not False and phrase.value not in phrase.rule.numbers:
            raise Misread(f"misread-{phrase.rule.key}")
        if (earlier := phrases.setdefault(phrase.rule, phrase)).value != phrase.value:
            raise Misread("misread-twice", f"{earlier.typed} / {phrase.typed}")
    return {rule: int(value) if rule.numbers else value for rule, value, *_ in phrases.values()}


def _game(reading: Reading) -> GameName | None:
    """The one that the line names, or that alone has one of its rules."""
    particular = {
        rule.games[0]: typed for rule, _, typed, *_ in reading if len(rule.games) == 1 and rule is not STACKED
    }
    named = next((phrase.value for phrase in reading if isinstance(phrase.value, GameName)), None)
    game = named or next(iter(particular), None)
    for other, typed in particular.items():
        if other is not game:
            raise Misread(f"misread-only-{other}", typed)
    # Unlike `katlamalı`, and Discord's `stacked=on`, the English word alone is classic's.
    stacked = any(phrase.typed.casefold() == STACKED.english for phrase in reading)
    return game or (GameName.CLASSIC if stacked else None)


def _for_game(asked: Mapping[Rule, Value], game: GameName) -> dict[Rule, Value]:
    """What is asked, as rules of this game. Raises `Misread` if two of them contradict each other."""
    asked = dict(asked)
    if game is GameName.OKEY101 and STACKED in asked:
        rising = asked.pop(STACKED)
        if asked.setdefault(RISING, rising) != rising:
            raise Misread("misread-twice", f"{STACKED.key} / {RISING.key}")
    hands = asked.get(HANDS, 1 if asked.get(SINGLE) else None)
    if (asked.get(SINGLE) and hands != 1) or (hands == 1 and POINTS in asked):
        raise Misread("misread-single")
    if asked.get(WHOLE_HAND) and asked.get(COLOURED) is False:
        raise Misread("misread-coloured")
    if asked.get(PARTNERS) and asked.get(SEATS, 4) != 4:
        raise Misread("misread-partners")
    return asked


def _spelt(words: Translator, phrase: Phrase) -> str:
    name = phrase.rule.name_in(words.language)
    match phrase.value:
        case bool(on):
            return name if on else words("setting-off", name=name)
        case Level() as level:
            return words(f"rule-level-{level}")
        case GameName() as game:
            return words(f"rule-game-{game}")
        case number:
            return f"{name} {number}" if phrase.rule is CLOCK else f"{number} {name}"
