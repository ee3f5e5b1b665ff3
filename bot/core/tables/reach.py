"""The one question that timing asks: can this player see the table, their turn included, and since when?"""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf

from bot.core.background import Clock
from bot.core.tables.table import Table

STALL = 3


class Unseen(Enum):
    HELD = auto()
    """It is on its way, or the bot or the platform is in trouble."""
    SHUT = auto()
    """The player has closed the way to them."""


Sight = float | Unseen
"""Since when they have been able to see and act without a break, or why they cannot."""
SightOnSurface = Callable[[Table, int], Sight]
Watching = Callable[[Table, int], bool]
"""Whether a change reaches the player as it is made, so that nobody need wait to see if it does."""
CutOffUntil = Callable[[Table, int], float]
"""When trouble of ours last kept the player from the surface that they play on: infinity while it does."""


class Reach:
    def __init__(
        self,
        now: Clock,
        surfaces: Sequence[SightOnSurface] = (),
        watching: Watching = lambda *_: False,
        cut_off_until: CutOffUntil = lambda *_: -inf,
    ) -> None:
        """With no surface, everyone is taken to see everything."""
        self._now = now
        self._surfaces = surfaces
        self.watching = watching
        self._cut_off_until = cut_off_until
        self._beat_at, self._troubled_at = inf, -inf

    def note_trouble(self) -> None:
        """The bot could not have taken anybody's move just now."""
        self._troubled_at = self._now()

    def beat(self) -> None:
        """Once called, it must be called every second: a gap is taken for the process standing still."""
        self._notice_stall()
        self._beat_at = self._now()

    def sight(self, table: Table, player: int) -> Sight:
        self._notice_stall()
        if (cut_off_until := self._cut_off_until(table, player)) == inf:
            return Unseen.HELD
        sights = [surface(table, player) for surface in self._surfaces] or [-inf]
        if seen := [sight for sight in sights if not isinstance(sight, Unseen)]:
            return max(min(seen), self._troubled_at, cut_off_until)
        return Unseen.HELD if Unseen.HELD in sights else Unseen.SHUT

    def _notice_stall(self) -> None:
        if self._now() > self._beat_at + STALL:
            self.note_trouble()
