"""One step of a hand that is over, with every rack open."""

from collections.abc import Sequence

from bot.core.rules.game import Game
from bot.core.rules.sorts import Sort
from bot.people.wording.context import TableContext
from bot.web.games import GAMES
from bot.web.layout import loose_together
from bot.web.views.board import board
from bot.web.wire import Json, names


def replay(context: TableContext, frames: Sequence[Game], step: int) -> Json:
    step = max(0, min(step, len(frames) - 1))
    match = frames[step]
    game = GAMES[match.options.game]
    # Through the mover's eyes, so that table moves show one by one.
    shown = board(context, match.public_view(), match.seat_view(match.mover))
    for at, seat in enumerate(shown["seats"]):
        view = match.seat_view(at)
        seat["rack"] = [names(group) for group in loose_together(game.sorted_rack(view, Sort.MELDS))]
        seat["held"] = len(view.rack)
    shown["status"] = shown["events"][-1]["text"] if shown["events"] else context.words("web-the-deal")
    return {
        "table": context.table,
        "hand": match.number,
        "step": step,
        "steps": len(frames) - 1,
        "board": shown,
    }
