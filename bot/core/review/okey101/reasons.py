"""The count that shows why one turn of 101 is better than another, if one does."""

from collections.abc import Callable
from dataclasses import replace

from bot.core.computer.okey101 import room
from bot.core.computer.okey101.bags import FACE_IN, bag_of, each
from bot.core.computer.okey101.judge import points_held
from bot.core.computer.okey101.next_player import NextPlayer
from bot.core.computer.okey101.situation import Situation
from bot.core.review.reasons import Reason, Why, counted
from bot.core.rules.okey101 import planner
from bot.core.rules.okey101.moves import DRAW, PENALTY, Act, Penalty
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.okey101.solver import best as best_layout
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, Tiles, face_of, without

_PAIRS_WORTH_KEEPING = 3
"""With fewer, nobody would believe that the pairs mattered."""


def reason(view: SeatView, played: Plan, best: Plan) -> Reason | None:
    if view.offer is not None:
        return _drew(view, view.offer) if played == (DRAW,) else _took(view, view.offer)
    if not all(turn[-1].act is Act.DISCARD for turn in (played, best)):
        return None  # The fourth opening with pairs ends the hand, and there is nothing to count.
    better, yours = _Turn(view, best), _Turn(view, played)
    if not better.left.rack:
        return Reason(Why.FINISH) if yours.left.rack else _more(Why.FINISH_DOUBLED, better.times, yours.times)
    if yours.penalty is Penalty.OKEY:
        return Reason(Why.OKEY_PENALTY, PENALTY)
    if yours.penalty and not better.penalty:
        groups = enumerate(yours.left.groups, start=1)
        return Reason(
            Why.PLAYABLE, next(at for at, group in groups if group.added(yours.tile, view.table.indicator))
        )
    if not better.left.opening:
        return _too_early(view, yours) if yours.left.opening else _closed(view, better, yours)
    if not yours.left.opening:
        return Reason(Why(f"open-{better.left.opening.way}"), better.left.opening.size)
    return _opened(view, better, yours)


class _Turn:
    def __init__(self, view: SeatView, turn: Plan) -> None:
        before, (self.tile,) = view.position, turn[-1].tiles
        after = before.after(*turn[:-1])
        self.penalty = after.penalty(self.tile)
        self.left = replace(after, rack=without(after.rack, self.tile), laid_off=())
        self.fines = sum(fine.points for fine in before.fines(*turn[:-1]) if fine)
        pairs = after.opening is not None and after.opening.way is Way.PAIRS
        self.times = 1 << pairs + (self.tile is after.okey) + (not any(view.table.openings))
        """How many times over it counts, if it finishes."""


def _drew(view: SeatView, offer: Tile) -> Reason | None:
    position, taking = view.position, view.position.taking(offer)
    if room.finish(taking):
        return Reason(Why.OFFER_FINISHES)
    if offer is position.okey:
        return Reason(Why.OFFER_OKEY)
    if position.opening:
        better, yours = _left_with(taking) - 1, _left_with(position)
        return Reason(Why.OFFER_LAYS, better, yours) if better < yours else None
    for way, why in (Way.MELDS, Why.OFFER_OPENS), (Way.PAIRS, Why.OFFER_PAIRS):
        if plan := planner.opening(taking, way):
            opening = taking.after(*plan).opening
            assert opening
            return (
                Reason(why, opening.size, size)
                if (size := _size(position, way)) < position.needed(way)
                else None
            )
    return None


def _took(view: SeatView, offer: Tile) -> Reason | None:
    position = view.position
    if not position.opening:
        return None
    if _left_with(position.taking(offer)) < _left_with(position):
        return None
    return counted(Why.OFFER_SINGLE, _fitting(view, position))


def _too_early(view: SeatView, yours: _Turn) -> Reason | None:
    assert yours.left.opening
    if yours.left.opening.way is not Way.PAIRS:
        return None
    return Reason(Why.PAIRS_EARLY, _size(view.position, Way.MELDS), points_held(yours.left))


def _closed(view: SeatView, better: _Turn, yours: _Turn) -> Reason | None:
    def openers(turn: _Turn) -> Tiles:
        return _unseen(view, lambda tile: _could_open(replace(turn.left, rack=(*turn.left.rack, tile))))

    def sizes(way: Way) -> tuple[int, int]:
        return _size(better.left, way), _size(yours.left, way)

    pairs = sizes(Way.PAIRS)
    if not _plays_again(view):
        return _gift(view, better, yours)
    return (
        _more(Why.MELDS, *sizes(Way.MELDS))
        or (_more(Why.PAIRS, *pairs) if pairs[0] >= _PAIRS_WORTH_KEEPING else None)
        or counted(Why.OPENERS, openers(better), openers(yours))
        or _gift(view, better, yours)
    )


def _opened(view: SeatView, better: _Turn, yours: _Turn) -> Reason | None:
    okey = view.position.okey
    if okey in better.left.rack and okey not in yours.left.rack:
        return Reason(Why.KEEP_OKEY, len(better.left.rack))
    if not yours.left.rack:
        return None
    held = points_held(better.left), points_held(yours.left)
    fewer_points = Reason(Why.LEFT, *held) if held[0] < held[1] else None
    if fined := _more(Why.FINE, better.fines, yours.fines):
        return fined
    if not _plays_again(view) or len(better.left.rack) < len(yours.left.rack):
        return fewer_points or _gift(view, better, yours)
    fitting = counted(Why.FITTING, _fitting(view, better.left), _fitting(view, yours.left))
    return fitting or fewer_points or _gift(view, better, yours)


def _gift(view: SeatView, better: _Turn, yours: _Turn) -> Reason | None:
    """A high tile is likelier to let the next player open."""
    table, next_player = view.table, NextPlayer(Situation(view))
    if table.okey in (tiles := (better.tile, yours.tile)):
        return None
    low, high = (face_of(tile, table.indicator).number for tile in tiles)
    less, more = (next_player.chance_of_opening(bag_of((tile,), table.indicator)) for tile in tiles)
    return Reason(Why.GIFT, low, high) if low < high and less < more else None


def _more(why: Why, better: int, yours: int) -> Reason | None:
    return Reason(why, better, yours) if better > yours else None


def _plays_again(view: SeatView) -> bool:
    """Whether the stock lasts until this seat's next turn, even if everybody draws."""
    return view.table.stock >= view.table.options.seats


def _size(position: Position, way: Way) -> int:
    return best_layout(position.rack, position.indicator, way).size


def _could_open(position: Position) -> bool:
    return any(planner.opening(position, way) for way in Way)


def _left_with(position: Position) -> int:
    """How many tiles stay in the rack once all that can be laid is. One always has to."""
    return len(position.after(*planner.lay_all(position) or ()).rack)


def _fitting(view: SeatView, position: Position) -> Tiles:
    """The unseen tiles that could go to the table, and take with them a tile that could not go alone."""
    alone = _left_with(position)
    return _unseen(view, lambda tile: _left_with(replace(position, rack=(*position.rack, tile))) < alone)


def _unseen(view: SeatView, helps: Callable[[Tile], bool]) -> Tiles:
    unseen = Situation(view).unseen
    copies = {
        Tile.F if FACE_IN[face] is view.table.okey else FACE_IN[face]: unseen // face & 3
        for face in each(unseen)
    }
    return tuple(tile for tile, count in copies.items() if helps(tile) for _ in range(count))
