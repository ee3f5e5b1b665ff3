"""What the load benchmarks share: stored tables, the real process, and people who play through Telegram."""

import asyncio
import gc
import os
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from random import Random

import psutil

from bot.chat.inbound.limits import DOUBLED_WITHIN
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.options import Options
from bot.core.store.database import FILENAME, migrate
from bot.core.tables import lobby, timing
from bot.core.tables.formats import VERSION, dump_table
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Presence
from tests.support.people import tiles_on

NAMES = ("Ayşe", "Burak", "Cemre", "Deniz")
STOCK = 48


def store_tables(api, folder, count, *, with_messages=False, idle=False):
    """Tables of four people, each in its own group and at a random turn of a long match. Gives the groups."""
    chance, groups, now = Random(count), [], time.time()
    migrate(folder / FILENAME)
    with closing(sqlite3.connect(folder / FILENAME)) as database, database:
        for number in range(count):
            users = [api.user(f"{name} {number}") for name in NAMES]
            groups.append(group := api.group(*users))
            venue = database.execute(
                "INSERT INTO venues (platform, place, chat, topic, language, server)"
                " VALUES ('telegram', 'group', ?1, '', 'en', ?1)",
                (group.id,),
            ).lastrowid
            players = [_store_account(database, user) for user in users]
            table = _table_in_play(str(venue), players, now, chance)
            if idle:
                away = tuple(replace(seat, presence=Presence.AWAY) for seat in table.seats)
                table = replace(table, seats=away, active_at=now - 3600)
                database.execute(
                    "INSERT INTO resting VALUES (?, ?, ?)", (table.id, timing.closes_at(table), venue)
                )
                database.executemany(
                    "INSERT INTO resting_people VALUES (?, ?)", [(id, table.id) for id in players]
                )
            database.execute("INSERT INTO tables VALUES (?, ?, ?, 0)", (table.id, VERSION, dump_table(table)))
            slots = [("table", 0, "group", group.id)]
            slots += [
                ("rack", player, "private", user.id) for player, user in zip(players, users, strict=True)
            ]
            database.executemany(
                "INSERT INTO messages VALUES (?, ?, ?, 'telegram', ?, ?, '', '999999', ?, 1)",
                [(table.id, *slot, now) for slot in slots if with_messages],
            )
    return groups


def _store_account(database, user):
    user.chat.opened = True
    return database.execute(
        "INSERT INTO accounts (platform, user, name, language, reachable, tips)"
        " VALUES ('telegram', ?, ?, 'en', 1, 0)",
        (user.id, user.name),
    ).lastrowid


def _table_in_play(venue, players, now, chance):
    table = lobby.new(venue, players[0], HouseRules(Options(points=99)), now, chance)
    for player in players[1:]:
        table = lobby.join(table, player)
    table = lobby.start(table, players[0], chance)
    match = table.match
    for turn in range(chance.randrange(STOCK)):
        mover = match.hand.mover
        if turn:
            match = match.play(mover, Move(Act.DRAW))
        match = match.play(mover, Move(Act.DISCARD, match.hand.racks[mover][-1]))
    return replace(table, match=match).with_timer(seen=True)


class Hosted:
    def __init__(self, pid):
        self.process = psutil.Process(pid)

    @property
    def family(self):
        return self.process, *self.process.children(recursive=True)

    @property
    def megabytes(self):
        return sum(process.memory_info().rss for process in self.family) / 1e6

    @property
    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.family)


@asynccontextmanager
async def hosting(api, folder, **settings):
    settings |= {"telegram_token": api.token, "telegram_api_url": api.url, "data_dir": folder}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OKEY_")}
    environment |= {f"OKEY_{name.upper()}": str(value) for name, value in settings.items()}
    # Started in its own folder, where no .env can add a real token.
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    process = await asyncio.create_subprocess_exec(sys.executable, "-m", "bot", env=environment, cwd=folder)
    # No full collections: a stall in the stand-in would bunch calls that the bot had spaced.
    gc.set_threshold(*gc.get_threshold()[:2], 2**30)
    try:
        yield Hosted(process.pid)
    finally:
        process.terminate()
        await process.wait()


def next_key(post):
    """Finish if possible, else draw and drop the loosest tile."""
    if post is None:
        return None
    for label in ("Show", "Finish", "Yes", "Draw", "Continue", "Rematch", "Play"):
        if key := post.button(label):
            return key
    if post.button("Pick"):
        return [key for key in tiles_on(post)[:14] if key.label != "🃏"][-1]
    return None


async def play(user, think, on_tap=lambda post, key: None):
    """Take `think()` seconds over each tap, for ever."""
    chat = user.chat
    while True:
        await chat.until(lambda: next_key(chat.last), patience=None)
        await asyncio.sleep(think())
        if key := next_key(post := chat.last):
            on_tap(post, key)
            if "double tap" in (await user.tap(post, key)).text:
                await asyncio.sleep(DOUBLED_WITHIN)
                continue
            await chat.until(
                lambda post=post, key=key: not _still_offers(chat.last, post, key), patience=None
            )


def _still_offers(latest, post, key):
    return latest is not None and next_key(latest) == key and latest.rows[-1] == post.rows[-1]
