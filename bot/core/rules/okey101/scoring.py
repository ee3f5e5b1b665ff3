"""What a hand costs each seat, as the parts of a sum."""

from dataclasses import dataclass
from enum import StrEnum

from bot.core.rules.okey101.hand import Hand
from bot.core.rules.okey101.moves import PENALTY, Charge
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Way
from bot.core.rules.tiles import Tiles, face_of, okey_of

__all__ = ["NOT_OPENED", "PENALTY", "WIN", "Score", "Standing", "scores"]

WIN, NOT_OPENED = -101, 202


class Standing(StrEnum):
    WINNER = "winner"
    PARTNER = "partner"
    """Of the winner."""
    MELDS = "melds"
    PAIRS = "pairs"
    NOT_OPENED = "not-opened"


@dataclass(frozen=True, slots=True)
class Score:
    standing: Standing
    base: int
    """-101, 0, the numbers left in the rack, or 202."""
    doublings: int
    """The finish's, and one more for the rack of a player who opened with pairs."""
    okeys: int
    """Still held by a player who opened."""
    penalties: int
    """Discards that cost 101."""
    rack: Tiles
    """What was left."""
    fines: tuple[Charge, ...] = ()
    """What other players' moves cost this seat."""

    @property
    def total(self) -> int:
        fined = sum(fine.points for fine in self.fines)
        return (self.base << self.doublings) + PENALTY * (self.okeys + self.penalties) + fined

    @property
    def sum(self) -> str:
        """The total's working, in no language: "12 × 2 × 2 + 101"."""
        parts = [str(self.base), *["× 2"] * self.doublings]
        for count in (self.okeys, self.penalties):
            if count:
                parts.append(f"+ {PENALTY}" if count == 1 else f"+ {count} × {PENALTY}")
        parts += [f"+ {fine.points}" for fine in self.fines]
        return " ".join(parts).replace("-", "−")


def scores(hand: Hand, options: Options) -> tuple[Score, ...]:
    """By seat. None at all for a hand that is in play, void or cut short."""
    outcome, okey = hand.outcome, okey_of(hand.indicator)
    if outcome is None or not outcome.scored:
        return ()

    def score(seat: int) -> Score:
        rack, opening, doublings = hand.racks[seat], hand.openings[seat], len(outcome.doublings)
        penalties = sum(event.seat == seat and event.penalty is not None for event in hand.events)
        fines = tuple(event.fine for event in hand.events if event.fine and event.fine.seat == seat)
        if seat == outcome.winner:
            return Score(Standing.WINNER, WIN, doublings, 0, penalties, rack, fines)
        if outcome.winner is not None and options.side_of(seat) == options.side_of(outcome.winner):
            return Score(Standing.PARTNER, 0, 0, 0, penalties, rack, fines)
        if opening is None:
            return Score(Standing.NOT_OPENED, NOT_OPENED, doublings, 0, penalties, rack, fines)
        left = sum(face_of(tile, hand.indicator).number for tile in rack if tile is not okey)
        doublings += opening.way is Way.PAIRS
        return Score(Standing(opening.way), left, doublings, rack.count(okey), penalties, rack, fines)

    return tuple(map(score, range(options.seats)))
