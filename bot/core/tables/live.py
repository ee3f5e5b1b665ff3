"""The one way to find a table and to change it: one writer each, and a commit before anybody is told."""

import asyncio
import logging
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from bot.core.background import Background
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.store.results import MatchResult
from bot.core.store.snapshots import Snapshots
from bot.core.tables import timing
from bot.core.tables.awake import AwakeTables, Live
from bot.core.tables.computers import Computers, Think
from bot.core.tables.formats import VERSION, dump_table
from bot.core.tables.listeners import Announcer, TableListener
from bot.core.tables.reach import Reach
from bot.core.tables.refusals import Denied
from bot.core.tables.rest import Rest
from bot.core.tables.results import results_of
from bot.core.tables.table import Table
from bot.core.tables.timers import Change, Timers

__all__ = ["ACTIVITY_STEP", "Change", "LiveTables"]

log = logging.getLogger(__name__)

ACTIVITY_STEP = 60
"""A tap that changes nothing else is written down as activity at most this often."""


class LiveTables:
    def __init__(
        self,
        snapshots: Snapshots,
        background: Background,
        chance: Random,
        reach: Reach,
        think: Think,
        pause: float,
    ) -> None:
        self.listeners: list[TableListener] = []
        self._snapshots = snapshots
        self._now, self._wall = background.now, background.wall
        self._chance = chance
        self._reach = reach
        self._awake = awake = AwakeTables()
        self._rest = Rest(awake, snapshots, self.listeners, background, self._announce)
        self._timers = Timers(awake, self._rest, Computers(think, pause), background, self._apply, self._tick)

    async def start(self) -> None:
        await self._rest.start()

    # Finding the tables that are in memory, closed ones included.

    def __iter__(self) -> Iterator[Table]:
        return iter(self._awake)

    def awake(self, id: str) -> Table | None:
        live = self._awake.by_id.get(id)
        return live.table if live else None

    def awake_with(self, player: int) -> list[Table]:
        return self._awake.of(player)

    def awake_at(self, venue: str) -> list[Table]:
        return self._awake.at([venue])

    # Finding any table, which wakes it if it is at rest.

    async def get(self, id: str) -> Table | None:
        if id not in self._awake.by_id:
            await self._rest.wake([id])
        return self.awake(id)

    async def of(self, player: int) -> list[Table]:
        """The open tables that the player has anything to do with."""
        await self._rest.wake(await self._snapshots.resting_with(player))
        return [table for table in self._awake.of(player) if not table.closure]

    async def seating(self, player: int) -> Table | None:
        """The one table that the player sits at."""
        seated = self._awake.seated
        if player not in seated:
            await self._rest.wake(await self._snapshots.resting_with(player))
        return await self.get(seated[player]) if player in seated else None

    async def at(self, venues: Collection[str]) -> list[Table]:
        """The open tables that stand in these venues."""
        await self._rest.wake(await self._snapshots.resting_at(venues))
        return [table for table in self._awake.at(venues) if table.public and not table.closure]

    async def has_existed(self, id: str) -> bool:
        return await self._snapshots.has_existed(id)

    async def count_resting(self) -> int:
        return await self._snapshots.count_resting(but=self._awake.by_id)

    # Changing them. Both ways are shielded, so that a caller's cancellation cannot part the disk from memory.

    async def open(self, table: Table) -> Table:
        table = timing.settle(None, table, self._now(), self._chance)
        live = Live(table, Announcer(self.listeners, None), self._now())

        async def commit() -> None:
            async with live.lock:
                await self._commit(live, None, table)

        await asyncio.shield(commit())
        return table

    async def change(
        self, id: str, change: Change, by: int | None = None, *, closed_too: bool = False
    ) -> Table:
        """Apply a change, made `by` a person or not. If it raises, nothing has changed."""
        while await self.get(id):
            if table := await asyncio.shield(self._apply(self._awake.by_id[id], change, by, closed_too)):
                return table
        raise Refused(Denied.NO_TABLE)

    async def _apply(
        self, live: Live, change: Change, by: int | None = None, closed_too: bool = False
    ) -> Table | None:
        """Gives None if the table left memory while this waited for its lock."""
        async with live.lock:
            before, now = live.table, self._now()
            if not self._awake.holds(live):
                return None
            if before.closure and not closed_too:
                raise Refused(Denied.NO_TABLE)
            table = change(before)
            if by in table.players and (table != before or now > before.active_at + ACTIVITY_STEP):
                table = replace(table, active_at=now)
            if table != before:
                table = timing.settle(before, table, now, self._chance)
                await self._commit(live, before, timing.seen_at_once(table, now, self._reach.watching))
            return live.table

    def _tick(self, table: Table) -> Table:
        return timing.tick(table, self._now(), partial(self._reach.sight, table), self._chance)

    async def _commit(self, live: Live, before: Table | None, table: Table) -> None:
        snapshot, seated = dump_table(table), self._awake.seated
        results = [
            replace(result, ended_at=self._wall()) if isinstance(result, MatchResult) else result
            for result in results_of(before, table)
        ]
        arriving = set(table.occupants).difference(before.occupants if before else ())
        for player in arriving:
            await self.seating(player)
        # Seats are claimed before the write, so that joining in two chats at once seats nobody twice.
        if not seated.keys().isdisjoint(arriving):
            raise Refused(Denied.SEATED_ELSEWHERE)
        seated.update(dict.fromkeys(arriving, table.id))
        try:
            await self._snapshots.save(table.id, VERSION, snapshot, results)
        except StoreError as error:
            log.error("Table %s could not be saved: %s", table.id, error)
            raise
        finally:
            for player in arriving:
                del seated[player]
        live.changed_at = self._now()
        await self._announce(live, table)

    async def _announce(self, live: Live, table: Table) -> None:
        self._awake.put(live, table)
        await live.announcer.tell(table)
        self._timers.set(live)
