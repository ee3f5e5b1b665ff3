"""The rules that a table may choose."""

from dataclasses import dataclass

from bot.core.rules.game import GameName

HANDS_RANGE = range(1, 12)
SEATS_RANGE = range(2, 5)


@dataclass(frozen=True, slots=True)
class Options:
    hands: int = 3
    rising: bool = False
    """An opening must beat the opponents' best of its kind."""
    seats: int = 4
    partners: bool = False

    def __post_init__(self) -> None:
        if self.hands not in HANDS_RANGE:
            raise ValueError(f"number of hands out of range: {self.hands}")
        if self.seats not in SEATS_RANGE or (self.partners and self.seats != 4):
            raise ValueError(f"no such table: {self.seats} seats, partners {self.partners}")

    @property
    def game(self) -> GameName:
        return GameName.OKEY101

    @property
    def sides(self) -> int:
        return 2 if self.partners else self.seats

    def side_of(self, seat: int) -> int:
        return seat % self.sides
