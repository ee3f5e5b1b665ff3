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
    feeding: bool = False
    """Whoever discards the tile that the next player opens with pays a multiple of its number."""
    okey_fine: bool = False
    """Whoever puts an okey on the table pays 101 if an opponent takes it."""
    two_a_side: bool = False
    """In one turn a player lays off at most two tiles on each end of a run."""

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

    @property
    def lay_off_limit(self) -> int | None:
        """How many tiles one end of a run may be given in a turn."""
        return 2 if self.two_a_side else None

    def side_of(self, seat: int) -> int:
        return seat % self.sides
