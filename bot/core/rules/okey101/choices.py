"""What a seat's screen can offer, from its view alone."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from bot.core.rules.okey101 import pieces, planner
from bot.core.rules.okey101.groups import Group, Kind, read_group
from bot.core.rules.okey101.moves import PENALTY, Act, End, Illegal, Move, Penalty, add, lay, swap
from bot.core.rules.okey101.pieces import translated
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Position, Way
from bot.core.rules.okey101.solver import Arrangement, around, best
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Groups, Tile, Tiles


class Count(NamedTuple):
    has: int
    needed: int
    """To open."""


def count(view: SeatView, way: Way) -> Count:
    """The rack's points in melds, or its pairs."""
    layout = best(view.rack, view.table.indicator, way, keep=view.may_lay)
    return Count(layout.size, view.position.needed(way))


def arranged(view: SeatView, way: Way) -> Arrangement:
    """The rack set out in the groups that `count` counts."""
    indicator = view.table.indicator
    return around(best(view.rack, indicator, way, keep=view.may_lay).groups, view.rack, indicator, way)


def can_take(view: SeatView) -> bool:
    """Whether this seat is offered a discard, and could bring it to the table."""
    if view.offer is None:
        return False
    position = view.position.taking(view.offer)
    return any(planner.opening(position, way) for way in Way) or planner.lay_all(position) is not None


def costly(view: SeatView) -> dict[Tile, Penalty]:
    """The tiles in the rack whose discard would cost 101."""
    return {tile: penalty for tile in view.rack if (penalty := view.position.penalty(tile))}


class Risks(NamedTuple):
    """Fines that this turn lays the player open to. Whether they fall due is up to the opponents."""

    discards: dict[Tile, int]
    """What each discard would cost if the next player opened with it in melds. Pairs cost double."""
    okeys: int
    """The points at stake for okeys that this turn's moves have left where they could be taken."""


def risks(view: SeatView) -> Risks:
    position, table = view.position, view.table
    if not view.may_lay or not table.stock or len(view.rack) == 1:
        return Risks({}, 0)
    next_has_opened = table.openings[(view.seat + 1) % table.options.seats]
    discards = {tile: position.fine_for_giving(tile) for tile in (() if next_has_opened else view.rack)}
    laid = sum(move.tiles.count(position.okey) for move in view.pending if move.act in (Act.LAY, Act.ADD))
    own = [position.groups[at] for at, seat in position.laid_okeys if seat == view.seat]
    new_okeys = min(laid, sum(group.tiles != (position.okey,) * 2 for group in own))
    return Risks({tile: points for tile, points in discards.items() if points}, PENALTY * new_okeys)


class Aim(StrEnum):
    FINISH = "finish"
    OPEN_MELDS = "open-melds"
    OPEN_PAIRS = "open-pairs"
    LAY_ALL = "lay-all"
    GET_OKEY = "get-okey"


@dataclass(frozen=True, slots=True)
class Proposal:
    moves: Plan
    """Only a finish includes its discard."""
    tiles: Tiles
    """Those that would leave the rack for the table."""
    size: int
    """An opening's points or pairs; otherwise how many tiles those are."""


def propose(view: SeatView, aim: Aim) -> Proposal | None:
    """The same view always gives the same proposal, so a button need only name the aim."""
    position = view.position
    if not view.may_lay or not (moves := _plan(position, aim)):
        return None
    after = position.after(*(move for move in moves if move.act is not Act.DISCARD))
    tiles = tuple((Counter(position.rack) - Counter(after.rack)).elements())
    opens = aim in (Aim.OPEN_MELDS, Aim.OPEN_PAIRS)
    return Proposal(moves, tiles, after.opening.size if opens and after.opening else len(tiles))


def proposals(view: SeatView) -> dict[Aim, Proposal]:
    """All that are open now, in the order of `Aim`."""
    return {aim: proposal for aim in Aim if (proposal := propose(view, aim))}


class Offers(NamedTuple):
    """All that takes a search, so that a screen can have it worked out elsewhere."""

    can_take: bool
    proposals: dict[Aim, Proposal]


def offers(view: SeatView) -> Offers:
    return Offers(can_take(view), proposals(view))


def _plan(position: Position, aim: Aim) -> Plan | None:
    match aim:
        case Aim.FINISH:
            return planner.finish(position)
        case Aim.OPEN_MELDS:
            return planner.opening(position, Way.MELDS)
        case Aim.OPEN_PAIRS:
            return planner.opening(position, Way.PAIRS)
        case Aim.LAY_ALL:
            return planner.lay_all(position)
        case Aim.GET_OKEY:
            plans = planner.okeys_to_take(position)
            return next((plan for plan in plans if _can_go_on(position.after(*plan))), None)


def _can_go_on(position: Position) -> bool:
    return position.owed is None or planner.lay_all(position) is not None


def single_moves(view: SeatView) -> list[Move]:
    """Every legal lay-off and taking of an okey, by group. Only an okey on a run names its end."""
    position, moves = view.position, []
    if not view.may_lay or position.opening is None:
        return []
    for at, group in enumerate(position.groups):
        for tile in sorted(set(position.rack)):
            ends = End if tile is position.okey and group.kind is Kind.RUN else (None,)
            if len(position.rack) > 1:
                moves += [add(at, tile, end) for end in ends if position.added(at, tile, end)]
            if group.swapped(tile, position.indicator):
                moves.append(swap(at, tile))
    return moves


@dataclass(frozen=True, slots=True)
class Selection:
    """Groups chosen one by one, to be laid in one move: an opening, or more."""

    view: SeatView
    groups: Groups = ()

    @property
    def move(self) -> Move:
        return lay(*self.groups)

    @property
    def refusal(self) -> Illegal | None:
        """Why `move` cannot be made yet."""
        return self.view.position.refusal(self.move)

    @property
    def way(self) -> Way | None:
        return None if not self.groups else Way.PAIRS if len(self.groups[0]) == 2 else Way.MELDS

    @property
    def size(self) -> int:
        """Points, or pairs."""
        if self.way is Way.PAIRS:
            return len(self.groups)
        return sum(group.points for tiles in self.groups if (group := self._read(tiles)))

    @property
    def rest(self) -> Tiles:
        """The tiles not chosen."""
        return tuple((Counter(self.view.rack) - Counter(self.move.tiles)).elements())

    def candidates(self, holding: Tile | None = None) -> list[Group]:
        """Every group that may be chosen next, or those with this tile: fewest okeys, then most points."""
        position, rest = self.view.position, self.rest
        faces, found = translated(rest, position.indicator), []
        for way in Way:
            if self.view.may_lay and self.way in (None, way) and position.may_lay(way):
                found += pieces.melds(faces, longest=13) if way is Way.MELDS else pieces.pairs(faces)
        laid = [translated(piece.laid, position.indicator) for piece in found if len(piece.laid) < len(rest)]
        # A 1 or a 2 with two okeys is read as a set only if it comes last.
        laid += [tiles[::-1] for tiles in laid if tiles[1:] == (position.okey,) * 2]
        read = filter(None, (self._read(tiles) for tiles in laid if holding is None or holding in tiles))
        groups = {
            (g.kind, g.tiles if g.kind is Kind.RUN else tuple(sorted(g.tiles))): g for g in read
        }.values()
        return sorted(groups, key=lambda g: (g.tiles.count(position.okey), g.kind is Kind.PAIR, -g.points))

    def plus(self, group: Group) -> "Selection":
        return replace(self, groups=(*self.groups, group.tiles))

    def _read(self, tiles: Tiles) -> Group | None:
        return read_group(tiles, self.view.table.indicator, self.view.seat)
