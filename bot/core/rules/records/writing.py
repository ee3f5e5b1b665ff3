"""A finished hand into a record."""

from collections.abc import Sequence

from bot.core.rules.classic.match import Match as ClassicMatch
from bot.core.rules.deal import deal, proof
from bot.core.rules.game import Game
from bot.core.rules.notation import write_tiles
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.records import classic, okey101
from bot.core.rules.records.options import write_options
from bot.core.rules.records.reading import CUT_SHORT, plain_name
from bot.core.rules.records.standing import write_standing


def write_record(match: Game, names: Sequence[str] | None = None) -> str:
    """The match's present hand, with `names` by seat. It shows every tile, so the hand must be over."""
    if not isinstance(match, ClassicMatch | Match101) or not match.hand_over:
        raise ValueError("only a hand that is over has a record")
    game = match.options.game
    dealing = match.hand.secret, match.options.seats, match.hand.starter, game
    tiles = deal(*dealing)
    moves = classic.move_lines(match, tiles) if isinstance(match, ClassicMatch) else okey101.move_lines(match)
    end = [CUT_SHORT] if match.hand.outcome and match.hand.outcome.ending == "cut-short" else []
    headers = {
        "game": game,
        "options": write_options(match.options),
        "players": ", ".join(map(plain_name, names or ())),
        **write_standing(match),
        "secret": proof(*dealing),
        "indicator": tiles.indicator.name,
        **{f"rack {seat}": write_tiles(rack) for seat, rack in enumerate(tiles.racks, start=1)},
        "stock": write_tiles(tiles.stock),
    }
    return "\n".join((*(f"{key}: {value}" for key, value in headers.items() if value), *moves, *end, ""))
