"""Whatever can go wrong around the bot, one thing after another."""

import asyncio
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from unittest.mock import patch

from bot.chat.platform import Address, Command, Person, Place
from bot.hosting.worker import TIME_LIMIT
from bot.people.translator import Translator
from tests.simulation.odds import weight
from tests.support.machine import FULL, LOCKED

MEAN_GAP = 70
AFTERMATH = 30
"""Seconds that the bot is given to catch up after a fault."""
WRONG_BY = 90 * 24 * 3600
DAMAGE = ("'?'", "''", "x'00ff'", "CAST(x'ff' AS TEXT)", "-7")
DAMAGED_COLUMNS = {"accounts": ("name", "language", "sort", "tips", "muted"), "venues": ("language", "rules")}


class MissingPhrase(KeyError):
    pass


class Faults:
    def __init__(self, simulation):
        self.simulation, self.chance, self.now = simulation, simulation.chance, simulation.now
        self.troubled_until = AFTERMATH
        """Until then, the bot is excused from being prompt."""
        self.damaged_at = self.stepped_at = -inf
        self.stepped_forward, self.leapt_at = 0, -inf
        """The seconds gained by steps, and when a start last took such a gain for time gone by."""
        self._epoch_at_start = simulation.epoch

    async def inject_one(self):
        for service in self.simulation.platforms:
            service.fault_rate = self.chance.choice((0, 0, 0, 0.002, 0.02))
        fault = self.simulation.odds.pick(self)
        gap = MEAN_GAP / 4 if fault.__name__ in self.simulation.odds.focus else MEAN_GAP
        await asyncio.sleep(self.chance.expovariate(1 / gap))
        self.simulation.observer.tally[fault.__name__] += 1
        await fault()

    def stop(self):
        for service in self.simulation.platforms:
            service.fault_rate = 0

    # The process and its machine.

    @weight(3)
    async def kill(self, while_down=lambda: None):
        with self._trouble():
            await self.simulation.kill_bot()
            await self._wait(0.1, 2, 6, 90, 1000)
            while_down()
            if self.simulation.epoch > self._epoch_at_start:
                self.leapt_at = self.now()
            self._epoch_at_start = self.simulation.epoch
            await self.simulation.start_bot()

    @weight(1)
    async def set_clock_back(self):
        def set_back():
            self.simulation.epoch -= self.chance.choice((30, 3600, 24 * 3600))

        await self.kill(set_back)

    @weight(1)
    async def step_clock(self):
        """While the bot runs, as when a time server first answers."""
        step = self.chance.choice((600, 600, 3600, -600))
        self.simulation.epoch += step
        self.stepped_forward += max(0, step)
        self.stepped_at = self.now()

    @weight(0.5)
    async def start_with_the_wrong_date(self):
        def move_date(seconds):
            self.simulation.epoch += seconds

        await self.kill(lambda: move_date(WRONG_BY))
        await self._wait(5, 200)
        await self.kill(lambda: move_date(-WRONG_BY))

    @weight(1)
    async def damage_row(self):
        def damage():
            disk, (table, columns) = self.simulation.disk, self.chance.choice(list(DAMAGED_COLUMNS.items()))
            if ids := disk.rows(f"SELECT id FROM {table}"):
                change = f"{self.chance.choice(columns)} = {self.chance.choice(DAMAGE)}"
                disk.rows(f"UPDATE {table} SET {change} WHERE id = ?", *self.chance.choice(ids))
                self.damaged_at = self.now()

        await self.kill(damage)

    @weight(2)
    async def suspend(self, seconds=None):
        with self._trouble():
            asyncio.get_running_loop().now += seconds or self.chance.choice((2, 10, 70, 300))

    @weight(1)
    async def fill_disk(self, error=FULL):
        with self._trouble():
            self.simulation.disk.error = error
            await self._wait(0.5, 5, 70, 150)
            self.simulation.disk.error = None
        await asyncio.sleep(60)  # Calls made meanwhile are not on disk, so a restart would forget them.

    @weight(1)
    async def lock_database(self):
        await self.fill_disk(LOCKED)

    @weight(1)
    async def slow_disk(self):
        with self._trouble():
            self.simulation.disk.slowness = self.chance.choice((10, 50, 200))
            await self._wait(10, 80)
            self.simulation.disk.slowness = 1
        await asyncio.sleep(60)  # Calls made meanwhile left later than is on disk.

    @weight(2)
    async def break_worker(self):
        """A dead one fails at once and a frozen one at its time limit."""
        workers, frozen = self.simulation.workers, self.chance.random() < 0.5
        with self._trouble():
            workers.failing_after = {self.chance.choice(("think", "draw")): TIME_LIMIT + 0.5 if frozen else 0}
            await self._wait(5, 40, 100)
            workers.failing_after = {}

    @weight(1)
    async def lose_phrase(self):
        lost, say = self.chance.choice(("key-more", "turn-of", "key-draw", "key-join")), Translator.__call__

        def say_unless_lost(words, key, /, **values):
            if key == lost:
                raise MissingPhrase(key)
            return say(words, key, **values)

        with self._trouble(aftermath=90), patch.object(Translator, "__call__", say_unless_lost):
            await self._wait(5, 70, 150)

    @weight(2)
    async def lose_proxy(self):
        """The chat plays on, and is excused nothing."""
        self.simulation.proxy.fail(self.chance.choice(("exited", "frozen")))
        await self._wait(3, 25, 80, 200)
        self.simulation.proxy.recover()

    # The platforms.

    @weight(2)
    async def outage(self):
        service = self.chance.choice(self.simulation.platforms)
        with self._trouble():
            service.up = False
            await self._wait(2, 20, 150)
            service.up = True

    @weight(1)
    async def long_flood_wait(self):
        user = self.chance.choice(self.simulation.members)
        user.service.flood(user.private, self.chance.choice((600, 3600)))

    @weight(3)
    async def fail_edits_after_draw(self):
        self.chance.choice(self.simulation.members).edits_will_fail_for = self.chance.choice((10, 100, 300))

    @weight(0.3)
    async def crowd_of_commands(self):
        """It is no excuse for being slow at a table."""
        service, inbox = self.chance.choice(self.simulation.platforms), self.simulation.inbox
        for number in range(self.chance.choice((50, 800))):
            stranger = Person(service.name, f"stranger{number}", "Stranger")
            where = Address(service.name, Place.PRIVATE, stranger.id)
            self.simulation.call(inbox.command(Command(stranger, where, "help")))

    @weight(2)
    async def change_group(self):
        """An admin changes what the bot may do in a group, or upgrades the group."""
        groups, inbox = self.simulation.groups, self.simulation.inbox
        group = next((each for each in groups if each.chat.closed), None) or self.chance.choice(groups)
        chat, service, roll = group.chat, group.service, self.chance.random()
        service.note_trouble(chat, 0)
        if chat.closed:
            chat.closed = False
            await inbox.added(group.address, None)
        elif roll < 0.2:
            chat.closed = True
            await inbox.removed(group.address)
        elif roll < 0.5 and service.name == "telegram":
            old, chat.moved_to = group.address, f"{group.name}+{next(service.ids)}"
            group.address = replace(old, chat=chat.moved_to)
            group.chat.standings, group.chat.troubled_until = chat.standings, chat.troubled_until
            await inbox.moved(old, chat.moved_to)
        else:
            chat.pictures = roll < 0.8

    @contextmanager
    def _trouble(self, aftermath=AFTERMATH):
        until, self.troubled_until = self.troubled_until, inf
        yield
        self.troubled_until = max(until, self.now() + aftermath)

    async def _wait(self, *seconds):
        await asyncio.sleep(self.chance.choice(seconds))
