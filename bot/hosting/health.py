"""Whether each part that play needs is working."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.chat.platform import Platform
from bot.core.store.database import Database, StoreError
from bot.core.store.schema import MIGRATIONS
from bot.hosting.worker import Worker


@dataclass(frozen=True, slots=True)
class Health:
    healthy: bool
    platforms: dict[str, bool]
    workers: dict[str, bool]
    database: bool

    @property
    def failing(self) -> list[str]:
        parts = self.platforms | self.workers | {"the database": self.database}
        return [part for part, working in parts.items() if not working]


async def check_health(
    platforms: Sequence[Platform], workers: Sequence[Worker], database: Database
) -> Health:
    writable = await _writable(database)
    connected = {platform.name: platform.healthy for platform in platforms}
    answering = {worker.purpose: worker.fault is None for worker in workers}
    healthy = all([writable, *connected.values(), *answering.values()])
    return Health(healthy=healthy, platforms=connected, workers=answering, database=writable)


async def _writable(database: Database) -> bool:
    """An idle bot writes nothing, so try. The write before counts too: a nearly full disk takes this one."""
    was_failing = database.failing
    with suppress(StoreError):
        await database.run(f"PRAGMA user_version = {len(MIGRATIONS)}")
    return not (was_failing or database.failing)
