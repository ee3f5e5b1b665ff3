"""Who is waiting for a seat in each chat."""

from collections.abc import Callable

from bot.core.background import Clock
from bot.core.store.database import Database

LONGEST_QUEUE = 8
QUEUE_HOURS = 3
"""After so long a place lapses, so that nobody is called to a table the next day."""


class Queues:
    """They are few and short, so all are kept in memory as well, where screens can read them."""

    def __init__(self, database: Database, now: Clock) -> None:
        self.listeners: list[Callable[[str], None]] = []
        """Told of a venue whose queue has changed."""
        self._run, self._now = database.run, now
        self._joined_at: dict[str, dict[int, float]] = {}

    async def load(self) -> None:
        """The date may be wrong, so a start deletes nothing, and no place is dated in the future."""
        find = "SELECT venue, player, joined_at FROM queues WHERE joined_at > ? ORDER BY id"
        for venue, player, at in await self._run(find, (self._oldest(),)):
            self._joined_at.setdefault(venue, {})[player] = min(at, self._now())

    def of(self, venue: str) -> tuple[int, ...]:
        return tuple(player for player, at in self._joined_at.get(venue, {}).items() if at > self._oldest())

    def venues_of(self, player: int) -> list[str]:
        return [venue for venue in self._joined_at if player in self.of(venue)]

    async def add(self, venue: str, player: int) -> None:
        now = self._now()
        await self._run("DELETE FROM queues WHERE joined_at <= ?", (self._oldest(),))
        await self._run(
            "INSERT OR REPLACE INTO queues (venue, player, joined_at) VALUES (?, ?, ?)", (venue, player, now)
        )
        waiting = self._joined_at.setdefault(venue, {})
        waiting.pop(player, None)
        waiting[player] = now
        self._tell(venue)

    async def remove(self, venue: str, player: int) -> None:
        if player in self._joined_at.get(venue, ()):
            await self._run("DELETE FROM queues WHERE (venue, player) = (?, ?)", (venue, player))
            self._joined_at.get(venue, {}).pop(player, None)
            if not self.of(venue):
                self._joined_at.pop(venue, None)
            self._tell(venue)

    def _oldest(self) -> float:
        return self._now() - QUEUE_HOURS * 60 * 60

    def _tell(self, venue: str) -> None:
        for listener in self.listeners:
            listener(venue)
