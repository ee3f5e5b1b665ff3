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
from bot.core.rules.okey101.scoring import NOT_OPENED
from bot.core.rules.okey101.solver import best as best_layout
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, Tiles, face_of, without

_A_MELD = 9
"""Points. A smaller difference in melds is seldom the true cause of a loss."""
_A_HIGH_TILE = 9
_MOSTLY = 0.5
"""A cause that can be measured is given as the reason only if it explains this much of the loss."""


def reason(view: SeatView, played: Plan, best: Plan, loss: float) -> Reason | None:
    if view.offer is not None:
        return _drew(view, view.offer) if played == (DRAW,) else _took(view, view.offer)
    if not all(turn[-1].act is Act.DISCARD for turn in (played, best)):
        return None  # The fourth opening with pairs ends the hand, and there is nothing to count.
    better, yours = _Turn(view, best), _Turn(view, played)
    if not better.left.rack:
        if yours.left.rack:
            return Reason(Why.FINISH)
        return Reason(Why.FINISH_DOUBLED, better.times, yours.times) if better.times > yours.times else None
    if yours.penalty is Penalty.OKEY and better.penalty is not Penalty.OKEY:
        return Reason(Why.OKEY_PENALTY, PENALTY)
    if yours.penalty is Penalty.PLAYABLE and not better.penalty:
        groups = enumerate(yours.left.groups, start=1)
        return Reason(
            Why.PLAYABLE, next(at for at, group in groups if group.added(yours.tile, view.table.indicator))
        )
    if not better.left.opening:
        return _too_early(view, yours) if yours.left.opening else _closed(view, better, yours, loss)
    if not yours.left.opening:
        return Reason(Why(f"open-{better.left.opening.way}"), better.left.opening.size)
    return _opened(view, better, yours, loss)


class _Turn:
    def __init__(self, view: SeatView, turn: Plan) -> None:
        before, (self.tile,) = view.position, turn[-1].tiles
        after = before.after(*turn[:-1])
        self.penalty = after.penalty(self.tile)
        self.left = replace(after, rack=without(after.rack, self.tile), laid_off=())
        self.fines = sum(fine.points for fine in before.fines(*turn[:-1]) if fine)
        self.pairs = after.opening is not None and after.opening.way is Way.PAIRS
        self.times = 1 << self.pairs + (self.tile is after.okey) + (not any(view.table.openings))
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
        only_pairs = not planner.opening(position.taking(offer), Way.MELDS)
        return Reason(Why.OFFER_ONLY_PAIRS, _size(position, Way.MELDS)) if only_pairs else None
    if _left_with(position.taking(offer)) < _left_with(position):
        return None
    return counted(Why.OFFER_SINGLE, _fitting(view, position))


def _too_early(view: SeatView, yours: _Turn) -> Reason | None:
    if not yours.pairs:
        return None
    held = points_held(yours.left)
    if _plays_again(view):
        return Reason(Why.PAIRS_EARLY, _size(view.position, Way.MELDS), held)
    return Reason(Why.PAIRS_DEAR, NOT_OPENED, held) if held > NOT_OPENED else None


def _closed(view: SeatView, better: _Turn, yours: _Turn, loss: float) -> Reason | None:
    def openers(turn: _Turn) -> Tiles:
        return _unseen(view, lambda tile: any(planner.opening(_with(turn.left, tile), way) for way in Way))

    gift = _gift(view, better, yours, loss)
    if gift or not view.table.stock:
        return gift
    melds, pairs = ((_size(better.left, way), _size(yours.left, way)) for way in Way)
    if melds[0] >= melds[1] + _A_MELD:
        return Reason(Why.MELDS, *melds)
    broken_pair = Reason(Why.PAIRS, *pairs) if pairs[0] > pairs[1] else None
    pairs_short = view.position.needed(Way.PAIRS) - pairs[0]
    if broken_pair and pairs_short <= 1:
        return broken_pair
    found = counted(Why.OPENERS, openers(better), openers(yours)) or _builds(view, better, yours)
    return found or (broken_pair if pairs_short == 2 else None)


def _builds(view: SeatView, better: _Turn, yours: _Turn) -> Reason | None:
    """The tile that shows best what the discard could have become, if the other discard had less to give."""
    unseen = _unseen(view, lambda _: True)
    melds = {
        tile: (_size(_with(better.left, tile), Way.MELDS), _size(_with(yours.left, tile), Way.MELDS))
        for tile in unseen
    }
    if sum(melds[tile][0] - melds[tile][1] for tile in unseen) <= 0:
        return None
    most = max(melds.values(), key=lambda points: (points[0] - points[1], points))
    tiles = tuple(sorted(tile for tile in melds if melds[tile] == most))
    return Reason(Why.BUILDS, *most, tiles) if most[0] >= most[1] + _A_MELD else None


def _opened(view: SeatView, better: _Turn, yours: _Turn, loss: float) -> Reason | None:
    okey, kept, left = view.position.okey, better.left.rack, yours.left.rack
    if better.fines > yours.fines:
        return Reason(Why.FINE, better.fines, yours.fines)
    if okey in kept and okey not in left:
        return Reason(Why.KEEP_OKEY, len(kept))
    if not left:
        return None
    held = points_held(better.left), points_held(yours.left)
    if held[1] - held[0] >= _MOSTLY * loss:
        why = Why.LEFT_OKEY if okey in (*kept, *left) else Why.LEFT
        return Reason(why, *held, with_pairs=better.pairs or yours.pairs)
    if (gift := _gift(view, better, yours, loss)) or not view.table.stock:
        return gift
    if len(kept) != len(left):
        return Reason(Why.TILES_LEFT, len(kept), len(left)) if len(kept) < len(left) else None
    return counted(Why.FITTING, _fitting(view, better.left), _fitting(view, yours.left))


def _gift(view: SeatView, better: _Turn, yours: _Turn, loss: float) -> Reason | None:
    """A high tile is likelier to let the next player open, and under the feeding rule is fined more."""
    table, tiles, next_player = view.table, (better.tile, yours.tile), NextPlayer(Situation(view))
    if table.okey in tiles:
        return None
    low, high = (face_of(tile, table.indicator).number for tile in tiles)
    less, more = (
        next_player.chance_of_opening(bag_of((tile,), table.indicator))
        * (next_player.cost_if_used + view.position.fine_for_giving(tile))
        for tile in tiles
    )
    if low >= high or more - less < _MOSTLY * loss:
        return None
    if table.options.feeding:
        smaller, larger = map(view.position.fine_for_giving, tiles)
        return Reason(Why.GIFT_FINE, smaller, larger)
    return Reason(Why.GIFT, low, high) if high >= _A_HIGH_TILE else None


def _plays_again(view: SeatView) -> bool:
    """Whether the stock lasts until this seat's next turn, even if everybody draws."""
    return view.table.stock >= view.table.options.seats


def _size(position: Position, way: Way) -> int:
    return best_layout(position.rack, position.indicator, way).size


def _with(position: Position, tile: Tile) -> Position:
    return replace(position, rack=(*position.rack, tile))


def _left_with(position: Position) -> int:
    """How many tiles stay in the rack once all that can be laid is. One always has to."""
    return len(position.after(*planner.lay_all(position) or ()).rack)


def _fitting(view: SeatView, position: Position) -> Tiles:
    """The unseen tiles that could go to the table, and take with them a tile that could not go alone."""
    alone = _left_with(position)
    return _unseen(view, lambda tile: _left_with(_with(position, tile)) < alone)


def _unseen(view: SeatView, helps: Callable[[Tile], bool]) -> Tiles:
    unseen = Situation(view).unseen
    copies = {
        Tile.F if FACE_IN[face] is view.table.okey else FACE_IN[face]: unseen // face & 3
        for face in each(unseen)
    }
    return tuple(tile for tile, count in copies.items() if helps(tile) for _ in range(count))
