"""A table's invitation, and who has used it. It is kept apart from the table, since it outlives it."""

from base64 import urlsafe_b64encode
from random import Random
from typing import NamedTuple

from bot.core.store.database import Database

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""None that look alike, and no I, which Turkish keyboards have two of."""
CODE_LENGTH = 8
SECRET_BYTES = 16


class Invitation(NamedTuple):
    table: str
    code: str
    """For typing in a chat. It is short enough to guess, so wrong tries must be limited."""
    secret: str
    """For a link."""


class Invitations:
    def __init__(self, database: Database, chance: Random) -> None:
        self._run, self._chance = database.run, chance

    async def issue(self, table: str) -> Invitation:
        """The table's own, made now if it has none."""
        while not (found := await self._find("table_id", table)):
            code = "".join(self._chance.choices(CODE_LETTERS, k=CODE_LENGTH))
            secret = urlsafe_b64encode(self._chance.randbytes(SECRET_BYTES)).decode().rstrip("=")
            await self._run("INSERT OR IGNORE INTO invitations VALUES (?, ?, ?)", (table, code, secret))
        return found

    async def with_code(self, code: str) -> Invitation | None:
        return await self._find("code", code)

    async def with_secret(self, secret: str) -> Invitation | None:
        return await self._find("secret", secret)

    async def note_use(self, table: str, player: int) -> None:
        await self._run(
            "INSERT OR IGNORE INTO invited SELECT table_id, ?2 FROM invitations WHERE table_id = ?1",
            (table, player),
        )

    async def tables_of(self, player: int) -> list[str]:
        """Those whose invitation the player has used, if it still holds."""
        return [id for (id,) in await self._run("SELECT table_id FROM invited WHERE player = ?", (player,))]

    async def retire(self, table: str) -> list[int]:
        """Gives those who had used it."""
        rows = await self._run("SELECT player FROM invited WHERE table_id = ?", (table,))
        await self._run("DELETE FROM invitations WHERE table_id = ?", (table,))
        return [player for (player,) in rows]

    async def pass_on(self, table: str, rematch: str) -> None:
        await self._run("UPDATE OR IGNORE invitations SET table_id = ? WHERE table_id = ?", (rematch, table))

    async def drop_ended(self, before: float) -> None:
        """Those of tables that are gone, unless their match ended so lately that a rematch may follow."""
        await self._run(
            "DELETE FROM invitations WHERE table_id NOT IN (SELECT id FROM tables)"
            " AND NOT EXISTS (SELECT 1 FROM matches WHERE id = table_id AND ended_at > ?)",
            (before,),
        )

    async def _find(self, column: str, value: str) -> Invitation | None:
        rows = await self._run(f"SELECT * FROM invitations WHERE {column} = ?", (value,))
        return Invitation(*rows[0]) if rows else None
