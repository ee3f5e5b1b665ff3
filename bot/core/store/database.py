"""One SQLite connection that writes, with one lock around each whole transaction, and one for slow reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite

from bot.core.store.schema import MIGRATIONS

FILENAME = "okey.sqlite3"
LOCKED_FOR = 0.5
"""Seconds to wait for another program's lock. Every table waits too, so it is short."""
SLOW = 1
"""Seconds, queue included. A tap needs several statements, so slower ones eat into a turn."""
OLDEST_SQLITE = (3, 34)
HEADER_BYTES = 100

Row = sqlite3.Row


class StoreError(Exception):
    """The database could not be read or written. Nothing was changed."""


class StoreLocked(StoreError):
    """Another program holds the lock."""


class Contents(NamedTuple):
    tables: list[Row]
    accounts: list[Row]
    venues: list[Row]


class Database:
    def __init__(self, connection: aiosqlite.Connection, reader: "Database | None" = None) -> None:
        self._connection = connection
        self.reader = reader or self
        """For queries that may be slow. It cannot write, sees what is committed, and holds up no move."""
        self._lock = asyncio.Lock()
        self.failing = False
        """From a failed write until the next good one."""
        self.on_trouble: Callable[[], object] = bool
        """Called when the database is slow, locked, full or failing, as against refusing one statement."""

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        migrate(path)
        connect = partial(aiosqlite.connect, path, timeout=LOCKED_FOR, isolation_level=None)
        async with connect() as connection, connect() as reader:
            connection.text_factory = reader.text_factory = read_text
            await reader.executescript("PRAGMA query_only = ON;")
            # NORMAL survives any crash of the process; only a power cut can lose the last moments.
            await connection.executescript(
                "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            yield cls(connection, cls(reader))

    async def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """One statement as a transaction of its own; returns its rows."""
        async with self._turn(writing=not sql.lstrip().startswith("SELECT")):
            return list(await self._connection.execute_fetchall(sql, values))

    async def update(self, table: str, id: int, changes: Mapping[str, object]) -> None:
        """Only the columns named, so that two updates of one row cannot undo each other."""
        columns = ", ".join(f"{column} = ?" for column in changes)
        await self.run(f"UPDATE {table} SET {columns} WHERE id = ?", (*changes.values(), id))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn(writing=True):
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    @asynccontextmanager
    async def _turn(self, *, writing: bool) -> AsyncIterator[None]:
        now = asyncio.get_running_loop().time
        asked_at = now()
        async with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                self.failing |= writing
                if isinstance(error, sqlite3.OperationalError):
                    self.on_trouble()
                raise StoreError(str(error)) from error
            self.failing &= not writing
            if now() > asked_at + SLOW:
                self.on_trouble()


def read_text(stored: bytes) -> str:
    """Text that is not UTF-8 must spoil only its own cell, not every query that touches its row."""
    return stored.decode(errors="replace")


def migrate(path: Path) -> None:
    """Create or upgrade the database, all or nothing. One from a newer release is refused untouched."""
    require_sqlite()
    _require_database(path)
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            pending = MIGRATIONS[_version(connection) :]
            connection.execute("PRAGMA journal_mode = WAL")
            if pending:
                connection.executescript(
                    f"BEGIN IMMEDIATE; {''.join(pending)} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
                )
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(f"it needs SQLite {oldest} or newer, and this Python has {sqlite3.sqlite_version}")


def examine(path: Path) -> Contents:
    """Check that a database is sound and can be written to, without changing it, and read its rows."""
    _require_database(path)
    try:
        with closing(sqlite3.connect(path, timeout=LOCKED_FOR, isolation_level=None)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise StoreError(verdict)
            if _version(connection) == 0:
                return Contents([], [], [])
            connection.executescript("BEGIN IMMEDIATE; ROLLBACK;")
            # Text that is not UTF-8 must fail with its row, not with the query.
            connection.text_factory = lambda text: text.decode(errors="surrogateescape")
            connection.row_factory = Row
            return Contents(*(connection.execute(f"SELECT * FROM {t}").fetchall() for t in Contents._fields))
    except sqlite3.Error as error:
        locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        raise (StoreLocked if locked else StoreError)(str(error)) from error


def back_up(path: Path, copy: Path) -> None:
    """Write one consistent moment of a database, which may be in use, to a new self-contained file."""
    _require_database(path)
    try:
        with closing(_read_only(path)) as connection:
            connection.execute("VACUUM INTO CAST(? AS TEXT)", (bytes(copy),))
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def read_only_query(path: Path, sql: str) -> list[Any]:
    try:
        if not path.exists():
            raise StoreError("there is none; is OKEY_DATA_DIR the one that the bot uses?")
        with closing(_read_only(path)) as connection:
            if _version(connection) < len(MIGRATIONS):
                raise StoreError("it is from an older release; start the bot once to upgrade it")
            return connection.execute(sql).fetchall()
    except (sqlite3.Error, OSError) as error:
        raise StoreError(str(error)) from error


def _require_database(path: Path) -> None:
    """SQLite would take an emptied file for a new database, and delete the log of recent moves beside it."""
    if not path.exists():
        return
    if not path.is_file():
        raise StoreError("it is not a file")
    if path.stat().st_size < HEADER_BYTES:
        raise StoreError("it is empty or cut short; to begin afresh, delete it")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(
            f"it was written by a newer release (schema {version}; this one knows {len(MIGRATIONS)})"
        )
    return version
