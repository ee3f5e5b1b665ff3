"""People's rows: who they are, what they prefer, and how they have their racks arranged."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.core.store.database import Database

NAME = "CAST(name AS TEXT)"
"""A damaged cell may hold bytes, which must not spoil a page that lists other people too."""


class AccountRow(NamedTuple):
    id: int
    platform: str
    user: str
    name: str
    language: str
    chose_language: bool
    reachable: bool
    sort: str
    tips: bool
    muted: bool
    tips_101: bool
    large: bool
    pace: str
    face_down: bool
    taught: bool
    taught_101: bool


class AccountStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._run = database.run

    async def find(self, platform: str, user: str) -> AccountRow | None:
        rows = await self._run("SELECT * FROM accounts WHERE platform = ? AND user = ?", (platform, user))
        return AccountRow(*rows[0]) if rows else None

    async def add(self, platform: str, user: str, name: str, language: str) -> AccountRow:
        await self._run(
            "INSERT INTO accounts (platform, user, name, language) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (platform, user) DO NOTHING",
            (platform, user, name, language),
        )
        row = await self.find(platform, user)
        assert row
        return row

    async def fetch(self, ids: Collection[int]) -> list[AccountRow]:
        find = "SELECT * FROM accounts WHERE id IN (SELECT value FROM json_each(?))"
        return [AccountRow(*row) for row in await self._run(find, (json.dumps(list(ids)),))]

    async def update(self, id: int, changes: Mapping[str, object]) -> None:
        await self._database.update("accounts", id, changes)

    async def forget(self, player: int, platform: str, user: str) -> None:
        """Erase a person. Foreign keys take their statistics along, and blank their seats in histories."""
        theirs_alone = (
            "SELECT match_id FROM match_seats AS own WHERE player = ?1 AND NOT EXISTS"
            " (SELECT 1 FROM match_seats WHERE match_id = own.match_id AND player != ?1)"
        )
        async with self._database.transaction() as connection:
            for table, column in ("hands", "match_id"), ("matches", "id"), ("match_seats", "match_id"):
                await connection.execute(f"DELETE FROM {table} WHERE {column} IN ({theirs_alone})", (player,))
            await connection.execute("DELETE FROM accounts WHERE id = ?", (player,))
            await connection.execute("DELETE FROM messages WHERE player = ?", (player,))
            await connection.execute(
                "DELETE FROM venues WHERE platform = ? AND chat = ? AND place = 'private'", (platform, user)
            )
            # The tables that someone opens on the web page stand in a venue named after them.
            await connection.execute(
                "DELETE FROM venues WHERE (platform, place, chat) = ('web', 'group', ?)", (str(player),)
            )
        await self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def racks(self, table: str) -> list[tuple[int, int, str, str, str | None, str | None, str | None]]:
        """Each player's arrangement, with the hand and the sort that it is for."""
        return await self._run(
            "SELECT player, hand, sort, groups, layout, turned, before_moves FROM racks WHERE table_id = ?",
            (table,),
        )

    async def save_racks(self, racks: Sequence[Sequence[object]]) -> None:
        """Each is a table, a player and what `racks` gives. Keeps nothing for any that has gone meanwhile."""
        column = "json_extract(value, '$[{}]')".format
        await self._run(
            f"INSERT OR REPLACE INTO racks SELECT {', '.join(map(column, range(8)))} FROM json_each(?)"
            f" JOIN tables ON tables.id = {column(0)} JOIN accounts ON accounts.id = {column(1)}",
            (json.dumps(racks),),
        )
