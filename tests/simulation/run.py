"""The real chat layer, tables and store under random people, faults and crashes, on a virtual clock.

A long run: python -m tests.simulation.run --hands 10000 --seed 1
"""

import argparse
import asyncio
import logging
from collections import deque
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from random import Random

from bot.adapters import discord, telegram
from bot.app import open_services
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.platform import Address, Place
from bot.core.background import Background
from bot.core.rules.classic.moves import Act
from bot.core.store.database import Database, StoreError
from bot.hosting.worker import WorkFailed
from bot.settings import Settings
from tests.simulation.invariants import Drawn, Invariants
from tests.simulation.users import User
from tests.support.bot import work_here
from tests.support.machine import Connection, Disk, VirtualLoop
from tests.support.network import Link, Service

EPOCH = 1_800_000_000
DAY = 24 * 3600
GROUPS, MEMBERS = 2, 4
"""On each platform, and in each group."""
FAULTY, SETTLING = 1500, 540
"""Seconds of faults, then of calm, in turn. A calm spell ends before a closed table is forgotten."""


@dataclass
class Group:
    service: Service
    address: Address


class Simulation(logging.Handler):
    def __init__(self, seed):
        super().__init__(logging.ERROR)
        self.chance = Random(seed)
        self.disk = Disk(self.chance)
        self.invariants = Invariants(self.disk)
        self.platforms = [
            Service(name, traits, self.chance, self.invariants)
            for name, traits in (("telegram", telegram.TRAITS), ("discord", discord.TRAITS))
        ]
        self.groups = [
            Group(service, Address(service.name, Place.GROUP, f"g{number}"))
            for service in self.platforms
            for number in range(GROUPS)
        ]
        self.users = [
            User(self, group.service, group, 100 * at + number)
            for at, group in enumerate(self.groups, 1)
            for number in range(MEMBERS)
        ]
        self.inbox, self.settling, self.beating = None, False, True
        self.codes = deque(maxlen=1)
        self.requests = {}

    def emit(self, record):
        error = record.exc_info[1] if record.exc_info else None
        expected = isinstance(error, StoreError | WorkFailed) or "could not be saved" in record.msg
        self.invariants.require(expected, f"error logged: {self.format(record)}")

    def spawn(self, work):
        task = asyncio.create_task(work)
        self.requests[task] = None
        task.add_done_callback(self._answered)

    def _answered(self, task):
        del self.requests[task]
        error = None if task.cancelled() else task.exception()
        self.invariants.require(error is None, f"the inbox raised {error!r}")

    async def run(self, hands):
        invariants = self.invariants
        await self.boot()
        lives = [asyncio.create_task(member.live()) for member in self.users]
        while invariants.tally["hands"] < hands and not invariants.complaints:
            played = invariants.tally["screens"]
            await self.inject_faults()
            if not invariants.complaints:
                await self.settle()
            invariants.require(invariants.tally["screens"] > played, "stuck: nothing happens any more")
        for life in lives:
            life.cancel()
        if not invariants.complaints:
            self.beating = False
            await asyncio.sleep(8 * DAY)
            self.check_the_books()
        await self.crash()

    async def boot(self):
        loop = asyncio.get_running_loop()
        self.links = [Link(service) for service in self.platforms]
        self.connection, self.running = Connection(self.disk), AsyncExitStack()
        self.background = Background(lambda: EPOCH + loop.time())
        parts = Database(self.connection), self.links, self.background, self.chance, work_here, self.draw
        self.services = services = await self.running.enter_async_context(
            open_services(Settings(_env_file=None), *parts)
        )
        self.invariants.check_loaded({table.id: table for table in services.tables})
        announce = services.updater.changed

        async def changed(before, table):
            self.invariants.check_change(before, table, services.tables)
            if table.invitation:
                self.codes.append(table.invitation)
            await announce(before, table)

        services.updater.changed = changed
        self.beat(services)
        self.inbox = Dispatcher(services)

    def beat(self, services):
        if not self.beating:
            services.reach._beat_at = float("inf")
            return
        services.beat()
        services.chat.background.at(services.now() + 1, lambda: self.beat(services))

    async def draw(self, picture):
        """Now and then as slow as a worker that has to be started again, or in vain."""
        roll = self.chance.random()
        await asyncio.sleep(1.5 if roll < 0.002 else self.chance.uniform(0.004, 0.04))
        if roll > 0.998:
            self.invariants.tally["pictures failed"] += 1
            raise WorkFailed
        return Drawn.of(picture)

    async def crash(self):
        self.inbox = None
        self.connection.cut()
        for link in self.links:
            link.live = False
        for request in self.requests:
            request.cancel()
        await self.background.close(0)
        await self.running.aclose()

    async def inject_faults(self):
        chance, loop = self.chance, asyncio.get_running_loop()
        self.settling, ends = False, loop.time() + FAULTY
        for service in self.platforms:
            service.fault_rate = chance.choice((0, 0.003, 0.03))
        while loop.time() < ends and not self.invariants.complaints:
            await asyncio.sleep(chance.expovariate(1 / 90))
            trouble = chance.choice((self.kill, self.fill_disk, self.outage, self.meddle))
            self.invariants.tally[trouble.__name__] += 1
            await trouble()

    async def kill(self):
        await self.crash()
        await asyncio.sleep(self.chance.choice((0.1, 2, 6, 90, 3000)))
        await self.boot()

    async def fill_disk(self):
        self.disk.full = True
        await asyncio.sleep(self.chance.choice((0.5, 5, 70)))
        self.disk.full = False
        await asyncio.sleep(60)  # Calls made meanwhile are not on disk, so a restart would forget them.

    async def outage(self):
        service = self.chance.choice(self.platforms)
        service.up = False
        await asyncio.sleep(self.chance.choice((2, 20, 150)))
        service.up = True

    async def meddle(self):
        """An admin changes what the bot may do in a group, or upgrades the group."""
        group = self.chance.choice(self.groups)
        chat, roll = group.service.chat(group.address), self.chance.random()
        if chat.closed:
            chat.closed = False
            await self.inbox.added(group.address, None)
        elif roll < 0.15:
            chat.closed = True
            await self.inbox.removed(group.address)
        elif roll < 0.3 and group.service.name == "telegram":
            old, chat.moved_to = group.address, f"g{next(group.service.ids)}+"
            group.address = replace(old, chat=chat.moved_to)
            if roll < 0.25:
                await self.inbox.moved(old, chat.moved_to)
        else:
            chat.pictures = roll < 0.8

    async def settle(self):
        """With people and faults at rest, every screen must come to show what is true."""
        self.settling = True
        for service in self.platforms:
            service.fault_rate = 0
        await asyncio.sleep(SETTLING)
        for _ in range(120):
            if not self.services.chat.outbox.backlog:
                break
            await asyncio.sleep(1)
        self.invariants.require(not self.services.chat.outbox.backlog, "stuck: the outbox does not empty")
        for messages in self.services.updater.tables.values():
            table = messages.table
            events = table.match.hand.events if table.turn else ()
            # Other players' screens change on discards, not on draws.
            drawing = events and events[-1].act in (Act.DRAW, Act.TAKE)
            for slot in (messages.group, *(person.rack for person in messages.people.values())):
                if not drawing or slot.player == table.awaited:
                    self.check_current(slot)

    def check_current(self, slot):
        address, screen = slot.address, slot.screen()
        if address is None or screen is None or address.place is Place.WHISPER:
            return
        chat = next(service for service in self.platforms if service.name == address.platform).chat(address)
        if chat.closed or chat.moved_to or (slot.posted and slot.posted.message not in chat.posts):
            return  # Nobody tells a bot when it is blocked or its message is deleted, until it next writes.
        self.invariants.tally["screens compared"] += 1
        post = slot.posted and chat.posts[slot.posted.message].message
        current = (
            post
            and (post.text[: len(screen.text)], post.buttons) == (screen.text, screen.buttons)
            and (post.image is None or post.image.data.picture == screen.picture)
        )
        self.invariants.require(current, f"stale screen: {post} should be {screen}")

    def check_the_books(self):
        require, one = self.invariants.require, self.disk.one
        left = [*self.services.tables, *self.services.updater.tables]
        require(not left and not one("SELECT count(*) FROM tables"), f"stuck: {left} never closed")
        dealt = sum(states[-1].played for states in self.invariants.recent.values())
        require(one("SELECT count(*) FROM matches") == dealt, "a match was not recorded once")
        placed = one("SELECT count(*) FROM match_seats WHERE player AND place")
        require(one("SELECT total(matches) FROM careers") == placed, "a result was not counted once")


def simulate(seed, hands):
    """Gives the invariants, with its `complaints` and its `tally`."""

    async def run():
        simulation = Simulation(seed)
        logger = logging.getLogger("bot")
        logger.addHandler(simulation)
        try:
            await simulation.run(hands)
        finally:
            logger.removeHandler(simulation)
        return simulation.invariants

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(run())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    found = simulate(**vars(parser.parse_args()))
    print(dict(sorted(found.tally.items())), *found.complaints[:5], sep="\n")
    raise SystemExit(bool(found.complaints))
