"""The latest state of every table, as text that the store does not read."""

from collections.abc import Sequence

from bot.core.store.database import Database
from bot.core.store.results import HandResult, MatchResult, record_hand, record_match

SAVE = (
    "INSERT INTO tables (id, version, snapshot) VALUES (?1, ?2, ?3)"
    " ON CONFLICT DO UPDATE SET version = ?2, snapshot = ?3"
)


class Snapshots:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self) -> list[tuple[str, int, bytes]]:
        # As bytes, so that a damaged row fails when it is decoded, alone.
        return await self._database.run(
            "SELECT id, version, CAST(snapshot AS BLOB) FROM tables WHERE NOT set_aside"
        )

    async def save(
        self, table: str, version: int, snapshot: str, results: Sequence[HandResult | MatchResult] = ()
    ) -> None:
        if not results:
            await self._database.run(SAVE, (table, version, snapshot))
            return
        async with self._database.transaction() as connection:
            await connection.execute(SAVE, (table, version, snapshot))
            for result in results:
                if isinstance(result, HandResult):
                    await record_hand(connection, result)
                else:
                    await record_match(connection, result)

    async def set_aside(self, table: str) -> None:
        await self._database.run("UPDATE tables SET set_aside = 1 WHERE id = ?", (table,))

    async def remove(self, table: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM tables WHERE id = ?", (table,))
            await connection.execute("DELETE FROM messages WHERE table_id = ?", (table,))
