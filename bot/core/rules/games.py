"""The games that there are."""

from bot.core.rules.classic import match as classic
from bot.core.rules.classic.moves import Move as ClassicMove
from bot.core.rules.classic.options import Options as ClassicOptions
from bot.core.rules.game import Game, GameName
from bot.core.rules.okey101 import match as okey101
from bot.core.rules.okey101.moves import Move as Move101
from bot.core.rules.okey101.options import Options as Options101

__all__ = ["DEFAULTS", "AnyMove", "AnyOptions", "ClassicOptions", "Options101", "begin"]

AnyMove = ClassicMove | Move101
AnyOptions = ClassicOptions | Options101

DEFAULTS: dict[GameName, AnyOptions] = {GameName.CLASSIC: ClassicOptions(), GameName.OKEY101: Options101()}


def begin(options: AnyOptions, secret: bytes, starter: int) -> Game:
    if isinstance(options, Options101):
        return okey101.Match.begin(options, secret, starter)
    return classic.Match.begin(options, secret, starter)
