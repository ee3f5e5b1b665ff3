"""Reading house rules as people type them, in either language."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.chat.inbound.typed import Misread, _meanings, fold
from bot.chat.menu import HOUSE_RULES
from bot.core.computer import Level
from bot.core.rules.classic.options import POINTS_RANGE, SEATS_RANGE
from bot.core.tables.house_rules import CLOCKS, HouseRules

_NAMES = {fold(word): rule.name for rule in HOUSE_RULES for word in (rule.name, rule.turkish)} | _meanings(
    points="point pts puanlik puanli sayi",
    partners="partner teams es",
    seats="seat players player kisilik oyuncu",
    clock="s sn sec secs second seconds saniye saniyelik time timer",
    hints="hint ipuclu ipuclari",
    indicator="showing gostergeli",
    coloured="colored",
    stacked="katlama",
)
_PHRASES = {
    r"\b(tek|1|bir) el\b|\b(single|one|1) hand\b": "single",
    r"\bno[ -]?(\w{4,})": r"\1=off",
    r"\b(sure|gosterge|renk|ipucu|katlama|es)s[iu]z\b": r"\1=off",
    r"\brenk=": "renkli=",
    r"\btekli\b": "partners=off",
}
_SWITCH = _meanings(on="on yes true acik evet var", off="off no none false kapali hayir yok")
_LEVELS = _meanings(easy="easy kolay", normal="normal orta", hard="hard zor")
_NUMBERED = ("points", "seats", "clock")


def read_rules(text: str, rules: HouseRules) -> HouseRules:
    """`rules` with the changes that `text` asks for: "10 eşli", "3 kişi 30 sn zor", "points=6 hints=off"."""
    asked: dict[str, str] = {}
    for name, value in _settings(text):
        if asked.setdefault(name, value) != value:
            raise Misread("misread-twice", f"{asked[name]}, {value}")
    if asked.get("single") == "on" and "points" in asked:
        raise Misread("misread-single")

    options: dict[str, Any] = {}
    for name, value in asked.items():
        match name:
            case "points":
                options["points"] = _number(name, value, POINTS_RANGE)
            case "seats":
                options["seats"] = _number(name, value, SEATS_RANGE)
            case "clock":
                rules = replace(rules, clock=None if value == "off" else _number(name, value, CLOCKS))
            case "level":
                if value not in _LEVELS:
                    raise Misread("misread-word", value)
                rules = replace(rules, level=Level(_LEVELS[value]))
            case _ if value not in ("on", "off"):
                raise Misread("misread-word", value)
            case "single":
                options.setdefault("points", None if value == "on" else rules.options.points or 20)
            case "hints":
                rules = replace(rules, hints=value == "on")
            case _:
                options["showing" if name == "indicator" else name] = value == "on"

    # What was asked for now outweighs what was remembered.
    if options.get("partners") and options.setdefault("seats", 4) != 4:
        raise Misread("misread-partners")
    if options.get("seats", 4) != 4:
        options["partners"] = False
    return replace(rules, options=replace(rules.options, **options))


def _settings(text: str) -> Iterator[tuple[str, str]]:
    """Pair each name with its value, which may stand before or after it. A lone number is the points."""
    text = fold(text)
    for phrase, meaning in _PHRASES.items():
        text = re.sub(phrase, meaning, text)
    words = re.findall(r"(?<!\w)-\d+|\d+(?:\.\d+)?|[^\W\d_]+|[^\w\s,;:=.+-]", text)
    while words:
        word = words.pop(0)
        name, following = _NAMES.get(word), words[0] if words else ""
        if word[-1].isdigit():
            # In "10 süre 30" the name has a number of its own; in "10 puan 30 sn" it has not.
            yield _NAMES[words.pop(0)] if _is_unit(words) else "points", word
        elif word in _LEVELS:
            yield "level", _LEVELS[word]
        elif name is None:
            raise Misread("misread-word", word)
        elif following in _SWITCH:
            yield name, _SWITCH[words.pop(0)]
        elif name in _NUMBERED:
            yield name, words.pop(0) if words else ""
        elif name != "level":
            yield name, "on"


def _is_unit(words: list[str]) -> bool:
    """Whether the first word names the number before it: names and numbers alternate to end on a name."""
    for at, word in enumerate(words):
        if at % 2 == 0 and _NAMES.get(word) not in _NUMBERED:
            return False
        if at % 2 == 1 and not (word.isdigit() or word in _SWITCH):
            return True
    return len(words) % 2 == 1


def _number(name: str, value: str, allowed: range | tuple[int | None, ...]) -> int:
    if not value.isdecimal() or int(value) not in allowed:
        raise Misread(f"misread-{name}", value)
    return int(value)
