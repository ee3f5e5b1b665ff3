"""A reviewed hand, as one of its players is shown it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.computer import Weighed
from bot.core.review import Decision, Review
from bot.core.rules.game import Game
from bot.core.rules.games import AnyMove
from bot.core.rules.okey101.match import Match as Match101
from bot.core.rules.okey101.moves import TAKE
from bot.core.rules.tiles import Groups
from bot.play.views.results import classic, okey101
from bot.play.views.results.parts import loose_together
from bot.play.views.results.replay import Moment

Moves = tuple[AnyMove, ...]


class Position(NamedTuple):
    """What the mover had before them."""

    rack: Groups
    laid: Groups
    """The groups on the table."""
    piles: Groups
    stock: int


class Mistake(NamedTuple):
    decision: Decision
    position: Position
    step: int
    """Where the replay shows it."""


@dataclass(frozen=True, slots=True)
class OwnReview:
    review: Review
    seat: int
    mistakes: tuple[Mistake, ...]
    """The worst first."""
    prospects: tuple[float, ...]
    """The seat's, at each step of the replay."""


class Way(NamedTuple):
    """A turn's table moves, of which classic has none, and every move that could end the turn after them."""

    moves: Moves
    position: Position
    """After them."""
    endings: tuple[tuple[AnyMove, float], ...]
    """Each with its loss."""


def own_review(review: Review, seat: int, replay: Sequence[Moment]) -> OwnReview:
    # A review counts every move, whereas a replay of 101 takes a turn's table moves in one step.
    made = [len(match.hand.events) if isinstance(match, Match101) else at for at, match in enumerate(replay)]

    def mistake(decision: Decision) -> Mistake:
        step = bisect_right(made, decision.step) - 1
        took = (TAKE,) * (decision.step - made[step])
        return Mistake(decision, position_of(after(replay[step], took)), step)

    known = [prospect.step for prospect in review.prospects]
    prospects = (review.prospects[bisect_right(known, moves) - 1].points[seat] for moves in made)
    return OwnReview(review, seat, tuple(map(mistake, review.moments(seat))), tuple(prospects))


def position_of(match: Game) -> Position:
    assert isinstance(match, Moment)
    if isinstance(match, Match101):
        view = match.seat_view(match.mover)
        rack, piles = okey101.sorted_rack(match, match.mover), view.piles
        laid = tuple(group.tiles for group in view.position.groups)
    else:
        rack, piles, laid = classic.sorted_rack(match, match.mover), match.hand.piles, ()
    return Position(loose_together(rack), laid, tuple(filter(None, piles)), len(match.hand.stock))


def ways_from(match: Game, weighed: Sequence[Weighed[AnyMove]]) -> list[Way]:
    """All that the judge weighed, in an order that does not give its opinion away."""
    endings: dict[Moves, list[tuple[AnyMove, float]]] = {}
    for (*moves, last), worth in sorted(weighed, key=lambda each: (len(each.moves), repr(each.moves))):
        if last.act != "back":
            endings.setdefault(tuple(moves), []).append((last, weighed[0].worth - worth))
    return [Way(moves, position_of(after(match, moves)), tuple(lasts)) for moves, lasts in endings.items()]


def after(match: Game, moves: Moves) -> Game:
    for move in moves:
        match = match.play(match.mover, move)
    return match
