"""Which message shows each post, and whether it is still to be brought up to date."""

from typing import NamedTuple

from bot.core.store.database import Database


class PostRow(NamedTuple):
    key: str
    venue: str | None
    player: int | None
    """For a post in somebody's private chat, which has no venue."""
    chat: str | None
    message: str | None
    sent_at: float
    pictured: bool


class PostStore:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def add(self, key: str, venue: str | None, player: int | None) -> bool:
        """False if it was there already, or its person has been forgotten."""
        add = (
            "INSERT OR IGNORE INTO posts (key, venue, player) SELECT ?1, ?2, ?3"
            " WHERE ?3 IS NULL OR ?3 IN (SELECT id FROM accounts WHERE id = ?3)"
        )
        if await self.get(key):
            return False
        await self._run(add, (key, venue, player))
        return True

    async def get(self, key: str) -> PostRow | None:
        rows = await self._run(f"SELECT {', '.join(PostRow._fields)} FROM posts WHERE key = ?", (key,))
        return PostRow(*rows[0]) if rows else None

    async def owed(self) -> list[str]:
        return [key for (key,) in await self._run("SELECT key FROM posts WHERE owed")]

    async def mark_owed(self, key: str, venue: str | None = None) -> None:
        await self._run("UPDATE posts SET owed = 1, venue = coalesce(?, venue) WHERE key = ?", (venue, key))

    async def save(
        self, key: str, chat: str | None, message: str | None, sent_at: float, pictured: bool, *, owed: bool
    ) -> None:
        await self._run(
            "UPDATE posts SET (chat, message, sent_at, pictured, owed) = (?, ?, ?, ?, ?) WHERE key = ?",
            (chat, message, sent_at, pictured, owed, key),
        )

    async def forget(self, prefix: str) -> None:
        await self._run("DELETE FROM posts WHERE key >= ?1 AND key < ?1 || '~' AND NOT owed", (prefix,))
