"""A record's `options:` line, to and from a game's options."""

import re
from dataclasses import replace
from typing import Any

from bot.core.rules.catalogue import Rule, rules_of
from bot.core.rules.game import GameName
from bot.core.rules.games import DEFAULTS, AnyOptions
from bot.core.rules.notation import NotationError, quoted


def write_options(options: AnyOptions) -> str:
    usual = DEFAULTS[options.game]
    return ", ".join(
        word for word, rule in _by_word(options.game).items() if rule.is_on(options) != rule.is_on(usual)
    )


def read_options(text: str, game: GameName, seats: int) -> AnyOptions:
    """`text` is in lower case. Raises `NotationError`."""
    known, usual = _by_word(game), DEFAULTS[game]
    changes: dict[str, Any] = {}
    for word in filter(None, map(str.strip, re.sub(r"[-_]", " ", text).split(","))):
        if word not in known:
            raise NotationError(f"unknown option {quoted(word)}: {game} has {', '.join(known)}")
        changes[known[word].attribute] = not known[word].is_on(usual)
    if "partners" in changes and seats != 4:
        raise NotationError(f"partners needs four racks, not {seats}")
    options = replace(usual, seats=seats, **changes)
    for word, rule in known.items():
        if rule.needs and changes.get(rule.attribute) and not rule.is_on(options):
            raise NotationError(f"'{rule.needs.in_records}' and '{word}' contradict each other")
    return options


def _by_word(game: GameName) -> dict[str, Rule]:
    return {rule.in_records: rule for rule in rules_of(game) if rule.in_records}
