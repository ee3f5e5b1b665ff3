"""What a chat service would remember for us: who has visited, and each chat's last messages."""

import json
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import aiosqlite

from bot.adapters.local.wire import GROUP, Json
from bot.chat.platform import Address, CannotStart, Unavailable

KEPT_PER_CHAT = 40
KEPT_VISITORS = 16
KEPT_SECONDS = 30 * 24 * 3600
"""Anyone seen within this time is kept too, since they may have a seat: an idle table closes sooner."""

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS visitors (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, last_visit INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS messages (
    arrival INTEGER PRIMARY KEY, chat TEXT NOT NULL, id TEXT NOT NULL, body TEXT NOT NULL, UNIQUE (chat, id)
);
-- The first release counted visits instead of timing them.
UPDATE visitors SET last_visit = last_visit + strftime('%s') WHERE last_visit < 1e9;
"""


class History:
    """Every statement commits by itself, so callers cannot spoil each other's transactions."""

    def __init__(self, database: aiosqlite.Connection) -> None:
        self._database = database
        database.row_factory = sqlite3.Row

    async def names(self) -> dict[str, str]:
        """Every visitor's name by their id, in order of arrival."""
        rows = await self._run("SELECT id, name FROM visitors ORDER BY arrival")
        return {row["id"]: row["name"] for row in rows}

    async def first_visitor(self) -> str | None:
        return next(iter(await self.names()), None)

    async def sign_in(self, visitor: str, name: str) -> None:
        await self._run(
            "INSERT INTO visitors (id, name, last_visit) VALUES (?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET name = excluded.name, last_visit = excluded.last_visit",
            visitor,
            name,
            time.time(),
        )

    async def forget_the_long_absent(self) -> None:
        """With their chats. The date may be wrong, so their absence is measured against later visitors."""
        await self._run(
            "DELETE FROM visitors WHERE last_visit + ?"
            " < (SELECT last_visit FROM visitors ORDER BY last_visit DESC LIMIT 1 OFFSET ?)",
            KEPT_SECONDS,
            KEPT_VISITORS - 1,
        )
        await self._run(
            "DELETE FROM messages WHERE chat != ? AND chat NOT IN (SELECT id FROM visitors)", GROUP.chat
        )

    async def ids(self, chat: Address) -> list[str]:
        """Oldest first."""
        rows = await self._run("SELECT id FROM messages WHERE chat = ? ORDER BY arrival", chat.chat)
        return [row["id"] for row in rows]

    async def messages(self, chat: Address) -> list[Json]:
        rows = await self._run("SELECT body FROM messages WHERE chat = ? ORDER BY arrival", chat.chat)
        return [json.loads(row["body"]) for row in rows]

    async def put(self, chat: Address, message: Json) -> None:
        """A message that is already there keeps its place."""
        await self._run(
            "INSERT INTO messages (chat, id, body) VALUES (?, ?, ?)"
            " ON CONFLICT (chat, id) DO UPDATE SET body = excluded.body",
            chat.chat,
            message["id"],
            json.dumps(message),
        )

    async def remove(self, chat: Address, message_id: str) -> None:
        await self._run("DELETE FROM messages WHERE chat = ? AND id = ?", chat.chat, message_id)

    async def _run(self, statement: str, *values: str | float) -> list[sqlite3.Row]:
        try:
            return list(await self._database.execute_fetchall(statement, values))
        except (sqlite3.Error, ValueError) as error:  # aiosqlite's word for a closed connection is ValueError
            raise Unavailable(f"The local table's chats: {error}") from error


@asynccontextmanager
async def open_history(file: Path) -> AsyncIterator[History]:
    async with AsyncExitStack() as stack:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            database = await stack.enter_async_context(aiosqlite.connect(file, isolation_level=None))
            await database.executescript(SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise CannotStart(f"The local table cannot keep its chats in {file}: {error}.") from error
        yield History(database)
