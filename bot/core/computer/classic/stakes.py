"""What the score and the sides make a hand worth to one seat."""

from typing import NamedTuple

from bot.core.rules.classic.solver import Finish, Kind
from bot.core.rules.classic.view import SeatView

_A_PARTNERS_CHANCE = 0.25
_STOPPING_THE_LEADER = 0.1


class Stakes(NamedTuple):
    """In units of a plain finish."""

    pairs: float
    """The worth of finishing with pairs."""
    loss: float
    """What a rival's finish costs. It sets this seat back against that rival alone."""
    others: float
    """What the next player's finish would lose this seat, beyond its own chance of winning."""

    @classmethod
    def of(cls, view: SeatView) -> "Stakes":
        table, options = view.table, view.table.options
        plain = options.finish_points(
            Finish(Kind.MELDS, (), table.indicator, with_okey=False), table.indicator
        )
        loss = 1 / (options.sides - 1)
        pairs = (2 + loss) / (1 + loss) if more_points_matter(view, plain, 2 * plain) else 1.0
        if options.partners:
            return cls(pairs, loss, _A_PARTNERS_CHANCE)
        next_score = table.scores[(view.seat + 1) % options.seats]
        leads = sum(score >= next_score for score in table.scores) == 1
        return cls(pairs, loss, _STOPPING_THE_LEADER * leads)


def more_points_matter(view: SeatView, points: int, more: int) -> bool:
    """Whether this seat would do better in the match to finish for `more` than for `points`."""
    table, options = view.table, view.table.options
    if options.points is None or more == points:
        return False
    side = options.side_of(view.seat)
    rivals = [score for seat, score in enumerate(table.scores) if options.side_of(seat) != side]
    if table.play_off or table.number == options.hands or (options.hands is None and min(rivals) <= points):
        # Only places count now, so the extra points must catch or pass somebody.
        return any(points <= score - table.scores[view.seat] <= more for score in rivals)
    return True
