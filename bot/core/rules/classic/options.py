"""The rules that a table may choose, and what they make a finish worth."""

from dataclasses import dataclass

from bot.core.rules.classic.solver import Finish, Kind
from bot.core.rules.game import GameName
from bot.core.rules.tiles import Colour, Tile

POINTS_RANGE = range(1, 100)
HANDS_RANGE = range(2, 12)
SEATS_RANGE = range(2, 5)


@dataclass(frozen=True, slots=True)
class Options:
    points: int | None = 20
    """Everyone's starting score, or None for a single hand."""
    showing: bool = True
    coloured: bool = True
    stacked: bool = False
    seats: int = 4
    partners: bool = False
    hands: int | None = None
    """The match's length, if that is fixed, void hands included. Scores may then go below 0."""
    coloured_hand: bool = False
    """Whether `coloured` doubles the finish too, not only the showing."""
    play_off: bool = True
    """Whether a tie for first place is played off. A single hand never is."""

    def __post_init__(self) -> None:
        if self.points is not None and self.points not in POINTS_RANGE:
            raise ValueError(f"starting points out of range: {self.points}")
        if self.hands is not None and (self.hands not in HANDS_RANGE or self.points is None):
            raise ValueError(f"hands out of range: {self.hands}, from {self.points} points")
        if self.seats not in SEATS_RANGE or (self.partners and self.seats != 4):
            raise ValueError(f"no such table: {self.seats} seats, partners {self.partners}")

    @property
    def game(self) -> GameName:
        return GameName.CLASSIC

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def finish_points(self, finish: Finish, indicator: Tile) -> int:
        doublings = (finish.kind is Kind.PAIRS) + finish.with_okey
        points = 2 << (doublings if self.stacked else min(doublings, 1))
        return points * 2 if self.coloured_hand and self._doubles(indicator) else points

    def showing_points(self, indicator: Tile) -> int:
        return 2 if self._doubles(indicator) else 1

    def _doubles(self, indicator: Tile) -> bool:
        return self.coloured and indicator.colour in (Colour.RED, Colour.BLACK)
