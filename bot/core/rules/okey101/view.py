"""What the public, or one seat, may know. Each view is built up from what is allowed, never cut down."""

from dataclasses import dataclass

from bot.core.rules.okey101.groups import Group
from bot.core.rules.okey101.hand import Outcome, Phase
from bot.core.rules.okey101.moves import Charge, Event, Move
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Opening, Position
from bot.core.rules.okey101.scoring import Score
from bot.core.rules.tiles import Groups, Tile, Tiles, okey_of


@dataclass(frozen=True, slots=True)
class PublicView:
    """It shows a draw at once, and a take and table moves only with the turn's discard."""

    options: Options
    number: int
    """Of the deal, void ones counted."""
    hand: int
    """Which of the match's `options.hands` this is."""
    scores: tuple[int, ...]
    """By seat; partners have the same."""
    scores_at_deal: tuple[int, ...]
    indicator: Tile
    stock: int
    piles: Groups
    held: tuple[int, ...]
    """How many tiles each seat has."""
    groups: tuple[Group, ...]
    openings: tuple[Opening | None, ...]
    events: tuple[Event, ...]
    turn: int
    mover: int
    phase: Phase
    outcome: Outcome | None
    result: tuple[Score, ...]
    """By seat, once the hand is scored."""
    fingerprint: str
    proof: str | None
    """The deal's secret, once the hand is over."""

    @property
    def okey(self) -> Tile:
        return okey_of(self.indicator)

    @property
    def offer(self) -> Tile | None:
        """The discard that the mover may take."""
        return self.piles[self.mover - 1][-1] if self.phase is Phase.TAKE else None

    @property
    def charges(self) -> tuple[Charge, ...]:
        """This hand's penalties and fines so far, in order. A hand that ends unscored has none."""
        if self.outcome and not self.outcome.scored:
            return ()
        return tuple(charge for event in self.events if (charge := event.charge))


@dataclass(frozen=True, slots=True)
class SeatView:
    table: PublicView
    position: Position
    """The rack, the groups and the openings, after this seat's own pending moves."""
    pending: tuple[Move, ...]
    """What taking back would undo."""
    pending_fines: tuple[Charge, ...] = ()
    """What those moves will cost other seats."""

    @property
    def seat(self) -> int:
        return self.position.seat

    @property
    def rack(self) -> Tiles:
        """In the order the tiles arrived."""
        return self.position.rack

    @property
    def to_move(self) -> bool:
        return self.table.mover == self.seat and self.table.phase is not Phase.OVER

    @property
    def phase(self) -> Phase:
        """Unlike the public's, it knows of this seat's take."""
        return Phase.DISCARD if self.pending else self.table.phase

    @property
    def may_lay(self) -> bool:
        """Whether it is time for this seat's table moves and discard."""
        return self.to_move and self.phase is Phase.DISCARD

    @property
    def offer(self) -> Tile | None:
        """The discard that this seat may take now."""
        return self.table.offer if self.to_move and not self.pending else None

    @property
    def piles(self) -> Groups:
        """Less a discard that this seat has taken."""
        took = bool(self.pending) and self.table.phase is Phase.TAKE
        left = (self.seat - 1) % self.table.options.seats
        return tuple(pile[:-1] if took and at == left else pile for at, pile in enumerate(self.table.piles))
