"""Each move of a hand against the judge's best."""

from collections.abc import Collection, Iterator, Sequence

from bot.core.computer.classic.judge import evaluate
from bot.core.computer.classic.players import choose
from bot.core.computer.levels import Level
from bot.core.review.classic.reasons import reason
from bot.core.review.review import Decision
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.view import SeatView
from bot.core.rules.records.moves import Played


def decisions(
    states: Sequence[Match], moves: Sequence[Played], covered: Collection[int]
) -> Iterator[Decision]:
    """Those that have a loss."""
    for step, (match, (seat, move)) in enumerate(zip(states, moves, strict=False)):
        if move.act is Act.SHOW or match.turn in covered:
            continue
        view = match.seat_view(seat)
        if move == choose(view, Level.HARD):
            continue  # It is the judge's best, and weighing the others would take twice as long.
        weighed = evaluate(view, (move,))
        if loss := weighed[0].worth - dict(weighed)[(move,)]:
            played, best = _named(view, move), _named(view, weighed[0].moves[0])
            why = reason(view, played, best)
            yield Decision(
                seat, match.turn, step, step + 1, loss, view.rack, view.table.offer, (played,), (best,), why
            )


def _named(view: SeatView, move: Move) -> Move:
    """A finish is given the tile that it puts aside."""
    finish = view.finish() if move == Move(Act.FINISH) else None
    return Move(Act.FINISH, finish.aside) if finish else move
