"""The live tables: one writer each, commit before telling, timers, computers' moves, and rest on disk."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from random import Random
from typing import Any

from bot.core.background import Background
from bot.core.computer import Level, simple_move
from bot.core.computer.levels import affordable
from bot.core.rules.game import Move, Refused
from bot.core.store.database import StoreError
from bot.core.store.snapshots import Resting, Snapshots, Stored
from bot.core.tables import timing, turns
from bot.core.tables.formats import VERSION, dump_table, load_table
from bot.core.tables.listeners import Announcer, TableListener, contained
from bot.core.tables.reach import Reach
from bot.core.tables.refusals import Denied
from bot.core.tables.results import results_of
from bot.core.tables.table import Table

log = logging.getLogger(__name__)

RETRY_AFTER = 5
THINKING_LIMIT = 5
"""Seconds, after which a simple move stands in."""
REST_AFTER = 5 * 60
"""Seconds for which a table with no clock running stays in memory."""
ACTIVITY_STEP = 60
"""A tap that changes nothing else is written down as activity at most this often."""

Change = Callable[[Table], Table]
Think = Callable[[Any, Level], Awaitable[Move]]


@dataclass(eq=False, slots=True)
class Live:
    table: Table
    announcer: Announcer
    rests_at: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.TimerHandle | None = None
    acting: bool = False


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
        self._background = background
        self._now = background.now
        self._chance = chance
        self._reach = reach
        self._think = think
        self._thinking = 0
        self._pause = pause
        self._started_at = self._now()
        self._live: dict[str, Live] = {}
        self._seated: dict[int, str] = {}
        self._waking = asyncio.Lock()
        self._next_waking = inf

    # Finding tables. All but iteration wake those that are at rest.

    def __iter__(self) -> Iterator[Table]:
        return iter([live.table for live in self._live.values()])

    async def get(self, id: str) -> Table | None:
        if id not in self._live:
            await self._wake([id])
        live = self._live.get(id)
        return live.table if live else None

    async def of(self, player: int) -> list[Table]:
        """The open tables that the player has anything to do with."""
        await self._wake(await self._snapshots.resting_with(player))
        return [table for table in self if not table.closure and player in table.people]

    async def seating(self, player: int) -> Table | None:
        """The one table that the player sits at."""
        if player not in self._seated:
            await self._wake(await self._snapshots.resting_with(player))
        return await self.get(self._seated[player]) if player in self._seated else None

    async def at(self, venues: Collection[str]) -> list[Table]:
        """The open tables that stand in these venues."""
        await self._wake(await self._snapshots.resting_at(venues))
        return [table for table in self if table.public and not table.closure and table.venue in venues]

    async def count_resting(self) -> int:
        return await self._snapshots.count_resting(but=self._live)

    # Changing them.

    async def start(self) -> None:
        """Take up the tables that were awake, the liveliest first."""
        tables, idle = [], []
        for row in await self._snapshots.awake():
            if table := await self._read(row):
                # Format 1 knew no rest, so an upgrade may find thousands that nobody is waiting at.
                if row.version == 1 and _may_rest(table) and self._now() > table.active_at + REST_AFTER:
                    idle.append(_resting(table))
                else:
                    tables.append(table)
        if idle:
            await self._snapshots.rest(idle)
        for table in sorted(tables, key=lambda table: -table.active_at):
            await self._hold(table, known=None)
        self._wake_at(self._started_at + timing.LOBBY_IDLE)

    async def open(self, table: Table) -> Table:
        table = timing.settle(None, table, self._now(), self._chance)
        live = Live(table, Announcer(self.listeners, None), inf)

        async def commit() -> None:
            async with live.lock:
                await self._commit(live, None, table)

        await asyncio.shield(commit())
        return table

    async def change(
        self, id: str, step: Change, by: int | None = None, *, closed_too: bool = False
    ) -> Table:
        """Apply a step, `by` a person or not. If it raises, nothing has changed."""
        while await self.get(id):
            # Shielded, so that a caller's cancellation cannot part the disk from memory.
            if table := await asyncio.shield(self._change(self._live[id], step, by, closed_too=closed_too)):
                return table
        raise Refused(Denied.NO_TABLE)

    async def _change(
        self, live: Live, step: Change, by: int | None = None, *, closed_too: bool = False
    ) -> Table | None:
        """None if the table left memory while this waited for its lock."""
        async with live.lock:
            before, now = live.table, self._now()
            if not self._holds(live):
                return None
            if before.closure and not closed_too:
                raise Refused(Denied.NO_TABLE)
            table = step(before)
            if by in table.players and (table != before or now > before.active_at + ACTIVITY_STEP):
                table = replace(table, active_at=now)
            if table != before:
                table = timing.settle(before, table, now, self._chance)
                await self._commit(live, before, timing.seen_at_once(table, now, self._reach.watching))
            return live.table

    async def _commit(self, live: Live, before: Table | None, table: Table) -> None:
        snapshot, results = dump_table(table), results_of(before, table)
        arriving = set(table.occupants).difference(before.occupants if before else ())
        for player in arriving:
            await self.seating(player)
        # Seats are claimed before the write, so that joining in two chats at once seats nobody twice.
        if not arriving.isdisjoint(self._seated):
            raise Refused(Denied.SEATED_ELSEWHERE)
        self._seated.update(dict.fromkeys(arriving, table.id))
        try:
            await self._snapshots.save(table.id, VERSION, snapshot, results)
        except StoreError as error:
            log.error("Table %s could not be saved: %s", table.id, error)
            raise
        finally:
            for player in arriving:
                del self._seated[player]
        self._unseat(live.table)
        live.table, live.rests_at = table, self._now() + REST_AFTER
        await self._announce(live)

    async def _announce(self, live: Live) -> None:
        self._live[live.table.id] = live
        self._seated.update(dict.fromkeys(live.table.occupants, live.table.id))
        await live.announcer.tell(live.table)
        self._schedule(live)

    def _holds(self, live: Live) -> bool:
        return self._live.get(live.table.id) is live

    def _unseat(self, table: Table) -> None:
        for player in table.occupants:
            self._seated.pop(player, None)

    # What happens with nobody tapping.

    def _schedule(self, live: Live, not_before: float = -inf) -> None:
        if live.timer:
            live.timer.cancel()
        if live.acting or not self._holds(live):
            return
        table, now = live.table, self._now()
        moment = timing.due(table, now)
        if table.match and turns.computer_to_move(table):
            # One pause a turn; none on a turn that has been waited for already.
            moment = now if table.timer.covered else table.timer.began + self._pause
        elif _may_rest(table):
            moment = min(moment, live.rests_at)
        if live.announcer.behind:
            moment = min(moment, now + RETRY_AFTER)
        live.timer = self._background.at(
            max(moment, not_before), lambda: self._background.spawn(self._act(live))
        )

    async def _act(self, live: Live) -> None:
        if live.acting or not self._holds(live):
            return
        live.acting, retry_at = True, self._now() + RETRY_AFTER
        try:
            async with live.lock:
                await live.announcer.tell(live.table, everyone=False)
            if turns.computer_to_move(live.table):
                await self._move_for_computer(live)
            elif not live.table.closure:
                await self._change(live, self._tick)
            await self._unload_if_done(live)
            retry_at = -inf
        except StoreError:
            pass
        except Exception:
            if not live.table.closure:
                log.exception("Table %s could not go on, and will try again", live.table.id)
        finally:
            live.acting = False
        self._schedule(live, retry_at)

    def _tick(self, table: Table) -> Table:
        return timing.tick(table, self._now(), partial(self._reach.sight, table), self._chance)

    async def _move_for_computer(self, live: Live) -> None:
        match, mover = live.table.match, live.table.mover
        assert match and mover
        view = match.seat_view(match.mover)
        level = affordable(live.table.rules.level if mover.player is None else Level.NORMAL, self._thinking)
        self._thinking += 1
        try:
            async with asyncio.timeout(THINKING_LIMIT):
                move = await self._think(view, level)
            match.play(match.mover, move)
        except Exception as error:
            # The error's own text could quote a rack.
            log.warning("A computer player failed (%s), so a simple move stands in", type(error).__name__)
            move = simple_move(view)
        finally:
            self._thinking -= 1
        await self._change(live, lambda table: turns.play_for_mover(table, move, match))

    # Rest.

    async def _unload_if_done(self, live: Live) -> None:
        async with live.lock:
            table, now = live.table, self._now()
            if table.closure and now >= timing.closes_at(table):
                await self._snapshots.remove(table.id)
            elif _may_rest(table) and now >= live.rests_at:
                live.rests_at = now + REST_AFTER
                if live.announcer.behind or not all(each.caught_up(table) for each in self.listeners):
                    return
                await self._snapshots.rest([_resting(table)])
                self._wake_at(timing.closes_at(table))
            else:
                return
            del self._live[table.id]
            self._unseat(table)
            for listener in self.listeners:
                with contained(table.id):
                    listener.unloaded(table)

    async def _wake(self, ids: Collection[str]) -> None:
        for id in ids:
            async with self._waking:
                row = None if id in self._live else await self._snapshots.resting(id)
                if row and (table := await self._read(row)):
                    await self._hold(table, known=table)

    def _wake_at(self, moment: float) -> None:
        async def wake_those_due() -> None:
            if self._next_waking != moment:
                return
            self._next_waking, now = inf, self._now()
            try:
                await self._wake(await self._snapshots.due(now))
                self._wake_at(await self._snapshots.next_due(now))
            except StoreError:
                self._wake_at(now + RETRY_AFTER)

        if moment < self._next_waking:
            self._next_waking = moment
            self._background.at(moment, lambda: self._background.spawn(wake_those_due()))

    async def _hold(self, table: Table, known: Table | None) -> None:
        live = Live(table, Announcer(self.listeners, known), self._now() + REST_AFTER)
        async with live.lock:
            await self._announce(live)

    async def _read(self, row: Stored) -> Table | None:
        try:
            return timing.after_downtime(load_table(row.version, row.snapshot), self._started_at, self._now())
        except Exception as error:
            log.error("Table %s is unreadable (%s) and was set aside", row.id, type(error).__name__)
        with suppress(StoreError):
            await self._snapshots.set_aside(row.id)
        for listener in self.listeners:
            with contained(row.id):
                await listener.lost(row.id)
        return None


def _may_rest(table: Table) -> bool:
    waiting = table.timer.deadline is not None or table.voting or turns.computer_to_move(table)
    return table.in_play and not waiting


def _resting(table: Table) -> Resting:
    return Resting(table.id, timing.closes_at(table), table.venue if table.public else None, table.people)
