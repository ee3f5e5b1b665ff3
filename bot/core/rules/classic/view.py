"""What the public, or one seat, may know. Each view is built up from what is allowed, never cut down."""

from dataclasses import dataclass

from bot.core.rules.classic.hand import Outcome, Phase
from bot.core.rules.classic.moves import Event
from bot.core.rules.classic.options import Options
from bot.core.rules.classic.solver import Finish, best_finish
from bot.core.rules.tiles import Groups, Tile, Tiles, okey_of


@dataclass(frozen=True, slots=True)
class PublicView:
    options: Options
    number: int
    scores: tuple[int, ...]
    """By seat; partners have the same."""
    scores_at_deal: tuple[int, ...]
    indicator: Tile
    stock: int
    piles: Groups
    events: tuple[Event, ...]
    turn: int
    mover: int
    phase: Phase
    outcome: Outcome | None
    fingerprint: str
    proof: str | None
    """The deal's secret, once the hand is over."""
    play_off: bool
    """Whether this hand was dealt to break a tie for first place."""
    play_off_next: bool
    """Whether this hand is over, and the next will be such a hand."""

    @property
    def okey(self) -> Tile:
        return okey_of(self.indicator)

    @property
    def offer(self) -> Tile | None:
        """The discard that the mover may take now."""
        return self.piles[self.mover - 1][-1] if self.phase in (Phase.TAKE, Phase.LAST_CHANCE) else None


@dataclass(frozen=True, slots=True)
class SeatView:
    table: PublicView
    seat: int
    rack: Tiles
    """A rack of 15 ends with the tile just taken."""
    may_show: bool

    @property
    def to_move(self) -> bool:
        return self.table.mover == self.seat and self.table.phase is not Phase.OVER

    def finish(self) -> Finish | None:
        """The best finish open to this seat right now."""
        if not self.to_move or self.table.phase is Phase.TAKE:
            return None
        offer = self.table.offer
        return best_finish(self.rack if offer is None else (*self.rack, offer), self.table.indicator)
