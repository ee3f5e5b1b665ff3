"""The real chat, web server, tables and store under random people, faults and crashes, on a virtual clock."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from itertools import count, cycle
from random import Random
from unittest.mock import patch

from bot.adapters import discord, telegram
from bot.app.services import open_services
from bot.app.web import serving_web, web_sessions
from bot.chat.inbound.dispatcher import Dispatcher
from bot.core.background import Background
from bot.core.store.database import Database
from bot.core.tables import live
from bot.settings import Settings
from bot.web import server
from tests.simulation.deals import short_hands
from tests.simulation.faults import Faults
from tests.simulation.guests import live_as_guests
from tests.simulation.invariants import Observer
from tests.simulation.invariants.check import clock_running
from tests.simulation.members import Group
from tests.simulation.odds import Odds
from tests.simulation.people import Invitations
from tests.simulation.proxy import Proxy
from tests.simulation.workers import Workers
from tests.support.machine import Connection, Disk, VirtualLoop
from tests.support.network import Link, Service

EPOCH = 1_801_429_200 - 1200
"""Twenty minutes before January 2027 ends in Istanbul."""
DAY = 24 * 3600
GROUP_SIZES = 8, 8, 3, 3
"""On the two platforms in turn."""
GUESTS = 6
ACTIVE, QUIET = 2400, 540
"""Seconds of people and faults, then of neither, in turn."""
SETTINGS = Settings(
    _env_file=None,
    max_tables_per_group=3,
    max_tables=9,
    review_every_hand=False,
    web_guests_open_tables=True,
    web_url="https://okey.example",
    telegram_token="1:made-up",
)
"""Limits low enough to be met."""
SHORT_HANDS = 0.9
"""The share of deals that are close to a finish."""

load_assets_once = cache(server.load_assets)


class Simulation:
    def __init__(self, seed, focus):
        self.now = asyncio.get_running_loop().time
        self.chance = Random(seed)
        self.odds = Odds(self.chance, focus)
        self.settings, self.epoch = SETTINGS, EPOCH
        self.disk, self.workers, self.faults = Disk(self.chance), Workers(self.chance), Faults(self)
        self.proxy = Proxy()
        self.observer = observer = Observer(self)
        self.disk.on_saved = observer.saved
        self.platforms = [
            Service(name, traits, self.chance, observer.called, self._posted)
            for name, traits in (("telegram", telegram.TRAITS), ("discord", discord.TRAITS))
        ]
        self.users, self.guests, self.invitations = {}, [], Invitations(self)
        """`users` has everybody by id, with every identity that a guest has had."""
        self.groups = [
            Group(self, service, number, size)
            for number, service, size in zip(count(1), cycle(self.platforms), GROUP_SIZES)
        ]
        self.members = list(self.users.values())
        self.inbox, self.quiet, self.killed_at = None, False, 0
        self._calls = {}

    async def run(self, wanted, of="hands"):
        async with self._living(
            *(member.live() for member in self.members), *(live_as_guests(self) for _ in range(GUESTS))
        ):
            while self.observer.tally[of] < wanted:
                await self._one_spell(wanted, of)
            await self._let_clocks_run_out()
        # Nothing beats from here on, which the bot takes for a process that never stalls.
        await self.kill_bot()
        await self.start_bot(probing=False)
        await asyncio.sleep(16 * DAY)
        self.observer.tell("at_the_end")

    async def act_out(self, scene):
        """Nobody does anything, and nothing goes wrong, but what the scene says."""
        async with self._living():
            await asyncio.sleep(self.faults.troubled_until)
            await scene(self)

    async def fall_quiet(self):
        self.quiet = True
        self.faults.stop()
        for _ in range(3):
            await asyncio.sleep(QUIET / 3)
            self.observer.tell("when_quiet")

    @asynccontextmanager
    async def _living(self, *lives):
        await self.start_bot()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(life) for life in (*lives, self._every_second())]
            yield
            for task in tasks:
                task.cancel()

    def date(self):
        """By the system's clock, which faults may set."""
        return self.epoch + self.now()

    async def start_bot(self, *, probing=True):
        self._links = [Link(service) for service in self.platforms]
        self._connection, self._running = Connection(self.disk), AsyncExitStack()
        epoch = self.epoch
        self._background = Background(lambda: epoch + self.now(), self.date)
        parts = Database(self._connection), self._links, self._background, self.chance
        self.services = await self._running.enter_async_context(
            open_services(self.settings, *parts, self.workers.think, self.workers.draw, self.workers.slowly)
        )
        sessions = web_sessions(self.settings, self.services.web)
        await self._running.enter_async_context(serving_web(self.settings, sessions, ()))
        if probing:
            self.services.web.visits.outages.watch(self.proxy.answers)
        self.inbox = Dispatcher(self.services)
        self.observer.restarted()

    async def kill_bot(self):
        self.inbox, self.killed_at = None, self.now()
        self._connection.cut()
        for link in self._links:
            link.live = False
        for call in self._calls:
            call.cancel()
        self.proxy.lose_server()
        await self._background.close(0)
        # In a task of its own, since its last writes are cancelled with the connection.
        await asyncio.wait([asyncio.create_task(self._running.aclose())])

    def call(self, work):
        """A call to the inbox, as a task that dies with the bot."""
        task = asyncio.create_task(work)
        self._calls[task] = None
        task.add_done_callback(self._returned)
        return task

    def _returned(self, task):
        del self._calls[task]
        if error := not task.cancelled() and task.exception():
            self.observer.complain(f"the inbox raised {error!r}")

    def _posted(self, post):
        self.observer.posted(post)
        if user := self.users.get(post.reader or post.mentioned):
            user.notice(post)

    async def _every_second(self):
        for second in count(1):
            if second % 60 == 0:
                gc.collect(2 if second % 1800 == 0 else 1)
            if self.inbox:
                self.services.beat()
            self.observer.tell("each_second")
            await asyncio.sleep(1)

    async def _let_clocks_run_out(self):
        for _ in range(3 * 60):
            # A tournament that is between rounds has no clock running, but will seat more tables.
            gathered = any(night.tournament.checked_in for night in self.services.director)
            if not (gathered or any(map(clock_running, self.observer.open.values()))):
                return
            await asyncio.sleep(60)
        self.observer.complain("stuck: a clock never runs out")

    async def _one_spell(self, wanted, of):
        tally, ends = self.observer.tally, self.now() + ACTIVE
        screens, self.quiet = tally["screens"], False
        while self.now() < ends and tally[of] < wanted:
            await self.faults.inject_one()
        self.observer.require(tally["screens"] > screens, "stuck: nothing happens any more")
        await self.fall_quiet()


def simulate(seed, hands, focus=(), short=SHORT_HANDS):
    """Runs until the first complaint, and gives the observer, with its `complaints` and its `tally`.

    The habits, faults and actions named in `focus` are made common.
    """
    return observe(lambda simulation: simulation.run(hands), seed, focus, short)


def act_out(scene, seed=1):
    return observe(lambda simulation: simulation.act_out(scene), seed, (), short=0)


def observe(work, seed, focus, short):
    async def run():
        simulation = Simulation(seed, focus)
        observer, logger = simulation.observer, logging.getLogger("bot")
        logger.addHandler(observer.log)
        try:
            running = asyncio.create_task(work(simulation))
            observer.on_complaint = running.cancel
            with (
                patch.object(live, "dump_table", observer.dump_table),
                patch.object(server, "load_assets", load_assets_once),
                short_hands(short),
            ):
                await asyncio.wait([running])
            if not running.cancelled():
                running.result()
        finally:
            logger.removeHandler(observer.log)
            await simulation.kill_bot()
        return observer

    gc.disable()  # The bot holds accounts and venues weakly, so a seed must decide when garbage goes too.
    try:
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            return runner.run(run())
    finally:
        gc.enable()
