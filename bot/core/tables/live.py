"""The live tables: one writer each, commit before telling, timers and computer players."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from random import Random
from typing import Protocol

from bot.core.background import Background
from bot.core.computer import Level
from bot.core.rules.classic.moves import Move
from bot.core.rules.classic.view import SeatView
from bot.core.rules.game import Refused
from bot.core.store.database import StoreError
from bot.core.store.snapshots import Snapshots
from bot.core.tables import timing, turns
from bot.core.tables.formats import VERSION, dump_table, load_table
from bot.core.tables.results import results_of
from bot.core.tables.table import Denied, Table

log = logging.getLogger(__name__)

RETRY_WRITE = 5
ACTIVITY_STEP = 60
"""A tap that changes nothing else is written down as activity at most this often."""

Step = Callable[[Table], Table]
Think = Callable[[SeatView, Level], Awaitable[Move]]


class TableListener(Protocol):
    def changed(self, before: Table | None, table: Table) -> None:
        """Called once the change is on disk."""

    def gone(self, table: Table) -> None:
        """The hall holds it no more. If it has no closure, it crashed and was set aside."""

    def held_until(self, table: Table, player: int) -> float:
        """See `timing.HeldUntil`."""


@dataclass(eq=False, slots=True)
class Live:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.TimerHandle | None = None
    acting: bool = False


class LiveTables:
    audience: TableListener

    def __init__(
        self, snapshots: Snapshots, background: Background, chance: Random, think: Think, pause: float
    ) -> None:
        self._snapshots = snapshots
        self._background = background
        self._now = background.now
        self._chance = chance
        self._think = think
        self._pause = pause
        self._live: dict[str, Live] = {}
        self._seated: dict[int, str] = {}
        self._solo: dict[int, str] = {}

    def __iter__(self) -> Iterator[Table]:
        return (live.table for live in self._live.values())

    def get(self, id: str) -> Table | None:
        live = self._live.get(id)
        return live.table if live else None

    def table_of(self, player: int) -> Table | None:
        return self.get(self._seated.get(player, ""))

    def solo_of(self, player: int) -> Table | None:
        """The player's unfinished game against computers, parked or not."""
        return self.get(self._solo.get(player, ""))

    async def load(self) -> None:
        """Read the stored tables. They stand still until `resume`."""
        for id, version, snapshot in await self._snapshots.load():
            try:
                table = timing.after_downtime(load_table(version, snapshot), self._now())
            except Exception as error:
                # The error's own text could quote a rack.
                log.error("Table %s is unreadable (%s) and was set aside", id, type(error).__name__)
                with suppress(StoreError):
                    await self._snapshots.set_aside(id)
            else:
                self._live[id] = Live(table)
                self._index(None, table)

    def resume(self) -> None:
        for live in self._live.values():
            self._schedule(live)

    async def open(self, table: Table) -> Table:
        live = Live(timing.settle(None, table, self._now(), self._chance))
        await asyncio.shield(self._commit(live, None, live.table))
        return live.table

    async def change(self, id: str, step: Step, by: int | None = None) -> Table:
        """Apply a step, `by` a person or not. Raises `Refused` or `StoreError`, and then nothing changed."""
        if id not in self._live:
            raise Refused(Denied.NO_TABLE)
        # Shielded, so that a caller's cancellation cannot part the disk from memory.
        return await asyncio.shield(self._change(self._live[id], step, by))

    def attempt(self, id: str, step: Step) -> None:
        """Apply a step that nobody waits for, and that may lapse."""

        async def quietly() -> None:
            with suppress(Refused, StoreError):
                await self.change(id, step)

        self._background.spawn(quietly())

    def set_aside(self, id: str) -> None:
        """Call while handling the exception that a table caused. Its row is kept for a post-mortem."""
        if live := self._live.get(id):
            log.exception("Table %s crashed and was set aside", id)
            self._drop(live)
            self._background.spawn(self._snapshots.set_aside(id))

    async def _change(self, live: Live, step: Step, by: int | None) -> Table:
        async with live.lock:
            before, now = live.table, self._now()
            if before.closure or before.id not in self._live:
                raise Refused(Denied.NO_TABLE)
            try:
                table = step(before)
                if by is not None and (table != before or now > before.active_at + ACTIVITY_STEP):
                    table = replace(table, active_at=now)
                if table != before:
                    await self._commit(live, before, timing.settle(before, table, now, self._chance))
            except (Refused, StoreError):
                raise
            except Exception:
                self.set_aside(before.id)
                raise Refused(Denied.NO_TABLE) from None
            return live.table

    async def _commit(self, live: Live, before: Table | None, table: Table) -> None:
        snapshot, results = dump_table(table), results_of(before, table)
        # Seats are claimed before the write, so that joining in two chats at once seats nobody twice.
        arriving = set(table.occupants).difference(before.occupants if before else ())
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
        if before and table.id not in self._live:
            raise Refused(Denied.NO_TABLE)
        live.table = table
        self._live[table.id] = live
        self._index(before, table)
        self._schedule(live)
        self.audience.changed(before, table)

    def _index(self, before: Table | None, table: Table | None) -> None:
        if before:
            for player in before.occupants:
                self._seated.pop(player, None)
            if before.solo and not before.closure:
                self._solo.pop(before.host, None)
        if table:
            self._seated.update(dict.fromkeys(table.occupants, table.id))
            if table.solo and not table.closure:
                self._solo[table.host] = table.id

    def _drop(self, live: Live) -> None:
        if live.timer:
            live.timer.cancel()
        del self._live[live.table.id]
        self._index(live.table, None)
        self.audience.gone(live.table)

    def _schedule(self, live: Live, not_before: float = 0) -> None:
        if live.timer:
            live.timer.cancel()
        table = live.table
        if live.acting or table.id not in self._live:
            return
        moment = timing.due(table)
        if table.match and turns.computer_to_move(table):
            # One pause a turn, before its first move; none on a turn that has been waited for already.
            events = table.match.hand.events
            under_way = table.turn_covered or (events and events[-1].seat == table.match.hand.mover)
            moment = self._now() + (0 if under_way else self._pause)
        live.timer = self._background.at(
            max(moment, not_before), lambda: self._background.spawn(self._act(live))
        )

    async def _act(self, live: Live) -> None:
        table, retry_at = live.table, 0.0
        if live.acting or table.id not in self._live:
            return
        live.acting = True
        try:
            if table.closure:
                if self._now() >= timing.due(table):
                    await self._snapshots.remove(table.id)
                    self._drop(live)
            elif turns.computer_to_move(table):
                await self._move_for_computer(live)
            else:
                await self._change(live, self._tick, None)
        except StoreError:
            retry_at = self._now() + RETRY_WRITE
        except Exception as error:
            if not (isinstance(error, Refused) and error.reason is Denied.NO_TABLE):
                self.set_aside(table.id)
        finally:
            live.acting = False
        self._schedule(live, retry_at)

    async def _move_for_computer(self, live: Live) -> None:
        match, mover = live.table.match, live.table.mover
        assert match and mover
        level = live.table.rules.level if mover.player is None else Level.NORMAL
        move = await self._think(match.seat_view(match.hand.mover), level)
        await self._change(live, lambda table: turns.play_for_mover(table, move, match), None)

    def _tick(self, table: Table) -> Table:
        return timing.tick(
            table, self._now(), lambda player: self.audience.held_until(table, player), self._chance
        )
