"""What the bot runs on: a clock that jumps to the next timer, and a disk that can fail or lose power."""

import asyncio
import selectors
import sqlite3
from math import inf

from bot.core.store.database import LOCKED_FOR, SLOW, read_text
from bot.core.store.schema import MIGRATIONS

WRITES = ("INSERT", "UPDATE", "DELETE", "BEGIN")
DELAYS = (0.0005, 0.001, 0.02)
FULL, LOCKED = "database or disk is full", "database is locked"
WATCH_TABLES = "".join(
    f"CREATE TEMP TRIGGER watch_{number} AFTER {event} ON tables"
    " BEGIN SELECT saving(NEW.version, NEW.snapshot); END;"
    for number, event in enumerate(("INSERT", "UPDATE OF snapshot"))
)


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now, self.server = 0.0, None
        super().__init__(Jumping(self))
        # Weeks in, a float can no longer tell a nanosecond, and a timer that is due would never seem so.
        self._clock_resolution = 1e-6

    def time(self):
        return self.now

    async def create_server(self, accept, *_, **__):
        self.server = Server(self, accept)
        return self.server


class Server:
    """Listens on no port. `accept()` gives the protocol for a new connection."""

    def __init__(self, loop, accept):
        self.loop, self.accept, self.sockets = loop, accept, [self]

    def getsockname(self):
        return "127.0.0.1", 0

    def close(self):
        self.loop.server = None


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
        self.chance, self.now = chance, asyncio.get_running_loop().time
        self.error = None
        """What SQLite says to every write, while the disk is full or another program has the lock."""
        self.failed_at = -inf
        self.slowness, self.slow_at = 1, -inf
        self.busy_since = self.busy_until = self.backed_up_at = -inf
        self.on_saved = lambda version, snapshot: None
        """Told of each table's snapshot as soon as it is committed, and so before the bot knows."""
        self.uncommitted = []
        self.sqlite = sqlite3.connect(":memory:", isolation_level=None)
        self.sqlite.text_factory = read_text
        self.sqlite.create_function("saving", 2, lambda *row: self.uncommitted.append(row))
        self.sqlite.executescript(f"PRAGMA foreign_keys = ON; {''.join(MIGRATIONS)} {WATCH_TABLES}")

    def rows(self, sql, *values):
        return self.sqlite.execute(sql, values).fetchall()

    def one(self, sql, *values):
        return self.rows(sql, *values)[0][0]

    async def work(self, seconds):
        if self.now() > self.busy_until + max(DELAYS):
            self.busy_since = self.now()
        elif self.now() > self.busy_since + SLOW * 0.8:
            self.backed_up_at = self.now()
        self.busy_until = self.now() + seconds
        await asyncio.sleep(seconds)

    def roll_back(self):
        self.uncommitted.clear()
        self.sqlite.rollback()

    def report_commits(self):
        while self.uncommitted and not self.sqlite.in_transaction:
            self.on_saved(*self.uncommitted.pop(0))


class Connection:
    """aiosqlite's interface without its thread. After `cut`, nothing more reaches the disk or comes back."""

    def __init__(self, disk):
        self.disk, self.live = disk, True

    def cut(self):
        self.live = False
        self.disk.roll_back()

    async def execute_fetchall(self, sql, values=()):
        return await self._do(sql, lambda: self.disk.sqlite.execute(sql, values).fetchall())

    execute = execute_fetchall

    async def executemany(self, sql, rows):
        await self._do(sql, lambda: self.disk.sqlite.executemany(sql, rows))

    async def commit(self):
        await self._do("COMMIT", self.disk.sqlite.commit)

    async def rollback(self):
        await self._do("ROLLBACK", self.disk.roll_back)

    async def _do(self, sql, statement):
        disk, error = self.disk, self.disk.error if sql.startswith(WRITES) else None
        if self.live:
            result = None if error else statement()
            disk.report_commits()
            if disk.slowness > 1:
                disk.slow_at = disk.now()
            await disk.work(LOCKED_FOR if error == LOCKED else disk.slowness * disk.chance.choice(DELAYS))
        if not self.live:
            raise asyncio.CancelledError
        if error:
            disk.failed_at = disk.now()
            raise sqlite3.OperationalError(error)
        return result
