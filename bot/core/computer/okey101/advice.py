"""The hint: hard's move, and a fact that speaks for it."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.computer.levels import Level
from bot.core.computer.okey101 import room
from bot.core.computer.okey101.bags import FACE_IN, bag_of, each, points
from bot.core.computer.okey101.next_player import NextPlayer
from bot.core.computer.okey101.players import PLANNERS
from bot.core.computer.okey101.situation import Situation
from bot.core.rules.okey101 import choices, planner
from bot.core.rules.okey101.moves import BACK, TAKE, Act, Move
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.okey101.solver import best
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Groups, Tile, Tiles, without

_HARD = PLANNERS[Level.HARD]
_CLEARLY_LESS = 0.7


class Reason(StrEnum):
    OFFER_OPENS = "offer-opens"
    OFFER_FITS = "offer-fits"
    """The player has opened, and can bring the discard to the table."""
    OFFER_WEAK = "offer-weak"
    """It could be used, but drawing is worth more."""
    OFFER_USELESS = "offer-useless"
    TAKEN_USELESS = "taken-useless"

    FINISH = "finish"
    OPEN_MELDS = "open-melds"
    """With the largest opening, of `size` points."""
    OPEN_PAIRS = "open-pairs"
    OPEN_WITH = "open-with"
    """With `groups`, which are not those of the largest opening."""
    LAY_ALL = "lay-all"
    """`size` tiles, which are the one entry of `groups`."""
    LAY_BUT_OKEY = "lay-but-okey"
    GET_OKEY = "get-okey"
    """With `tile`, and nothing else goes to the table for now."""
    FINE_THEM = "fine-them"
    """`tile` takes an okey from the table, which costs its owner `size`."""

    COSTLY = "costly"
    KEEP_OKEY = "keep-okey"
    NO_PAIRS = "no-pairs"
    """It could open with pairs, and does not."""
    SAFER = "safer"
    """The next player is less likely to use it than `other`, which would go otherwise."""
    SMALLER_FINE = "smaller-fine"
    """If the next player opens with it, the fine is `size`, which is less than for `other`."""
    OPENERS = "openers"
    """`size` unseen plain tiles would then let it open."""
    COUNT = "count"
    """Its melds then count `size`."""
    FITTING = "fitting"
    """`size` unseen plain tiles could then go to the table."""
    LEFT = "left"
    """Its plain tiles then add up to `size`."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    reason: Reason
    tile: Tile | None = None
    """The tile on offer, taken in vain, or to discard."""
    size: int = 0
    groups: Groups = ()
    other: Tile | None = None
    plan: Plan = ()
    """The table moves that its words name. Only a finish includes its discard."""

    @property
    def tiles(self) -> Tiles:
        """Those of the rack that it is about."""
        return sum(self.groups, ()) or self.move.tiles


def advise(view: SeatView) -> Advice:
    """For a seat that is to move."""
    position, offer = view.position, view.offer
    if offer is not None:
        if (move := _HARD.move(view)) == TAKE:
            return Advice(move, Reason.OFFER_FITS if position.opening else Reason.OFFER_OPENS, offer)
        return Advice(
            move, Reason.OFFER_WEAK if room.can_use(position, offer) else Reason.OFFER_USELESS, offer
        )
    turn = _HARD.turn(view)
    move = turn[0]
    if move == BACK:
        return Advice(move, Reason.TAKEN_USELESS, position.owed)
    table_moves = tuple(move for move in turn if move.act is not Act.DISCARD)
    if len(position.after(*table_moves).rack) == 1:
        return Advice(move, Reason.FINISH, groups=(_laid(position, table_moves),), plan=turn)
    if move.act is Act.DISCARD and move.tile is not None:
        return _discarding(view, move, move.tile)
    return _laying(position, table_moves) if position.opening else _opening(position, move)


def _opening(position: Position, move: Move) -> Advice:
    opening = position.after(move).opening
    assert opening
    largest = planner.opening(position, opening.way)
    if (
        largest
        and sorted(largest[0].tiles) == sorted(move.tiles)
        and (same := position.after(*largest).opening)
    ):
        return Advice(move, Reason(f"open-{opening.way}"), size=same.size, plan=largest)
    return Advice(move, Reason.OPEN_WITH, groups=move.groups, plan=(move,))


def _laying(position: Position, plan: Plan) -> Advice:
    if fine := position.fine(plan[0]):
        return Advice(plan[0], Reason.FINE_THEM, plan[0].tile, fine.points, plan=plan[:1])
    if all(move.act is Act.SWAP for move in plan):
        return Advice(plan[0], Reason.GET_OKEY, plan[0].tile, plan=plan[:1])
    tiles = _laid(position, plan)
    if plan == planner.lay_all(position):
        return Advice(plan[0], Reason.LAY_ALL, size=len(tiles), groups=(tiles,), plan=plan)
    return Advice(plan[0], Reason.LAY_BUT_OKEY, groups=(tiles,), plan=plan)


def _laid(position: Position, plan: Plan) -> Tiles:
    return tuple((Counter(position.rack) - Counter(position.after(*plan).rack)).elements())


def _discarding(view: SeatView, move: Move, tile: Tile) -> Advice:
    position, situation = view.position, Situation(view)
    if position.penalty(tile):
        return Advice(move, Reason.COSTLY, tile)
    if planner.lay_all(position):
        return Advice(move, Reason.KEEP_OKEY, tile)
    if planner.opening(position, Way.PAIRS):
        return Advice(move, Reason.NO_PAIRS, tile)

    indicator, next_player = position.indicator, NextPlayer(situation)

    def wanted(discard: Tile) -> float:
        return next_player.chance(bag_of((discard,), indicator))

    other = replace(_HARD, defends=False).turn(view)[0].tile
    if other is not None and wanted(tile) < _CLEARLY_LESS * wanted(other):
        return Advice(move, Reason.SAFER, tile, other=other)

    if risks := choices.risks(view).discards:
        other = replace(_HARD, minds_fines=False).turn(view)[0].tile
        if other is not None and risks[tile] < risks[other]:
            return Advice(move, Reason.SMALLER_FINE, tile, risks[tile], other=other)

    after = replace(position, rack=without(position.rack, tile))
    another_turn = situation.lasts(view.table.stock)[0] > 0
    if another_turn and (usable := _usable(after, situation)):
        return Advice(move, Reason.FITTING if position.opening else Reason.OPENERS, tile, usable)
    if position.opening:
        return Advice(move, Reason.LEFT, tile, points(bag_of(after.rack, indicator)))
    return Advice(move, Reason.COUNT, tile, best(after.rack, indicator, Way.MELDS).size)


def _usable(position: Position, situation: Situation) -> int:
    """How many unseen plain tiles the rack could bring to the table."""
    tiles = {
        face: Tile.F if FACE_IN[face] is position.okey else FACE_IN[face] for face in each(situation.unseen)
    }
    return sum(situation.unseen // face & 3 for face, tile in tiles.items() if room.can_use(position, tile))
