"""What the web benchmarks share: stored tables of guests, the real process, and sockets that play."""

import asyncio
import hashlib
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.rig import NAMES, hosting
from bot.core.computer import simple_move
from bot.core.rules.games import ClassicOptions, Options101
from bot.core.store.database import FILENAME, migrate
from bot.core.tables import lobby
from bot.core.tables import table as tables
from bot.core.tables.formats import VERSION, dump_table
from bot.core.tables.house_rules import HouseRules
from tests.support.site import free_port
from tests.support.telegram.standin import StandIn
from tests.support.web import SocketPage

GAMES = ClassicOptions(points=99), Options101(hands=11)
TURN = 6
WARM_UP = 8


def dealt_table(database, number, rules, chance):
    """Its four guests are stored, each with their id for a token. The table itself is not."""
    players, now = [4 * number + seat for seat in range(1, 5)], time.time()
    venue = database.execute(
        "INSERT INTO venues (platform, place, chat, topic) VALUES ('web', 'group', ?, '')", (players[0],)
    ).lastrowid
    for player, name in zip(players, NAMES, strict=True):
        database.execute(
            "INSERT INTO accounts (id, platform, user, name, language) VALUES (?1, 'web', ?1, ?2, 'tr')",
            (player, f"{name} {number}"),
        )
        database.execute(
            "INSERT INTO web_tokens (digest, kind, way, player, expires_at)"
            " VALUES (?, 'reconnect', 'guest', ?, ?)",
            (hashlib.sha256(str(player).encode()).digest(), player, 2 * now),
        )
    seats = tuple(tables.Seat(player, guest=True) for player in players)
    table = tables.Table(chance.randbytes(6).hex(), str(venue), players[0], rules, seats, now)
    return lobby.start(table, table.host, chance)


def played_on(match, turns):
    while match.turn < turns and not match.hand_over:
        match = match.play(match.mover, simple_move(match.seat_view(match.mover)))
    return match


def store(database, table):
    database.execute("INSERT INTO tables VALUES (?, ?, ?, 0)", (table.id, VERSION, dump_table(table)))


class Tally:
    def __init__(self):
        self.waits, self.views, self.bytes = [], 0, 0


class Seat(SocketPage):
    """It times each of its draws and discards, until all four seats have been shown it."""

    def __init__(self, http, url, tally, table):
        super().__init__(http, url)
        self.tally, self.table = tally, table

    @property
    def progress(self):
        return self.board["hand"], max((event["n"] for event in self.board["events"]), default=0)

    def hear(self, text):
        super().hear(text)
        self.received.clear()
        if text.startswith('{"type":"view"'):
            self.tally.views += 1
            self.tally.bytes += len(text)

    async def move(self, act, **fields):
        before, began = self.progress, time.monotonic()
        ack = await super().move(act, **fields)
        if act in ("draw", "discard") and ack["ok"]:
            for seat in self.table:
                await seat.until(lambda seat=seat: seat.progress > before)
            self.tally.waits.append(time.monotonic() - began)
        return ack


async def play(table, chance):
    """A turn is a draw, a sort, any table moves and a discard."""
    await asyncio.sleep(chance.uniform(0, TURN))
    while True:
        for seat in table:
            while seat.rack["can"] or "continue" in seat.buttons:
                if not seat.view["panel"] and ("draw" in seat.rack["can"] or not seat.rack["buttons"]):
                    await asyncio.sleep(TURN / 2 * chance.uniform(0.5, 1.5))
                await seat.play()
        await asyncio.sleep(0.01)


async def reachable(http, url):
    while True:
        try:
            return (await http.get(url)).close()
        except aiohttp.ClientConnectionError:
            await asyncio.sleep(0.2)


@asynccontextmanager
async def tables_in_play(http, count, store_more=lambda database: None):
    """Each is some turns into a long match. Gives the process, its address, the tally and the play."""
    tally, port, chance = Tally(), free_port(), Random(count)
    url = f"http://127.0.0.1:{port}"
    with TemporaryDirectory() as folder:
        migrate(file := Path(folder) / FILENAME)
        with closing(sqlite3.connect(file)) as database, database:
            for number in range(count):
                table = dealt_table(database, number, HouseRules(GAMES[number % 2]), chance)
                store(database, replace(table, match=played_on(table.match, chance.randrange(16))))
            store_more(database)
        settings = {"web_url": url, "web_port": port, "max_tables": count + 5}
        async with StandIn() as api, hosting(api, Path(folder), **settings) as host:
            await reachable(http, url)
            seated = [[] for _ in range(count)]
            for number, seats in enumerate(seated):
                seats += (Seat(http, url, tally, seats) for _ in NAMES)
                await asyncio.gather(
                    *(seat.open(token=str(4 * number + at)) for at, seat in enumerate(seats, 1))
                )
            yield host, url, tally, [play(seats, Random(number)) for number, seats in enumerate(seated)]


@asynccontextmanager
async def running(work):
    """Any of it that fails ends the benchmark."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in work]
        yield
        for task in tasks:
            task.cancel()
