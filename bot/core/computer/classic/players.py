"""The three levels: a way of judging racks, turned into legal moves."""

from dataclasses import replace
from typing import Protocol

from bot.core.computer.classic.planner import Planner
from bot.core.computer.classic.position import Faces, Position, packed
from bot.core.computer.classic.stakes import more_points_matter
from bot.core.computer.classic.values import fitted
from bot.core.computer.classic.yardsticks import Greedy
from bot.core.computer.levels import Level
from bot.core.rules.classic.hand import TURN_LIMIT, Phase
from bot.core.rules.classic.melds import faces_in, tile_for
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.solver import Finish
from bot.core.rules.classic.view import SeatView
from bot.core.rules.tiles import Tile


class Player(Protocol):
    def takes(self, position: Position, offer: Faces) -> bool:
        """Whether 14 tiles do better to take the plain tile on offer than to draw."""

    def discard(self, position: Position) -> Faces:
        """The plain tile that 15 tiles can best do without."""

    def plays_on(self, position: Position) -> Faces | None:
        """With 15 tiles that finish: the tile to discard instead, if an okey finish is worth the wait."""


HARD = Planner(fitted(), width=5, doubt=0.15, take_doubt=0.3, near=4, caution=1.03, reads=True, thorough=True)
PLAYERS: dict[Level, Player] = {
    Level.EASY: Greedy(),
    Level.NORMAL: Planner(
        fitted(), width=4, doubt=0.1, take_doubt=0.1, near=2, caution=1.2, reads=False, thorough=False
    ),
    Level.HARD: HARD,
}


def choose(view: SeatView, level: Level) -> Move:
    """A legal move for a seat that is to move. The same view always gives the same move."""
    return move_of(PLAYERS[level], view)


def move_of(player: Player, view: SeatView) -> Move:
    table = view.table
    if view.may_show:
        return Move(Act.SHOW)
    position = Position.of(view)
    if finish := view.finish():
        instead = player.plays_on(position) if could_gain_by_waiting(view, finish) else None
        return Move(Act.FINISH) if instead is None else _discarding(instead, view)
    if table.phase is Phase.DISCARD:
        return _discarding(player.discard(position), view)
    offer = table.piles[view.seat - 1][-1]
    takes = offer is table.okey or player.takes(position, packed(offer, table.indicator))
    return Move(Act.TAKE if takes else Act.DRAW)


def tile_of(face: Faces, indicator: Tile) -> Tile:
    return tile_for(next(faces_in(face)), indicator)


def _discarding(face: Faces, view: SeatView) -> Move:
    return Move(Act.DISCARD, tile_of(face, view.table.indicator))


def could_gain_by_waiting(view: SeatView, finish: Finish) -> bool:
    """Whether an okey finish would score more, another turn will come, and the match needs the points."""
    table, options = view.table, view.table.options
    points = options.finish_points(finish, table.indicator)
    more = options.finish_points(replace(finish, with_okey=True), table.indicator)
    another_turn = table.stock >= options.seats and table.turn + options.seats < TURN_LIMIT
    return another_turn and more_points_matter(view, points, more)
