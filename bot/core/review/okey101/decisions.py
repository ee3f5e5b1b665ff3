"""Each choice between the discard and the stock, and each whole turn, against the judge's best."""

from collections.abc import Collection, Iterator, Sequence

from bot.core.computer.okey101 import room
from bot.core.computer.okey101.judge import evaluate
from bot.core.review.okey101.reasons import reason
from bot.core.review.review import Decision
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.records.moves import Played


def decisions(
    states: Sequence[Match], moves: Sequence[Played], covered: Collection[int]
) -> Iterator[Decision]:
    """Those that have a loss."""
    for step, end in _spans(states, moves):
        match, played = states[step], Plan(move for _, move in moves[step:end])
        view = match.seat_view(match.mover)
        if match.turn in covered or (view.offer is not None and not room.can_use(view.position, view.offer)):
            continue
        weighed = evaluate(view, played)
        if loss := weighed[0].worth - dict(weighed)[played]:
            best = weighed[0].moves
            why = reason(view, played, best, loss)
            yield Decision(view.seat, match.turn, step, end, loss, view.rack, view.offer, played, best, why)


def _spans(states: Sequence[Match], moves: Sequence[Played]) -> Iterator[tuple[int, int]]:
    """Where each decision's moves begin and end. Moves taken back, or still pending, are in none."""
    start = 0
    for end, (_, move) in enumerate(moves, start=1):
        if move.act is Act.DRAW:
            yield start, end
        elif move.act is Act.DISCARD or states[end].hand_over:
            took = moves[start].move.act is Act.TAKE
            if took:
                yield start, start + 1
            yield start + took, end
        elif move.act is not Act.BACK:
            continue
        start = end
