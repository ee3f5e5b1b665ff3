"""A tournament of 64 against the Telegram stand-in, which refuses any call beyond Telegram's budgets.

python -m benchmarks.night [--people 64] [--rounds 3]

It runs in real time, with the real workers and pictures. The hands are dealt close to a finish.
"""

import argparse
import asyncio
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.rig import next_key
from bot.app.platforms import remote_platforms
from bot.app.process import host
from bot.core.tables import live
from bot.core.tables.formats import dump_table
from bot.settings import Settings
from tests.simulation.deals import short_hands
from tests.support.telegram.standin import METERED, Limits, StandIn

LATENCY = 0.05


class Stopwatch:
    """Notes what the bot stores and what Telegram receives, both by the system's clock."""

    def __init__(self):
        self.drawn_at, self.round_of, self.racks_at, self.clocks_from = {}, {}, {}, {}

    def stored(self, table):
        self.round_of[table.id] = table.event.round
        self.drawn_at.setdefault(table.event.round, time.time())
        if table.awaited and table.timer.seen and table.timer.deadline:
            self.clocks_from.setdefault((table.id, table.awaited), table.timer.deadline - table.allowance)
        return dump_table(table)

    def posted(self, post, players):
        if post.photo and post.chat.id in players:
            table = next(key.data for key in post.buttons if key.data).split("|")[3]
            self.racks_at.setdefault((table, players[post.chat.id]), time.time())

    def last_racks(self):
        """By round, how long each rack took from the seating of the round's first table."""
        waits = defaultdict(list)
        for (table, _), at in self.racks_at.items():
            waits[self.round_of[table]].append(at - self.drawn_at[self.round_of[table]])
        return waits


async def play(user, chance):
    tapped = None
    while True:
        await asyncio.sleep(chance.uniform(1, 2))
        rack = next((post for post in reversed(user.chat.messages) if post.photo), None)
        if (key := next_key(rack)) and not (key.label == "Continue" and key.data == tapped):
            tapped = key.data
            await user.tap(rack, key)


async def hold_a_night(api, people, rounds, stopwatch):
    users = [api.user(f"Oyuncu {number}") for number in range(1, people + 1)]
    group, chance = api.group(*users), Random(1)
    # Accounts are numbered in the order in which the bot first hears from them.
    players = {user.chat.id: number for number, user in enumerate(users, 1)}
    api.observers.append(lambda post: stopwatch.posted(post, players))
    for user in users:
        user.open()
        await user.chat.until(lambda user=user: user.chat.messages, patience=60)
    users[0].type(f"/okey@{api.username} tournament now {rounds} rounds single hand", group)
    post = await group.until(lambda: group.showing("Join"), patience=90)
    await asyncio.gather(*(user.tap(post, post.button("Join")) for user in users))
    await users[0].tap(post, post.button("Start"))
    async with asyncio.TaskGroup() as tasks:
        playing = [tasks.create_task(play(user, chance)) for user in users]
        await group.until(lambda: group.last.photo, patience=1200)
        for task in playing:
            task.cancel()
    return group


async def measure(people, rounds, folder):
    stopwatch, stop = Stopwatch(), asyncio.Event()
    async with StandIn(latency=LATENCY, limits=Limits()) as api:
        settings = Settings(
            _env_file=None, telegram_token=api.token, telegram_api_url=api.url, data_dir=folder
        )
        with patch.object(live, "dump_table", stopwatch.stored), short_hands(1):
            hosting = asyncio.create_task(host(settings, remote_platforms(settings), stop))
            group = await hold_a_night(api, people, rounds, stopwatch)
            stop.set()
            await hosting
    calls = [call for call in api.calls if call.method in METERED]
    to_group = [call.at for call in calls if call.chat == group.id]
    busiest = max(sum(at <= other < at + 60 for other in to_group) for at in to_group)
    refused = sum(call.status == 429 for call in calls)
    print(group.last.text.splitlines()[0])
    print(f"{len(calls)} calls in {calls[-1].at - calls[0].at:.0f} s, {refused} met a 429")
    print(
        f"The group: {len(group.messages)} messages, {len(to_group)} calls, {busiest} in its busiest minute"
    )
    for round, waits in stopwatch.last_racks().items():
        print(
            f"{f'Round {round}' if round else 'Final'}: {len(waits)} racks, the last after {max(waits):.1f} s"
        )
    early = [key for key, since in stopwatch.clocks_from.items() if since < stopwatch.racks_at[key]]
    print(f"{len(early)} of {len(stopwatch.clocks_from)} first clocks began before their rack had arrived")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=3)
    with TemporaryDirectory() as folder:
        asyncio.run(measure(**vars(parser.parse_args()), folder=Path(folder)))


if __name__ == "__main__":
    main()
