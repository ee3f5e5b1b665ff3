"""Tables of four people, 6 s a turn, on the real process against the Bot API stand-in with 100 ms replies.

python -m benchmarks.load --tables 40
python -m benchmarks.load --tables 200 --budget 150
"""

import argparse
import asyncio
import multiprocessing
import re
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto

from benchmarks.rig import hosting, play, store_tables
from bot.chat.buttons import Press, Verb
from tests.support.people import tiles_on
from tests.support.telegram.standin import METERED, Limits, StandIn

LATENCY = 0.1
BARE_SECONDS = 15


class Stopwatch:
    """Times each tap until every screen that it should change has reached the stand-in."""

    def __init__(self):
        self.running = False
        """Taps at other times are followed too, but not timed."""
        self.waits = defaultdict(list)
        self.awaited = defaultdict(list)

    def tapped(self, group, user, post, key):
        if post.button("Continue"):
            return
        press, now = Press.read(key.data), time.monotonic() if self.running else None
        self.awaited[user.chat].append(("own screen", now, lambda shown: key not in shown.buttons))
        if press.verb not in (Verb.DISCARD, Verb.FINISH):
            return
        seat = group.members.index(user)
        follower, *others = group.members[seat + 1 :] + group.members[:seat]
        stock = _stock(post)

        def moved_on(shown):
            if not tiles_on(shown):
                return True
            later = Press.read(shown.buttons[0].data)
            return (later.hand, later.turn) > (press.hand, press.turn)

        def board_moved_on(shown):
            return _stock(shown) != stock or not shown.text.startswith(user.name)

        self.awaited[follower.chat].append(("next turn", now, moved_on))
        for other in others:
            self.awaited[other.chat].append(("other views", now, moved_on))
        self.awaited[group].append(("other views", now, board_moved_on))

    def shown(self, post):
        now, still = time.monotonic(), []
        answered = [entry for entry in self.awaited[post.chat] if entry[2](post) or still.append(entry)]
        self.awaited[post.chat] = still
        for entry in answered:
            kind, since, _ = entry
            if kind != "own screen" and _stock(post) is None:
                # A result also ends the waits for views that it overtook; its own is the newest.
                kind = "results" if entry is answered[-1] else "other views"
            if since:
                self.waits[kind].append(now - since)

    def stop(self):
        """What never arrived counts with the time that it has waited so far."""
        for entries in self.awaited.values():
            for kind, since, _ in entries:
                if since:
                    self.waits[kind].append(time.monotonic() - since)


def _stock(post):
    found = re.search(r"(\d+) in the stock", post.text)
    return found and found[1]


def bare_edit_cost(url, token, chat, picture, rate):
    """CPU seconds for python-telegram-bot, as installed, to edit in a ready picture and 20 buttons."""

    async def edit(bot, number):
        rows = [
            [InlineKeyboardButton(f"{y}{x}", callback_data=f"{number}|{y}{x}") for x in range(5)]
            for y in range(4)
        ]
        media = InputMediaPhoto(picture, f"Turn {number}")
        await bot.edit_message_media(media, chat, 1, reply_markup=InlineKeyboardMarkup(rows))

    async def run():
        edits = round(rate * BARE_SECONDS)
        async with Bot(token, base_url=f"{url}/bot") as bot:
            await bot.send_photo(chat, picture)
            began = time.process_time()
            async with asyncio.TaskGroup() as group:
                for number in range(edits):
                    group.create_task(edit(bot, number))
                    await asyncio.sleep(1 / rate)
            return (time.process_time() - began) / edits

    return asyncio.run(run())


async def measure_bare(picture, rate):
    async with StandIn(latency=LATENCY) as api:
        user = api.user("Bare")
        user.chat.opened = True
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            work = partial(bare_edit_cost, api.url, api.token, user.id, picture, rate)
            return await asyncio.get_running_loop().run_in_executor(pool, work)


async def main(folder, tables, budget, warm_up, seconds):
    chance, watch = Random(1), Stopwatch()
    async with StandIn(latency=LATENCY, limits=Limits(overall_rate=budget)) as api:
        groups = store_tables(api, folder, tables)
        api.observers.append(watch.shown)
        async with hosting(api, folder, telegram_calls_per_second=budget, max_tables=tables) as bot:
            players = [
                asyncio.create_task(
                    play(user, partial(chance.uniform, 1.7, 3.7), partial(watch.tapped, group, user))
                )
                for group in groups
                for user in group.members
            ]
            await asyncio.sleep(warm_up)
            watch.running, first_call, cpu = True, len(api.calls), bot.cpu_seconds
            await asyncio.sleep(seconds)
            watch.running, calls, cpu = False, api.calls[first_call:], bot.cpu_seconds - cpu
            megabytes = bot.megabytes
            await asyncio.sleep(20)
            watch.stop()
            for player in players:
                player.cancel()
    screens = sum(call.method in METERED and call.method != "deleteMessage" for call in calls)
    turns = len(watch.waits["next turn"])
    picture = next(post.photo for user in groups[0].members for post in user.chat.messages)
    bare = await measure_bare(picture, screens / seconds)

    floods = sum(call.status == 429 for call in api.calls)
    print(f"{tables} tables, {budget} calls a second: a turn every {tables * seconds / turns:.1f} s")
    print(f"429s, warm-up included: {floods}; memory {megabytes:.0f} MB")
    for kind, waits in sorted(watch.waits.items()):
        ranks = quantiles(waits, n=20)
        print(f"{kind:12} {len(waits):6} waits, median {ranks[9]:.2f} s, p95 {ranks[18]:.2f} s")
    rung = sum(call.method == "sendPhoto" and call.chat > 0 for call in calls)
    print(f"racks sent anew: {rung} in {turns} turns")
    print(f"{screens / seconds:.1f} screens a second on {cpu / seconds:.0%} of a core")
    cost = cpu / screens
    print(f"CPU a screen {1000 * cost:.1f} ms, bare edit {1000 * bare:.1f} ms: {cost / bare:.2f}×")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--budget", type=int, default=30, help="calls a second, over all chats")
    parser.add_argument("--warm-up", type=int, default=40)
    parser.add_argument("--seconds", type=int, default=120)
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), **vars(parser.parse_args())))
