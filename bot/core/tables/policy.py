"""What kind of table it is, which decides who may end it, whether it waits, and what it counts for."""

from dataclasses import dataclass
from enum import StrEnum


class Policy(StrEnum):
    FRIENDLY = "friendly"
    TOURNAMENT = "tournament"
    DAILY = "daily"

    @property
    def hosted(self) -> bool:
        """Whether its players run it: a host, stopping, votes and a rematch."""
        return self is Policy.FRIENDLY

    @property
    def waits(self) -> bool:
        """Whether it pauses when nobody is there, and drops the clock for somebody who is alone."""
        return self is not Policy.TOURNAMENT

    @property
    def duplicate(self) -> bool:
        """Whether it is one deal that others play too, so that its computers must always reply alike."""
        return self is Policy.DAILY

    @property
    def counts(self) -> bool:
        """Whether it adds to anybody's statistics, rating or season."""
        return self is not Policy.DAILY


@dataclass(frozen=True, slots=True)
class Event:
    """The round or the day that a table belongs to."""

    id: str
    """Stored with the match. A tournament's tables all have the tournament's."""
    policy: Policy
    ends_at: float
    """A tournament's table deals no hand after this. A daily deal closes then."""
    round: int = 0
    """0 is the final."""
    number: int = 0
    """The table's, within its round."""
    more_to_come: bool = False
    """Another round or the final follows."""
    hurried: bool = False
    """Its time is long over, so computers play the hand out."""
