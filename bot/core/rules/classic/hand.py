"""One hand, from the deal to a finish or a void."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.rules.classic.moves import Act, Event, Illegal, Move
from bot.core.rules.classic.solver import Finish, best_finish
from bot.core.rules.deal import deal
from bot.core.rules.game import Refused
from bot.core.rules.tiles import Groups, Tile, Tiles, without

TURN_LIMIT = 200


class Phase(StrEnum):
    TAKE = "take"
    DISCARD = "discard"
    LAST_CHANCE = "last-chance"
    """The stock is gone, and the last discard completes the next rack."""
    OVER = "over"


class Ending(StrEnum):
    FINISHED = "finished"
    STOCK_GONE = "stock-gone"
    TOO_LONG = "too-long"
    CUT_SHORT = "cut-short"
    """The match ended first."""


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: int | None = None
    finish: Finish | None = None


@dataclass(frozen=True, slots=True)
class Hand:
    secret: bytes
    starter: int
    indicator: Tile
    racks: Groups
    """In the order the tiles arrived: a rack of 15 ends with the tile just taken."""
    stock: Tiles
    piles: Groups
    """Each seat's discards that nobody took, the latest last."""
    may_show: int | None
    """The seat that can still show the indicator's twin."""
    phase: Phase = Phase.DISCARD
    turn: int = 0
    """How many turns are complete."""
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def dealt(cls, secret: bytes, seats: int, starter: int, *, showing: bool = True) -> "Hand":
        tiles = deal(secret, seats, starter)
        holders = (seat for seat, rack in enumerate(tiles.racks) if showing and tiles.indicator in rack)
        return cls(
            secret, starter, tiles.indicator, tiles.racks, tiles.stock, ((),) * seats, next(holders, None)
        )

    @property
    def mover(self) -> int:
        return (self.starter + self.turn) % len(self.racks)

    def play(self, seat: int, move: Move) -> "Hand":
        """The hand after `move`. Raises `Refused` if the rules forbid it."""
        if self.phase is Phase.OVER:
            raise Refused(Illegal.HAND_OVER)
        if move.act is Act.SHOW:
            return self._show(seat)
        if seat != self.mover:
            raise Refused(Illegal.NOT_YOUR_TURN)
        match self.phase, move.act:
            case Phase.TAKE, Act.DRAW:
                return self._draw()
            case Phase.TAKE, Act.TAKE:
                return self._take()
            case Phase.DISCARD, Act.DISCARD:
                return self._discard(move.tile)
            case Phase.DISCARD, Act.FINISH:
                return self._finish()
            case Phase.LAST_CHANCE, Act.FINISH:
                return self._take()._finish()
            case Phase.LAST_CHANCE, Act.PASS:
                return replace(self, events=self._and(Act.PASS)).ended(Outcome(Ending.STOCK_GONE))
            case Phase.LAST_CHANCE, _:
                raise Refused(Illegal.FINISH_OR_PASS)
            case _, Act.PASS:
                raise Refused(Illegal.CANNOT_PASS)
            case Phase.TAKE, _:
                raise Refused(Illegal.TAKE_FIRST)
            case _:
                raise Refused(Illegal.ALREADY_TAKEN)

    def ended(self, outcome: Outcome) -> "Hand":
        return replace(self, phase=Phase.OVER, outcome=outcome, may_show=None)

    def _show(self, seat: int) -> "Hand":
        if seat != self.may_show:
            raise Refused(Illegal.CANNOT_SHOW)
        return replace(self, may_show=None, events=(*self.events, Event(seat, Act.SHOW, self.indicator)))

    def _draw(self) -> "Hand":
        return replace(self._holding(self.stock[0]), stock=self.stock[1:], events=self._and(Act.DRAW))

    def _take(self) -> "Hand":
        left = self.mover - 1
        *rest, tile = self.piles[left]
        piles = _with(self.piles, left, tuple(rest))
        return replace(self._holding(tile), piles=piles, events=self._and(Act.TAKE, tile))

    def _holding(self, tile: Tile) -> "Hand":
        racks = _with(self.racks, self.mover, (*self.racks[self.mover], tile))
        return replace(self, racks=racks, phase=Phase.DISCARD, may_show=self._others_right_to_show)

    def _discard(self, tile: Tile | None) -> "Hand":
        if tile is None or tile not in self.racks[self.mover]:
            raise Refused(Illegal.NOT_IN_RACK)
        after = replace(self._put_down(tile, Act.DISCARD), phase=Phase.TAKE, turn=self.turn + 1)
        if after.turn >= TURN_LIMIT:
            return after.ended(Outcome(Ending.TOO_LONG))
        if after.stock:
            return after
        if best_finish((*after.racks[after.mover], tile), self.indicator):
            return replace(after, phase=Phase.LAST_CHANCE)
        return after.ended(Outcome(Ending.STOCK_GONE))

    def _finish(self) -> "Hand":
        finish = best_finish(self.racks[self.mover], self.indicator)
        if finish is None:
            raise Refused(Illegal.NO_FINISH)
        return self._put_down(finish.aside, Act.FINISH).ended(Outcome(Ending.FINISHED, self.mover, finish))

    def _put_down(self, tile: Tile, act: Act) -> "Hand":
        return replace(
            self,
            racks=_with(self.racks, self.mover, without(self.racks[self.mover], tile)),
            piles=_with(self.piles, self.mover, (*self.piles[self.mover], tile)),
            may_show=self._others_right_to_show,
            events=self._and(act, tile),
        )

    @property
    def _others_right_to_show(self) -> int | None:
        return None if self.may_show == self.mover else self.may_show

    def _and(self, act: Act, tile: Tile | None = None) -> tuple[Event, ...]:
        return (*self.events, Event(self.mover, act, tile))


def _with(groups: Groups, seat: int, tiles: Tiles) -> Groups:
    changed = list(groups)
    changed[seat] = tiles
    return tuple(changed)
