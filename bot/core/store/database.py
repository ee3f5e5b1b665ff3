"""One SQLite connection, one lock around each whole transaction."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

import aiosqlite

from bot.core.store.schema import MIGRATIONS

FILENAME = "okey.sqlite3"
LOCKED_FOR = 0.5
"""Seconds to wait for another program's lock. Every table waits too, so it is short."""


class StoreError(Exception):
    """The database could not be read or written. Nothing was changed."""


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()
        self.failing = False
        """From a failed write until the next good one."""

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        migrate(path)
        async with aiosqlite.connect(path, timeout=LOCKED_FOR, isolation_level=None) as connection:
            # NORMAL survives any crash of the process; only a power cut can lose the last moments.
            await connection.executescript(
                "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            yield cls(connection)

    async def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        """One statement as a transaction of its own; returns its rows."""
        async with self._turn(writing=not sql.lstrip().startswith("SELECT")):
            return list(await self._connection.execute_fetchall(sql, values))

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
        async with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                self.failing |= writing
                raise StoreError(str(error)) from error
            self.failing &= not writing


def migrate(path: Path) -> None:
    """Create or upgrade the database, all or nothing. One from a newer release is refused untouched."""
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


def examine(path: Path) -> tuple[int, int]:
    """Check a database without changing it; returns how many tables it holds, and how many are set aside."""
    try:
        with closing(_read_only(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise StoreError(verdict)
            if _version(connection) == 0:
                return 0, 0
            held, aside = connection.execute("SELECT count(*), total(set_aside) FROM tables").fetchone()
            return held, int(aside)
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def back_up(path: Path, copy: Path) -> None:
    """Write one consistent moment of a database, which may be in use, to a new self-contained file."""
    try:
        with closing(_read_only(path)) as connection:
            connection.execute("VACUUM INTO ?", (str(copy),))
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise StoreError(
            f"it was written by a newer release (schema {version}; this one knows {len(MIGRATIONS)})"
        )
    return version
