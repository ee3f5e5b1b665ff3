"""The secrets that open the web table. Only their digests are stored, so a backup opens nothing."""

import hashlib
import secrets
from enum import StrEnum
from typing import NamedTuple

from bot.core.store.database import Database

KEPT_FOR_EACH = 8
"""Of one kind for one person. The oldest gives way."""


class Kind(StrEnum):
    LINK = "link"
    RECONNECT = "reconnect"
    LAUNCH = "launch"
    """A platform's, stored once it has been used."""


class Holder(NamedTuple):
    player: int
    expires_at: float


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._run = database.run

    async def issue(self, kind: Kind, player: int, expires_at: float) -> str:
        token = secrets.token_urlsafe(24)
        async with self._database.transaction() as connection:
            await connection.execute(
                "DELETE FROM web_tokens WHERE digest IN (SELECT digest FROM web_tokens"
                " WHERE (player, kind) = (?, ?) ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
                (player, kind, KEPT_FOR_EACH - 1),
            )
            await connection.execute(
                "INSERT INTO web_tokens VALUES (?, ?, ?, ?)", (_digest(token), kind, player, expires_at)
            )
        return token

    async def holder(self, kind: Kind, token: str, now: float) -> Holder | None:
        rows = await self._run(
            "SELECT player, expires_at FROM web_tokens WHERE (digest, kind) = (?, ?) AND expires_at > ?",
            (_digest(token), kind, now),
        )
        return Holder(*rows[0]) if rows else None

    async def extend(self, token: str, expires_at: float) -> None:
        await self._run("UPDATE web_tokens SET expires_at = ? WHERE digest = ?", (expires_at, _digest(token)))

    async def spend(self, token: str) -> bool:
        """Says whether it was still there to be spent."""
        return await self._changed("DELETE FROM web_tokens WHERE digest = ?", _digest(token))

    async def first_use(self, launch: str, expires_at: float) -> bool:
        note = "INSERT OR IGNORE INTO web_tokens VALUES (?, ?, NULL, ?)"
        return await self._changed(note, _digest(launch), Kind.LAUNCH, expires_at)

    async def expire(self, now: float, platform: str, limit: int) -> list[int]:
        """Drop the lapsed ones, and give some of that platform's people whose last one has lapsed."""
        others = "player IS NULL OR player NOT IN (SELECT id FROM accounts WHERE platform = ?2)"
        await self._run(f"DELETE FROM web_tokens WHERE expires_at <= ?1 AND ({others})", (now, platform))
        rows = await self._run(
            "SELECT player FROM web_tokens GROUP BY player HAVING max(expires_at) <= ? LIMIT ?", (now, limit)
        )
        return [player for (player,) in rows]

    async def _changed(self, sql: str, *values: object) -> bool:
        async with self._database.transaction() as connection:
            await connection.execute(sql, values)
            return any(count for (count,) in await connection.execute_fetchall("SELECT changes()"))


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
