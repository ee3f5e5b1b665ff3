"""One hand, from the deal to its end.

Every hand ends. A turn either shortens the stock or puts a taken tile on the table, and no tile leaves the
table but an okey, for which a plain tile stays.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.core.rules.deal import Deal
from bot.core.rules.game import Refused
from bot.core.rules.okey101.groups import Group
from bot.core.rules.okey101.moves import Act, Event, Illegal, Move
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import LaidOkey, Opening, Position, Way
from bot.core.rules.tiles import Groups, Tile, Tiles, without


class Phase(StrEnum):
    TAKE = "take"
    DISCARD = "discard"
    """The time for table moves too."""
    OVER = "over"


class Ending(StrEnum):
    FINISHED = "finished"
    STOCK_GONE = "stock-gone"
    ALL_PAIRS = "all-pairs"
    """Void: it is not scored, and does not count as one of the match's hands."""
    CUT_SHORT = "cut-short"
    """The match ended first. It is not scored either."""


class Doubling(StrEnum):
    WITH_OKEY = "with-okey"
    PAIRS = "pairs"
    FROM_HAND = "from-hand"


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: int | None = None
    doublings: tuple[Doubling, ...] = ()

    @property
    def scored(self) -> bool:
        return self.ending in (Ending.FINISHED, Ending.STOCK_GONE)


@dataclass(frozen=True, slots=True)
class Hand:
    """All but `pending` and `step` is as it stood before the moves that can still be taken back."""

    secret: bytes
    starter: int
    indicator: Tile
    racks: Groups
    """In the order the tiles arrived."""
    stock: Tiles
    piles: Groups
    """Each seat's discards that nobody took, the latest last."""
    openings: tuple[Opening | None, ...]
    groups: tuple[Group, ...] = ()
    phase: Phase = Phase.DISCARD
    turn: int = 0
    """How many turns are complete."""
    step: int = 0
    pending: tuple[Move, ...] = ()
    """This turn's take and table moves, which only the mover has seen."""
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None
    laid_okeys: tuple[LaidOkey, ...] = ()

    @classmethod
    def dealt(cls, deal: Deal, starter: int, secret: bytes = b"") -> "Hand":
        seats = len(deal.racks)
        return cls(secret, starter, deal.indicator, deal.racks, deal.stock, ((),) * seats, (None,) * seats)

    @property
    def mover(self) -> int:
        return (self.starter + self.turn) % len(self.racks)

    @property
    def taken(self) -> Tile | None:
        """The discard that the mover has taken, and may yet return."""
        return self.pending[0].tile if self.pending and self.pending[0].act is Act.TAKE else None

    def position(self, seat: int, options: Options) -> Position:
        """As `seat` sees it, with any pending moves of their own made."""
        position = self._before_table_moves(seat, options)
        return position.after(*self._table_moves) if seat == self.mover else position

    def pending_events(self, options: Options) -> tuple[Event, ...]:
        """The pending moves as the table will see them, with the fines that they will bring."""
        fines = self._before_table_moves(self.mover, options).fines(*self._table_moves)
        fines = [None] * (self.taken is not None) + fines
        return tuple(
            Event(self.mover, move, fine=fine) for move, fine in zip(self.pending, fines, strict=True)
        )

    def play(self, seat: int, move: Move, options: Options) -> "Hand":
        """The hand after `move`. Raises `Refused` if the rules forbid it."""
        if self.phase is Phase.OVER:
            raise Refused(Illegal.HAND_OVER)
        if seat != self.mover:
            raise Refused(Illegal.NOT_YOUR_TURN)
        hand = replace(self, step=self.step + 1)
        holding = self.phase is Phase.DISCARD or self.taken is not None
        match move.act:
            case Act.BACK if self.pending:
                return replace(hand, pending=())
            case Act.BACK:
                raise Refused(Illegal.NOTHING_TO_TAKE_BACK)
            case Act.DRAW | Act.TAKE if holding:
                raise Refused(Illegal.ALREADY_TAKEN)
            case Act.DRAW:
                return hand._draw()
            case Act.TAKE:
                return replace(hand, pending=(Move(Act.TAKE, self.piles[seat - 1][-1]),))
            case _ if not holding:
                raise Refused(Illegal.TAKE_FIRST)
            case Act.DISCARD:
                return hand._discard(move.tile, self.position(seat, options))
            case _:
                position = self.position(seat, options).after(move)
                hand = replace(hand, pending=(*self.pending, move))
                return hand._settled(position).ended(Outcome(Ending.ALL_PAIRS)) if position.void else hand

    def ended(self, outcome: Outcome) -> "Hand":
        """Moves still pending are taken back."""
        return replace(self, phase=Phase.OVER, pending=(), outcome=outcome)

    @property
    def _table_moves(self) -> tuple[Move, ...]:
        return self.pending[self.taken is not None :]

    def _before_table_moves(self, seat: int, options: Options) -> Position:
        position = Position(
            options, self.indicator, seat, self.racks[seat], self.groups, self.openings, None, self.laid_okeys
        )
        return position.taking(self.taken) if seat == self.mover and self.taken is not None else position

    def _draw(self) -> "Hand":
        return replace(
            self,
            racks=_with(self.racks, self.mover, (*self.racks[self.mover], self.stock[0])),
            stock=self.stock[1:],
            phase=Phase.DISCARD,
            events=(*self.events, Event(self.mover, Move(Act.DRAW))),
        )

    def _discard(self, tile: Tile | None, position: Position) -> "Hand":
        if tile is None or tile not in position.rack:
            raise Refused(Illegal.NOT_IN_RACK)
        if position.owed is not None:
            raise Refused(Illegal.TAKEN_UNUSED)
        seat, hand = self.mover, self._settled(position)
        hand = replace(
            hand,
            racks=_with(hand.racks, seat, without(position.rack, tile)),
            piles=_with(hand.piles, seat, (*hand.piles[seat], tile)),
            events=(*hand.events, Event(seat, Move(Act.DISCARD, tile), position.penalty(tile))),
        )
        if not hand.racks[seat]:
            return hand.ended(Outcome(Ending.FINISHED, seat, self._doublings(position)))
        hand = replace(hand, phase=Phase.TAKE, turn=self.turn + 1, step=0)
        return hand if hand.stock else hand.ended(Outcome(Ending.STOCK_GONE))

    def _doublings(self, finishing: Position) -> tuple[Doubling, ...]:
        earned = {
            Doubling.WITH_OKEY: finishing.rack == (finishing.okey,),
            Doubling.PAIRS: finishing.opening is not None and finishing.opening.way is Way.PAIRS,
            Doubling.FROM_HAND: not any(self.openings),
        }
        return tuple(doubling for doubling in Doubling if earned[doubling])

    def _settled(self, position: Position) -> "Hand":
        """With the pending moves made for good, and for all to see."""
        seat, left = self.mover, self.mover - 1
        return replace(
            self,
            racks=_with(self.racks, seat, position.rack),
            piles=self.piles if self.taken is None else _with(self.piles, left, self.piles[left][:-1]),
            openings=position.openings,
            groups=position.groups,
            laid_okeys=position.laid_okeys,
            pending=(),
            events=self.events + self.pending_events(position.options),
        )


def _with(groups: Groups, seat: int, tiles: Tiles) -> Groups:
    changed = list(groups)
    changed[seat] = tiles
    return tuple(changed)
