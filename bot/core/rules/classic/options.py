"""The rules that a table may choose, and what they make a finish worth."""

from dataclasses import dataclass

from bot.core.rules.classic.solver import Finish, Kind
from bot.core.rules.game import GameName
from bot.core.rules.tiles import Colour, Tile

POINTS_RANGE = range(1, 100)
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

    def __post_init__(self) -> None:
        if self.points is not None and self.points not in POINTS_RANGE:
            raise ValueError(f"starting points out of range: {self.points}")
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

    def finish_points(self, finish: Finish) -> int:
        doublings = (finish.kind is Kind.PAIRS) + finish.with_okey
        return 2 << (doublings if self.stacked else min(doublings, 1))

    def showing_points(self, indicator: Tile) -> int:
        return 2 if self.coloured and indicator.colour in (Colour.RED, Colour.BLACK) else 1
