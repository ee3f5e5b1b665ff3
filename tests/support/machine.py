"""What the bot runs on: a clock that jumps to the next timer, and a disk that can fail or lose power."""

import asyncio
import selectors
import sqlite3

from bot.core.store.schema import MIGRATIONS

WRITES = ("INSERT", "UPDATE", "DELETE")


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now = 0.0
        super().__init__(Jumping(self))
        # Weeks in, a float can no longer tell a nanosecond, and a timer that is due would never seem so.
        self._clock_resolution = 1e-6

    def time(self):
        return self.now


class Jumping(selectors.SelectSelector):
    def __init__(self, loop):
        super().__init__()
        self.loop = loop

    def select(self, timeout=None):
        assert timeout is not None, "Everything is waiting, and no timer will end that"
        self.loop.now += timeout
        return []


class Disk:
    def __init__(self, chance):
        self.chance, self.full = chance, False
        self.sqlite = sqlite3.connect(":memory:", isolation_level=None)
        self.sqlite.executescript(f"PRAGMA foreign_keys = ON; {''.join(MIGRATIONS)}")

    def one(self, sql):
        return self.sqlite.execute(sql).fetchone()[0]


class Connection:
    """aiosqlite's interface without its thread. After `cut`, nothing more reaches the disk or comes back."""

    def __init__(self, disk):
        self.disk, self.live = disk, True

    def cut(self):
        self.live = False
        self.disk.sqlite.rollback()

    async def execute_fetchall(self, sql, values=()):
        return await self._do(sql, lambda: self.disk.sqlite.execute(sql, values).fetchall())

    execute = execute_fetchall

    async def executemany(self, sql, rows):
        await self._do(sql, lambda: self.disk.sqlite.executemany(sql, rows))

    async def commit(self):
        await self._do("COMMIT", self.disk.sqlite.commit)

    async def rollback(self):
        await self._do("ROLLBACK", self.disk.sqlite.rollback)

    async def _do(self, sql, statement):
        if self.live:
            if self.disk.full and sql.startswith(WRITES):
                raise sqlite3.OperationalError("database or disk is full")
            result = statement()
            await asyncio.sleep(self.disk.chance.choice((0.0005, 0.001, 0.02)))
        if not self.live:
            raise asyncio.CancelledError
        return result
