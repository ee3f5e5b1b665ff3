"""What hard thinks of a take, a draw or a whole turn, in points."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, cached_property

from bot.core.computer.levels import Level
from bot.core.computer.okey101 import fines, room
from bot.core.computer.okey101.bags import bag_of, points
from bot.core.computer.okey101.leftovers import Leftovers
from bot.core.computer.okey101.planner import WAITING, Choice
from bot.core.computer.okey101.players import PLANNERS
from bot.core.computer.okey101.situation import Situation
from bot.core.computer.weighed import Weighed, ranked
from bot.core.rules.okey101 import planner
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, Act, Move, discard
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.okey101.scoring import NOT_OPENED, PENALTY
from bot.core.rules.okey101.solver import best
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, without

_HARD = PLANNERS[Level.HARD]


def evaluate(view: SeatView, played: Plan = ()) -> list[Weighed[Move]]:
    """`played` is a legal way to end the turn from here, to be weighed with the rest."""
    if view.offer is not None:
        taking, drawing = _offer(view, view.offer)
        return ranked((_HARD.move(view),), {(TAKE,): taking, (DRAW,): drawing})
    scales, chosen = _Scales(view), hards_turn(view)
    return ranked(chosen, {turn: scales.worth(turn) for turn in (chosen, *scales.turns(), played) if turn})


def hards_turn(view: SeatView) -> Plan:
    """The rest of the turn as hard plays it, thinking again after each of its moves."""
    move = _HARD.move(view)
    if move.act in (Act.DISCARD, Act.BACK) or (after := view.position.after(move)).void:
        return (move,)
    return move, *hards_turn(replace(view, position=after, pending=(*view.pending, move)))


def points_held(position: Position) -> int:
    """What the rack of a seat that has opened would cost, if the stock ran out now."""
    doubled = position.opening is not None and position.opening.way is Way.PAIRS
    numbers = points(bag_of(position.rack, position.indicator))
    return (numbers << doubled) + PENALTY * position.rack.count(position.okey)


def _offer(view: SeatView, offer: Tile) -> tuple[float, float]:
    """The worth of taking, and of drawing."""
    position = view.position
    if not room.can_use(position, offer):
        # Such a take can only be taken back, which costs nothing.
        return (_HARD.weigh_drawing(Situation(view), position),) * 2
    taking, situation = _HARD.weigh_taking(view, offer)
    # Hard's estimate of a draw leaves out what the rack could lay without the new tile.
    plan = planner.opening(position, Way.MELDS) or ()
    laid = _all_laid(position.after(*plan))
    return taking, max(_HARD.weigh_drawing(situation, each) for each in {position, laid})


def _all_laid(position: Position) -> Position:
    return position.after(*planner.lay_all(position) or ())


class _Scales:
    """Weighs any turn, including those that hard would never consider."""

    def __init__(self, view: SeatView) -> None:
        self._position, self._choice = view.position, Choice(_HARD, view)
        self._situation = self._choice.situation
        self._plays_again = self._situation.plays(view.table.stock)[0]
        self._after = cache(lambda plan: view.position.after(*plan))
        self._costs = cache(self._choice.costs)
        self._all_laid = cache(_all_laid)
        self._leftovers = cache(lambda laid: Leftovers(self._situation, laid, view.table.stock))

    def turns(self) -> Iterator[Plan]:
        """Each of hard's ways to make the table moves, and making none, with every discard."""
        for plan in dict.fromkeys(self._choice.plans + [()] * (self._position.owed is None)):
            if (plan and plan[-1].act in (Act.DISCARD, Act.BACK)) or self._after(plan).void:
                yield plan
            else:
                yield from ((*plan, discard(tile)) for tile in sorted(set(self._after(plan).rack)))

    def worth(self, turn: Plan) -> float:
        plan, tile = turn[:-1], turn[-1].tile
        if turn == (BACK,) or tile is None or len((after := self._after(plan)).rack) == 1:
            return max(ending.worth for ending in self._choice.turns(turn))
        # An okey fits any rack, so the next player is sure to use it.
        gift = max(0.0, self._choice.next_player.cost_if_used)
        cost = PENALTY + gift if tile is after.okey else self._costs(after)[tile]
        if after.opening is None:
            return self._closed(tile) - cost
        fined = fines.collected(self._situation, self._position, plan) - fines.at_risk(self._situation, after)
        return self._opened(after, tile) + fined - cost

    def _opened(self, after: Position, tile: Tile) -> float:
        """Tiles that are held back can be laid next turn, so they cost only if that turn never comes."""
        kept = replace(after, rack=without(after.rack, tile))
        okey = (after.okey,) * (after.okey in kept.rack)
        rest = without(kept.rack, after.okey) if okey else kept.rack
        # The planner always keeps a tile to discard, so it is shown this one unless it would lay it.
        laid = self._all_laid(replace(after, rack=tuple(sorted((*rest, tile)))))
        if tile in laid.rack:
            left = without(laid.rack, tile)
        else:
            laid = self._all_laid(replace(after, rack=rest))
            left = laid.rack
        left += okey
        okeys = left.count(after.okey)
        worth = self._leftovers(laid).looking_ahead(bag_of(left, after.indicator), okeys > 0)
        held_back = points_held(kept) - points_held(replace(after, rack=left))
        return worth - PENALTY * (okeys > 1) - (1 - self._plays_again) * held_back

    def _closed(self, tile: Tile) -> float:
        position = self._position
        rest, needed = without(position.rack, tile), position.needed(Way.MELDS)
        could_open = self._melds_now >= needed
        if could_open and (melds := best(rest, position.indicator, Way.MELDS).size) >= needed:
            later = (self._opening_now or 0) - WAITING - max(0, self._melds_now - melds)
            return self._plays_again * later - (1 - self._plays_again) * NOT_OPENED
        if could_open or tile is position.okey:
            return self._choice.staying_closed(rest, None)(None)
        return self._staying_closed(tile)

    @cached_property
    def _melds_now(self) -> int:
        return best(self._position.rack, self._position.indicator, Way.MELDS, keep=True).size

    @cached_property
    def _opening_now(self) -> float | None:
        return max((turn.worth for turn in self._choice.opened_turns), default=None)

    @cached_property
    def _staying_closed(self) -> Callable[[Tile], float]:
        return self._choice.staying_closed(self._position.rack, self._opening_now)
