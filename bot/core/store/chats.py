"""The chat layer's rows: who people are, where tables stand, which messages show them."""

from typing import NamedTuple

from bot.core.store.database import Database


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


class VenueRow(NamedTuple):
    id: int
    platform: str
    place: str
    chat: str
    topic: str
    language: str | None
    rules: str | None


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

    async def find_account(self, platform: str, user: str) -> AccountRow | None:
        rows = await self._run("SELECT * FROM accounts WHERE platform = ? AND user = ?", (platform, user))
        return AccountRow(*rows[0]) if rows else None

    async def add_account(self, platform: str, user: str, name: str, language: str) -> AccountRow:
        rows = await self._run(
            "INSERT INTO accounts (platform, user, name, language) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET name = excluded.name RETURNING *",
            (platform, user, name, language),
        )
        return AccountRow(*rows[0])

    async def accounts(self, ids: set[int]) -> list[AccountRow]:
        rows = await self._run(
            "SELECT * FROM accounts WHERE id IN (SELECT value FROM json_each(?))", (str(list(ids)),)
        )
        return [AccountRow(*row) for row in rows]

    async def save_account(self, row: AccountRow) -> None:
        await self._run(
            "UPDATE accounts SET name = ?4, language = ?5, chose_language = ?6, reachable = ?7, sort = ?8,"
            " tips = ?9 WHERE id = ?1",
            row,
        )

    async def forget(self, player: int, platform: str, user: str) -> None:
        """Erase a person. Foreign keys take their statistics along, and blank their seats in histories."""
        async with self._database.transaction() as connection:
            await connection.execute("DELETE FROM accounts WHERE id = ?", (player,))
            await connection.execute("DELETE FROM messages WHERE player = ?", (player,))
            await connection.execute(
                "DELETE FROM venues WHERE platform = ? AND chat = ? AND place = 'private'", (platform, user)
            )
        await self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def venue(self, platform: str, place: str, chat: str, topic: str) -> VenueRow:
        """The venue at this address, made now if need be. After a move there may be two: the older counts."""
        address = (platform, place, chat, topic)
        find = "SELECT * FROM venues WHERE (platform, place, chat, topic) = (?1, ?2, ?3, ?4) ORDER BY id"
        if not (rows := await self._run(find, address)):
            await self._run(
                "INSERT INTO venues (platform, place, chat, topic)"
                f" SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS ({find})",
                address,
            )
            rows = await self._run(find, address)
        return VenueRow(*rows[0])

    async def venues(self, ids: set[int]) -> list[VenueRow]:
        rows = await self._run(
            "SELECT * FROM venues WHERE id IN (SELECT value FROM json_each(?))", (str(list(ids)),)
        )
        return [VenueRow(*row) for row in rows]

    async def save_venue(self, id: int, language: str | None, rules: str | None) -> None:
        await self._run("UPDATE venues SET language = ?, rules = ? WHERE id = ?", (language, rules, id))

    async def move_venues(self, platform: str, chat: str, new_chat: str) -> None:
        await self._run(
            "UPDATE venues SET chat = ? WHERE platform = ? AND chat = ?", (new_chat, platform, chat)
        )

    async def messages(self) -> list[MessageRow]:
        return [MessageRow(*row) for row in await self._run("SELECT * FROM messages")]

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
