"""The games that there are."""

from bot.core.rules.classic import match as classic
from bot.core.rules.classic.options import Options as ClassicOptions
from bot.core.rules.game import Game

__all__ = ["AnyOptions", "ClassicOptions", "begin"]

AnyOptions = ClassicOptions


def begin(options: AnyOptions, secret: bytes, starter: int) -> Game:
    return classic.Match.begin(options, secret, starter)
