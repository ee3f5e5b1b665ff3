"""The latest state of every table, as text that the store does not read, and which tables are at rest."""

import json
from collections.abc import Collection, Sequence
from math import inf
from typing import NamedTuple

from bot.core.store.database import Database
from bot.core.store.results import HandResult, MatchResult, record_hand, record_match
from bot.core.time_zones import DEFAULT_ZONE

SAVE = (
    "INSERT INTO tables (id, version, snapshot) VALUES (?1, ?2, ?3)"
    " ON CONFLICT (id) DO UPDATE SET version = ?2, snapshot = ?3"
)
# As bytes, so that a damaged row fails when it is decoded, alone.
LOAD = "SELECT id, version, CAST(snapshot AS BLOB) FROM tables WHERE NOT set_aside AND id IN"


class Stored(NamedTuple):
    id: str
    version: int
    snapshot: bytes


class Resting(NamedTuple):
    """All that is needed to find a table without reading it."""

    id: str
    wakes_at: float
    venue: str | None
    people: Collection[int]


class Snapshots:
    def __init__(self, database: Database, default_zone: str = DEFAULT_ZONE) -> None:
        self._database, self._default_zone = database, default_zone
        self._run = database.run

    async def awake(self) -> list[Stored]:
        rows = await self._run(f"{LOAD} (SELECT id FROM tables EXCEPT SELECT table_id FROM resting)")
        return [Stored(*row) for row in rows]

    async def save(
        self, table: str, version: int, snapshot: str, results: Sequence[HandResult | MatchResult] = ()
    ) -> None:
        """A table that is saved is no longer at rest."""
        if not results:
            await self._run(SAVE, (table, version, snapshot))
            return
        async with self._database.transaction() as connection:
            await connection.execute(SAVE, (table, version, snapshot))
            for result in results:
                if isinstance(result, HandResult):
                    await record_hand(connection, result)
                else:
                    await record_match(connection, result, self._default_zone)

    async def has_existed(self, table: str) -> bool:
        find = "SELECT 1 FROM tables WHERE id = ?1 UNION SELECT 1 FROM matches WHERE id = ?1"
        return bool(await self._run(find, (table,)))

    async def set_aside(self, table: str) -> None:
        await self._run("UPDATE tables SET set_aside = 1 WHERE id = ?", (table,))

    async def remove(self, table: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM tables WHERE id = ?", (table,))
            await connection.execute("DELETE FROM messages WHERE table_id = ?", (table,))

    async def rest(self, tables: Sequence[Resting]) -> None:
        async with self._database.transaction() as connection:
            await connection.executemany(
                "DELETE FROM resting WHERE table_id = ?", [(each.id,) for each in tables]
            )
            await connection.executemany(
                "INSERT INTO resting VALUES (?, ?, ?)", [each[:3] for each in tables]
            )
            await connection.executemany(
                "INSERT INTO resting_people VALUES (?, ?)",
                [(player, each.id) for each in tables for player in each.people],
            )

    async def count_resting(self, but: Collection[str]) -> int:
        count = "SELECT count(*) FROM resting WHERE table_id NOT IN (SELECT value FROM json_each(?))"
        return int((await self._run(count, (json.dumps(list(but)),)))[0][0])

    async def resting(self, table: str) -> Stored | None:
        rows = await self._run(f"{LOAD} (SELECT table_id FROM resting WHERE table_id = ?)", (table,))
        return Stored(*rows[0]) if rows else None

    async def resting_with(self, player: int) -> list[str]:
        return await self._ids("SELECT table_id FROM resting_people WHERE player = ?", player)

    async def resting_at(self, venues: Collection[str]) -> list[str]:
        find = "SELECT table_id FROM resting WHERE venue IN (SELECT value FROM json_each(?))"
        return await self._ids(find, json.dumps(list(venues)))

    async def due(self, now: float) -> list[str]:
        return await self._ids("SELECT table_id FROM resting WHERE wakes_at <= ?", now)

    async def next_due(self, after: float) -> float:
        ((moment,),) = await self._run("SELECT min(wakes_at) FROM resting WHERE wakes_at > ?", (after,))
        return inf if moment is None else float(moment)

    async def _ids(self, sql: str, value: object) -> list[str]:
        return [id for (id,) in await self._run(sql, (value,))]
