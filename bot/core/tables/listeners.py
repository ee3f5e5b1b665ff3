"""Telling each surface what has become of a table, so that a fault in one harms nothing else."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.core.tables.table import Table

log = logging.getLogger(__name__)

TIME_LIMIT = 5


class TableListener:
    async def changed(self, before: Table | None, table: Table) -> None:
        """Called in order, once a change is on disk, and again later if it raises. Wait for no network.

        `before` is what this listener was last told: None for a new table and after a restart, and the
        table itself when it wakes from rest.
        """

    def caught_up(self, table: Table) -> bool:
        """Whether it has shown all that it was told, so that the table may rest."""
        return True

    def unloaded(self, table: Table) -> None:
        """It is at rest or, if closed, gone for good."""

    async def lost(self, id: str) -> None:
        """Its snapshot cannot be read."""


class Announcer:
    """What each listener has been told of one table."""

    def __init__(self, listeners: Sequence[TableListener], known: Table | None) -> None:
        self._told = dict.fromkeys(listeners, known)
        self.behind: list[TableListener] = []

    async def tell(self, table: Table, *, everyone: bool = True) -> None:
        untold, self.behind = deque(self._told if everyone else self.behind), []
        # A timer costs more than most listeners do, so they share one until somebody fails.
        while untold:
            with contained(table.id):
                async with asyncio.timeout(TIME_LIMIT):
                    while untold:
                        self.behind.append(listener := untold.popleft())
                        await listener.changed(self._told[listener], table)
                        self._told[self.behind.pop()] = table


@contextmanager
def contained(id: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("A listener failed on table %s", id)
