"""The whole bot in this process, on a clock that tests can move forward."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from random import Random

from bot.app.services import open_services
from bot.chat.inbound.dispatcher import Dispatcher
from bot.core.rules.classic.hand import Hand
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import FULL_SET, Tile
from bot.core.store.database import FILENAME, Database
from bot.core.tables.formats import load_table
from bot.hosting.supervisor import serving
from bot.render import render
from bot.settings import Settings
from tests.support.clock import EPOCH, VirtualClock
from tests.support.pictures import sketch

PATIENCE = 20
BUDGETS_REFILL = 5.1
"""Seconds after a start, on either platform."""
ROOMY = {
    "computer_pause": 0,
    "review_every_hand": False,
    "telegram_calls_per_second": 2000,
    "telegram_group_calls_per_minute": 20_000,
    "telegram_private_calls_per_second": 500,
    "telegram_private_burst": 500,
    "discord_calls_per_second": 2000,
    "discord_channel_calls_per_5_seconds": 2000,
}


async def until(condition):
    """The first true value of `condition()`."""
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not (value := condition()):
        assert asyncio.get_running_loop().time() < deadline, f"Still waiting after {PATIENCE} s"
        await asyncio.sleep(0.001)
    return value


async def work_here(work, *about):
    return work(*about)


async def draw_here(picture):
    return render(picture)


class Watched:
    """An inbox that counts the calls under way."""

    def __init__(self, inbox):
        self.inbox, self.calls = inbox, 0

    def __getattr__(self, name):
        async def counted(*arguments):
            self.calls += 1
            try:
                return await getattr(self.inbox, name)(*arguments)
            finally:
                self.calls -= 1

        return counted


class Bot:
    """Serves the platforms of `rooms`."""

    def __init__(self, folder, rooms):
        self.folder, self.rooms = folder, rooms
        self.chance = Random(7)
        self.clock = VirtualClock(EPOCH)
        self.delegate = work_here
        self.slowly = work_here
        """The reviews' worker."""
        self.render = sketch
        """A test that compares pictures sets this to the real `render`."""
        self._running = None

    async def start(self, **settings):
        settings = Settings(_env_file=None, **ROOMY | settings)
        platforms = [room.connect(settings) for room in self.rooms]
        self.clock = VirtualClock(self.clock.time, lambda: not all(each.healthy for each in platforms))
        workers = self.delegate, self._draw, self.slowly
        async with AsyncExitStack() as stack:
            self.database = await stack.enter_async_context(Database.open(self.folder / FILENAME))
            connections = await stack.enter_async_context(AsyncExitStack())
            self.services = await stack.enter_async_context(
                open_services(settings, self.database, platforms, self.clock, self.chance, *workers)
            )
            self.inbox = Watched(Dispatcher(self.services))
            await connections.enter_async_context(serving(platforms, self.inbox))
            await until(lambda: all(platform.healthy for platform in platforms))
            await until(lambda: all(room.ready for room in self.rooms))
            self._running = stack.pop_all()
        await self.skip(BUDGETS_REFILL)

    async def _draw(self, picture):
        return self.render(picture)

    async def stop(self):
        if self._running:
            await self._running.aclose()
            self._running = None

    async def restart(self, down_for=0, **settings):
        await self.stop()
        self.clock.time += down_for
        await self.start(**settings)
        await self.settle()

    async def settle(self):
        """Wait until nothing is left to do without time passing or somebody tapping."""
        async with asyncio.timeout(PATIENCE):
            while self.inbox.calls or self.clock.busy:
                await self.clock.drain()
                await until(lambda: not self.inbox.calls)

    async def skip(self, seconds):
        await self.settle()
        await self.clock.skip(seconds)

    @property
    def tables(self):
        """The open ones, awake or at rest."""
        awake = {table.id: table for table in self.services.tables}
        with closing(sqlite3.connect(self.folder / FILENAME)) as database:
            rows = database.execute("SELECT id, version, snapshot FROM tables JOIN resting ON table_id = id")
            tables = {id: load_table(version, snapshot) for id, version, snapshot in rows} | awake
        return [table for table in tables.values() if not table.closure]

    @property
    def table(self):
        (table,) = self.tables
        return table

    async def invitation_code(self):
        return (await self.services.admission.invitations.issue(self.table.id)).code

    async def stack_the_deal(self, rack, *, starter=0, top=""):
        """Give the first seat `rack`, with R4 as the indicator, and put `top` on top of the stock."""
        rack, top, seats = read_tiles(rack), read_tiles(top), len(self.table.seats)
        rest = list(FULL_SET)
        for tile in (*rack, *top, Tile.R4):
            rest.remove(tile)
        # Every seventh tile makes racks that are far from a finish; the indicator's twin goes last.
        rest = sorted((tile for start in range(7) for tile in rest[start::7]), key=lambda t: t is Tile.R4)
        racks = [rack, *(tuple(rest.pop(0) for _ in range(14 + (s == starter))) for s in range(1, seats))]
        may_show = 0 if Tile.R4 in rack else None
        hand = Hand(bytes(32), starter, Tile.R4, tuple(racks), (*top, *rest), ((),) * seats, may_show)

        def redeal(table):
            match = replace(table.match, hand=hand, number=table.match.number + 1)
            return replace(table, match=replace(match, scores=match.scores_at_deal))

        await self.services.tables.change(self.table.id, redeal)
        await self.settle()
