"""Each tournament's latest state, as text that the store does not read."""

from typing import NamedTuple

from bot.core.store.database import Database

SAVE = (
    "INSERT INTO tournaments (id, club, version, snapshot) VALUES (?1, ?2, ?3, ?4)"
    " ON CONFLICT (id) DO UPDATE SET version = ?3, snapshot = ?4"
)
LOAD = "SELECT id, club, version, snapshot FROM tournaments"


class TournamentRow(NamedTuple):
    id: str
    club: str
    version: int
    snapshot: str


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, row: TournamentRow) -> None:
        await self._database.run(SAVE, row)

    async def open(self) -> list[TournamentRow]:
        """Those with something left to do, if only to announce their end."""
        return [TournamentRow(*row) for row in await self._database.run(f"{LOAD} WHERE open")]

    async def get(self, id: str) -> TournamentRow | None:
        rows = await self._database.run(f"{LOAD} WHERE id = ?", (id,))
        return TournamentRow(*rows[0]) if rows else None

    async def closed(self, club: str, most: int) -> list[TournamentRow]:
        """The latest first."""
        latest = f"{LOAD} WHERE club = ? AND NOT open ORDER BY rowid DESC LIMIT ?"
        return [TournamentRow(*row) for row in await self._database.run(latest, (club, most))]

    async def close(self, id: str, successor: TournamentRow | None = None) -> None:
        async with self._database.transaction() as connection:
            await connection.execute("UPDATE tournaments SET open = 0 WHERE id = ?", (id,))
            if successor:
                await connection.execute(SAVE, successor)
