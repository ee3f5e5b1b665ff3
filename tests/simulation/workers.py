"""Stand-ins for the two worker processes, which answer late or not at all as the real ones can."""

import asyncio

from bot.core import computer
from bot.hosting.worker import TIME_LIMIT, WorkFailed


class Drawn(bytes):
    """Stands in for a JPEG, and keeps what it would have shown."""

    @classmethod
    def of(cls, picture):
        drawn = cls(b"jpeg")
        drawn.picture = picture
        return drawn


class Workers:
    def __init__(self, chance):
        self._chance = chance
        self.failing_after = {}
        """For "think" or "draw": the seconds after which its every job fails."""

    async def think(self, work, view, *level):
        """Every computer plays as an easy one, since the better ones would take most of a run's time."""
        await self._work("think", 0.4)
        return work(view, *[computer.Level.EASY] * len(level))

    async def draw(self, picture):
        await self._work("draw", 0.04)
        return Drawn.of(picture)

    async def slowly(self, work, *arguments):
        await self._work("slowly", 2)
        return work(*arguments)

    async def _work(self, worker, seconds):
        if worker in self.failing_after:
            await asyncio.sleep(self.failing_after[worker])
            raise WorkFailed
        restarting = self._chance.random() < 0.001
        await asyncio.sleep(TIME_LIMIT / 2 if restarting else self._chance.uniform(0.004, seconds))
