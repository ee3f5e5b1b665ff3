"""The normal and hard players: of the ways to play a turn, they choose the one worth most."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.core.computer.okey101 import fines, room
from bot.core.computer.okey101.bags import Bag, bag_of, points
from bot.core.computer.okey101.leftovers import Leftovers, Uses
from bot.core.computer.okey101.next_player import NextPlayer
from bot.core.computer.okey101.opening import Prospects
from bot.core.computer.okey101.situation import Situation
from bot.core.rules.okey101 import planner
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, Act, Move, discard
from bot.core.rules.okey101.planner import Plan
from bot.core.rules.okey101.position import Opening, Position, Way
from bot.core.rules.okey101.scoring import NOT_OPENED, PENALTY
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile, Tiles, without

_OPENING_LATER = {Way.MELDS: (0, 6), Way.PAIRS: (-75, 7)}
"""What an opening is worth on the last turn, and how much more for each turn that is left."""
_KEPT, _A_LOOSE_TILE = 0.5, 6
"""A loose tile costs a player who will open half its number, plus 6."""
WAITING = 5
"""What it costs to make the same opening a turn later."""
_ONLY_A_DRAW = 0.5
"""The part of a turn that is left once the discard has been passed over."""
_LOOKS_AT = 3
"""Discards, for each way to make the table moves."""


class Turn(NamedTuple):
    worth: float
    moves: Plan
    """To the end of the turn."""


@dataclass(frozen=True, slots=True)
class Planner:
    foresees: int
    """Before opening, how many tiles it can imagine coming."""
    looks_ahead: bool
    """Having opened, whether it tries every next tile, and so can tell when to keep an okey or to draw."""
    defends: bool
    """Whether it minds what its discards and takes give the others."""
    waits: bool
    """Whether it puts off an opening with pairs, in the hope of one with melds."""
    minds_fines: bool = True
    """Whether it counts what it would pay if the next player opened with its discard."""

    def move(self, view: SeatView) -> Move:
        if view.offer is not None:
            return TAKE if self._takes(view, view.offer) else DRAW
        choice = Choice(self, view)
        first_moves = {plan[:1] for plan in choice.plans}
        if len(first_moves) == 1 and (first := first_moves.pop()):
            return first[0]
        return choice.best().moves[0]

    def turn(self, view: SeatView) -> Plan:
        """The rest of the turn, once a tile has been drawn or taken."""
        return Choice(self, view).best().moves

    def _takes(self, view: SeatView, offer: Tile) -> bool:
        position = view.position
        if not room.can_use(position, offer):
            return False
        taking = position.taking(offer)
        if position.opening:
            in_doubt = self.looks_ahead
        else:
            in_doubt = self.waits and not planner.opening(taking, Way.MELDS)
        if not in_doubt or room.finish(taking):
            return True
        taking_worth, situation = self.weigh_taking(view, offer)
        return taking_worth > self.weigh_drawing(situation, position)

    def weigh_taking(self, view: SeatView, offer: Tile) -> tuple[float, Situation]:
        """The worth of taking a usable discard, and the situation in which to weigh a draw against it."""
        choice = Choice(replace(self, looks_ahead=False, defends=False), taken(view, offer))
        return choice.best().worth + self.defends * choice.situation.sparing_the_stock, choice.situation

    def weigh_drawing(self, situation: Situation, position: Position) -> float:
        bag, okeys = bag_of(position.rack, position.indicator), position.rack.count(position.okey)
        stock = situation.table.stock - 1
        if position.opening:
            return Leftovers(situation, position, stock).drawing(bag, okeys > 0, turn=0)[0]
        later = sum(situation.plays(stock))
        chances = Prospects(situation, bag, okeys, later + _ONLY_A_DRAW, self.foresees).without(0)
        melds, pairs = _opening_gains(later / 2)
        return chances.melds * melds + chances.pairs * pairs - NOT_OPENED


def taken(view: SeatView, offer: Tile) -> SeatView:
    return replace(view, position=view.position.taking(offer), pending=(Move(Act.TAKE, offer),))


class Choice:
    """The ways to play the rest of a turn, once a tile has been drawn or taken."""

    def __init__(self, player: Planner, view: SeatView) -> None:
        self._player, self._view, self._position = player, view, view.position
        self.plans = list(dict.fromkeys(self._plans())) or [(BACK,)]
        """The table moves that are worth weighing. Only a finish includes its discard."""

    @cached_property
    def situation(self) -> Situation:
        return Situation(self._view)

    @cached_property
    def next_player(self) -> NextPlayer:
        return NextPlayer(self.situation)

    @cached_property
    def opened_turns(self) -> list[Turn]:
        """The turns after which this seat has opened."""
        return [turn for plan in self.plans if plan or self._position.opening for turn in self.turns(plan)]

    def best(self) -> Turn:
        turns, position = list(self.opened_turns), self._position
        if position.opening is None and () in self.plans:
            worth = self.staying_closed(position.rack, max((turn.worth for turn in turns), default=None))
            turns += [
                Turn(worth(tile) - cost, (discard(tile),)) for tile, cost in self.costs(position).items()
            ]
        return max(turns, key=lambda turn: turn.worth)

    def _plans(self) -> Iterator[Plan]:
        position = self._position
        if finish := room.finish(position):
            yield finish
            if position.opening and finish[-1].tile is not position.okey and not self._ends_the_match_ahead():
                yield from self._keeping_an_okey(position)
        elif position.opening:
            yield from self._layings(position)
        else:
            yield from self._openings()

    def turns(self, plan: Plan) -> Iterable[Turn]:
        if plan and plan[-1].act is Act.DISCARD:
            worth = self._finishing(plan) + fines.collected(self.situation, self._position, plan[:-1])
            return [Turn(worth, plan)]
        if plan == (BACK,) or (after := self._position.after(*plan)).void:
            return [Turn(0.0, plan)]
        fined = fines.collected(self.situation, self._position, plan) - fines.at_risk(self.situation, after)
        return (Turn(worth + fined, moves) for worth, moves in self._after(plan, after))

    def _finishing(self, plan: Plan) -> float:
        before, after = self._position, self._position.after(*plan[:-1])
        pairs = after.opening is not None and after.opening.way is Way.PAIRS
        doublings = pairs + (plan[-1].tile is before.okey) + (not any(self.situation.table.openings))
        return self.situation.finishing(0, doublings)

    def _ends_the_match_ahead(self) -> bool:
        table = self._view.table
        return table.hand == table.options.hands and table.scores[self._view.seat] == min(table.scores)

    def _openings(self) -> Iterator[Plan]:
        position = self._position
        largest = {way: plan for way in Way if (plan := planner.opening(position, way))}
        for way, plan in largest.items():
            opening = _tidiest_opening(position, way) or plan
            opened = position.after(*opening)
            yield from (opening + more for more in ([()] if opened.void else self._layings(opened)))
        if position.owed is None and (not largest or (self._player.waits and Way.MELDS not in largest)):
            yield ()

    def _layings(self, position: Position) -> Iterator[Plan]:
        if (plan := planner.lay_all(position)) or position.owed is None:
            yield plan or ()
        if plan:
            yield from self._keeping_an_okey(position)
        for swap in planner.okeys_to_take(position) if position.laid_okeys else ():
            # An okey that sheds no extra tile is still worth taking for the fine that its owner pays.
            after = position.after(*swap)
            if any(position.fines(*swap)) and ((more := planner.lay_all(after)) or after.owed is None):
                yield swap + (more or ())

    def _keeping_an_okey(self, position: Position) -> Iterator[Plan]:
        if not self._player.looks_ahead or position.owed is position.okey:
            return
        swap: Plan = () if position.okey in position.rack else next(planner.okeys_to_take(position), ())
        position = position.after(*swap)
        if position.okey in position.rack and len(position.rack) > 1:
            plan = planner.lay_all(replace(position, rack=without(position.rack, position.okey)))
            if plan or position.owed is None:
                yield swap + (plan or ())

    def _after(self, plan: Plan, position: Position) -> Iterator[Turn]:
        """The discards that could follow these table moves."""
        leftovers = Leftovers(self.situation, position, self.situation.table.stock)
        bag, okeys = bag_of(position.rack, position.indicator), position.rack.count(position.okey)
        costs = self.costs(position)
        looks_ahead = self._player.looks_ahead and (len(costs) > 1 or len(self.plans) > 1)

        def glance(tile: Tile) -> float:
            rest = bag - bag_of((tile,), position.indicator)
            return (leftovers.glance(rest) if rest else 0.0) - PENALTY * okeys - costs[tile]

        for tile in sorted(costs, key=glance, reverse=True)[:_LOOKS_AT]:
            worth = glance(tile)
            if looks_ahead and tile is not position.okey:
                rest = bag - bag_of((tile,), position.indicator)
                worth = leftovers.looking_ahead(rest, okeys > 0) - PENALTY * (okeys > 1) - costs[tile]
            yield Turn(worth, (*plan, discard(tile)))

    def staying_closed(self, rack: Tiles, with_pairs: float | None) -> Callable[[Tile | None], float]:
        """The worth of not opening, by the plain tile that `rack` discards. None keeps all of them.

        `with_pairs` is the worth of opening now, if it could. It then waits for one turn at a time.
        """
        situation, position = self.situation, self._position
        plays = situation.plays(situation.table.stock)
        if not plays[0]:
            return lambda _: -NOT_OPENED
        turns = sum(plays) / plays[0]
        bag, okeys = bag_of(rack, position.indicator), rack.count(position.okey)
        prospects = Prospects(
            situation, bag, okeys, turns if with_pairs is None else 1.0, self._player.foresees
        )
        loose = bag - prospects.layouts.best(bag)[1]
        uses = Uses(situation, position, loose)
        melds, pairs = _opening_gains((turns - 1) / 2 if with_pairs is None else turns - 1)
        if with_pairs is not None:
            pairs = NOT_OPENED + with_pairs - WAITING

        def burden(bag: Bag) -> float:
            tiles, numbers = uses.shed(bag)
            return _KEPT * points(bag) - (1 + turns) * (_KEPT * numbers + _A_LOOSE_TILE * tiles)

        def worth(tile: Tile | None) -> float:
            face = 0 if tile is None else bag_of((tile,), position.indicator)
            chances = prospects.without(face)
            relief = burden(loose) - burden(loose - face) if loose & 3 * face else -2 * _A_LOOSE_TILE
            return plays[0] * (chances.melds * (melds + relief) + chances.pairs * pairs) - NOT_OPENED

        return worth

    def costs(self, position: Position) -> dict[Tile, float]:
        """What each discard would cost, apart from the loss of the tile. An okey goes only if it must."""
        playable, costs = room.lay_off_faces(position), dict[Tile, float]()
        for tile in sorted(set(position.rack) - {position.okey}):
            face = bag_of((tile,), position.indicator)
            costs[tile] = PENALTY if face & playable else self._player.defends and self.next_player.cost(face)
            if self._player.minds_fines and (fine := position.fine_for_giving(tile)):
                costs[tile] += fine * self.next_player.chance_of_opening(face)
        return costs or {position.okey: PENALTY}


def _opening_gains(turns_left: float) -> list[float]:
    """Over not opening at all: with melds, and with pairs."""
    return [NOT_OPENED + last + a_turn * turns_left for last, a_turn in _OPENING_LATER.values()]


def _tidiest_opening(position: Position, way: Way) -> Plan | None:
    """The groups that leave the least once all else is laid off too, if they are enough to open with."""
    plan = planner.lay_all(position.opened(Opening(way, 0))) or ()
    opening = next((move for move in plan if move.act is Act.LAY), None)
    return (opening,) if opening and not position.refusal(opening) else None
