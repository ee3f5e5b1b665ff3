"""Between disk and memory: taking tables up after a start, resting the idle ones, and waking them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf

from bot.core.background import Background
from bot.core.store.database import StoreError
from bot.core.store.snapshots import Resting, Snapshots, Stored
from bot.core.tables import timing, turns
from bot.core.tables.awake import AwakeTables, Live
from bot.core.tables.formats import VERSION, dump_table, load_table
from bot.core.tables.listeners import Announcer, TableListener, contained
from bot.core.tables.table import Table

log = logging.getLogger(__name__)

RETRY_AFTER = 5
REST_AFTER = 5 * 60
"""Seconds for which a table with no clock running stays in memory."""
LONG_OVERDUE = 60 * 60
"""A match that should have closed this long before the start is evidence of downtime or of a wrong date."""

Announce = Callable[[Live, Table], Awaitable[None]]


class Rest:
    def __init__(
        self,
        awake: AwakeTables,
        snapshots: Snapshots,
        listeners: Sequence[TableListener],
        background: Background,
        announce: Announce,
    ) -> None:
        self._awake = awake
        self._snapshots = snapshots
        self._listeners = listeners
        self._background = background
        self._announce = announce
        self._now = background.now
        self._started_at = self._now()
        self._waking = asyncio.Lock()
        self._next_waking = inf

    async def start(self) -> None:
        """Take up the tables that were awake, the liveliest first."""
        tables, idle = [], []
        for row in await self._snapshots.awake():
            if stored := await self._read(row):
                # Format 1 knew no rest, so an upgrade may find thousands that nobody is waiting at.
                if row.version == 1 and self._unused(table := self._resumed(stored)):
                    idle.append(_resting(table))
                else:
                    tables.append(stored)
        if idle:
            await self._snapshots.rest(idle)
        for stored in sorted(tables, key=lambda table: -table.active_at):
            await self._take_up(stored, rested=False)
        self._wake_at(self._started_at + timing.LOBBY_IDLE)

    async def wake(self, ids: Collection[str]) -> None:
        for id in ids:
            async with self._waking:
                row = None if id in self._awake.by_id else await self._snapshots.resting(id)
                if row and (stored := await self._read(row)):
                    await self._take_up(stored, rested=True)

    async def unload_if_done(self, live: Live) -> None:
        """Delete a closed table once it has lingered, and put an idle one to rest."""
        async with live.lock:
            table, now = live.table, self._now()
            if table.closure and now >= timing.closes_at(table):
                await self._snapshots.remove(table.id)
            elif now >= rests_at(live):
                live.changed_at = now  # If it cannot rest yet, it tries again after as long a wait.
                if live.announcer.behind or not all(each.caught_up(table) for each in self._listeners):
                    return
                await self._snapshots.rest([_resting(table)])
                self._wake_at(timing.closes_at(table))
            else:
                return
            self._awake.remove(live)
            for listener in self._listeners:
                with contained(table.id):
                    listener.unloaded(table)

    async def _take_up(self, stored: Table, *, rested: bool) -> None:
        if stored.in_play and timing.closes_at(stored) < self._started_at - LONG_OVERDUE:
            # No match is closed on one reading of the date, so its wait begins again. It is resumed first,
            # since a round's lost time is counted from `active_at`.
            stored = replace(self._resumed(stored), active_at=self._started_at)
            with suppress(StoreError):
                await self._snapshots.save(stored.id, VERSION, dump_table(stored))
        table = self._resumed(stored)
        live = Live(table, Announcer(self._listeners, table if rested else None), self._now())
        async with live.lock:
            await self._announce(live, table)

    def _resumed(self, stored: Table) -> Table:
        return timing.after_downtime(stored, self._started_at, self._now())

    def _unused(self, table: Table) -> bool:
        return _may_rest(table) and self._now() > table.active_at + REST_AFTER

    def _wake_at(self, moment: float) -> None:
        async def wake_those_due() -> None:
            if self._next_waking != moment:
                return
            self._next_waking, now = inf, self._now()
            try:
                await self.wake(await self._snapshots.due(now))
                self._wake_at(await self._snapshots.next_due(now))
            except StoreError:
                self._wake_at(now + RETRY_AFTER)

        if moment < self._next_waking:
            self._next_waking = moment
            self._background.at(moment, lambda: self._background.spawn(wake_those_due()))

    async def _read(self, row: Stored) -> Table | None:
        try:
            table = load_table(row.version, row.snapshot)
            self._resumed(table)  # A snapshot may parse, and still make no sense as a table.
            return table
        except Exception as error:
            log.error("Table %s is unreadable (%s) and was set aside", row.id, type(error).__name__)
        with suppress(StoreError):
            await self._snapshots.set_aside(row.id)
        for listener in self._listeners:
            with contained(row.id):
                await listener.lost(row.id)
        return None


def rests_at(live: Live) -> float:
    return live.changed_at + REST_AFTER if _may_rest(live.table) else inf


def _may_rest(table: Table) -> bool:
    waiting = table.timer.deadline is not None or table.voting or turns.computer_to_move(table)
    return table.in_play and not waiting


def _resting(table: Table) -> Resting:
    return Resting(table.id, timing.closes_at(table), table.venue if table.public else None, table.people)
