"""The chat layer's rows: where tables stand, which messages show them, and recent calls."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from bot.core.store.database import Database, read_only_query


class VenueRow(NamedTuple):
    id: int
    platform: str
    place: str
    chat: str
    topic: str
    language: str | None
    rules: str | None
    server: str
    title: str
    quiet: bool
    only_here: bool
    no_guests: bool
    bot_removed: bool
    pinned: bool


class MessageRow(NamedTuple):
    table: str
    slot: str
    player: int
    platform: str
    place: str
    chat: str
    topic: str
    message: str
    sent_at: float
    pictured: bool


class ChatStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._run = database.run

    async def venue(self, platform: str, place: str, chat: str, topic: str) -> VenueRow:
        """The venue at this address, made now if need be. After a move there may be two: the older counts."""
        address = (platform, place, chat, topic)
        find = "SELECT * FROM venues WHERE (platform, place, chat, topic) = (?1, ?2, ?3, ?4) ORDER BY id"
        if not (rows := await self._run(find, address)):
            await self._run(
                "INSERT INTO venues (platform, place, chat, topic, server)"
                f" SELECT ?1, ?2, ?3, ?4, ?3 WHERE NOT EXISTS ({find})",
                address,
            )
            rows = await self._run(find, address)
        return VenueRow(*rows[0])

    async def venue_by_id(self, id: int) -> VenueRow | None:
        rows = await self._run("SELECT * FROM venues WHERE id = ?", (id,))
        return VenueRow(*rows[0]) if rows else None

    async def update_venue(self, id: int, changes: Mapping[str, object]) -> None:
        await self._database.update("venues", id, changes)

    async def note_removed(self, platform: str, chat: str, removed: bool) -> None:
        await self._run(
            "UPDATE venues SET bot_removed = ? WHERE (platform, chat) = (?, ?)", (removed, platform, chat)
        )

    async def move_venues(self, platform: str, chat: str, new_chat: str) -> None:
        async with self._database.transaction() as connection:
            for table, column in ("venues", "chat"), ("venues", "server"), ("bars", "server"):
                await connection.execute(
                    f"UPDATE OR IGNORE {table} SET {column} = ? WHERE platform = ? AND {column} = ?",
                    (new_chat, platform, chat),
                )

    async def messages(self, table: str) -> list[MessageRow]:
        rows = await self._run("SELECT * FROM messages WHERE table_id = ?", (table,))
        return [MessageRow(*row) for row in rows]

    async def save_message(self, row: MessageRow) -> None:
        """Keeps nothing for a table or a person that went while the message was on its way."""
        await self._run(
            "INSERT OR REPLACE INTO messages SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10 FROM tables"
            " WHERE id = ?1 AND (?3 = 0 OR ?3 IN (SELECT id FROM accounts WHERE id = ?3))",
            row,
        )

    async def drop_message(self, table: str, slot: str, player: int) -> None:
        await self._run(
            "DELETE FROM messages WHERE (table_id, slot, player) = (?, ?, ?)", (table, slot, player)
        )

    async def calls(self) -> list[tuple[float, str, str]]:
        """When each recent call to a group was made, so that a restart does not refill its budget."""
        return await self._run("SELECT at, platform, chat FROM calls ORDER BY at")

    async def note_call(self, at: float, platform: str, chat: str) -> None:
        await self._run("INSERT INTO calls VALUES (?, ?, ?)", (at, platform, chat))


def served_chats(path: Path) -> list[tuple[str, str, str, int, float | None]]:
    """Each group's platform, id and title, how many matches it has played, and when the last one ended."""
    return read_only_query(
        path,
        "SELECT platform, chat, max(title), count(matches.id), max(ended_at)"
        " FROM venues LEFT JOIN matches ON venue = CAST(venues.id AS TEXT)"
        " WHERE place = 'group' AND platform != 'web' AND NOT bot_removed"
        " GROUP BY platform, chat ORDER BY max(ended_at) DESC, platform, chat",
    )
