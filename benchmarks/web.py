"""Web tables of four sockets, 6 s a turn, half of each game, on the real process and beside a bare relay.

python -m benchmarks.web
"""

import argparse
import asyncio
import hashlib
import multiprocessing
import resource
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp import web

from benchmarks.rig import NAMES, Hosted, hosting
from bot.core.computer import simple_move
from bot.core.rules.games import ClassicOptions, Options101
from bot.core.store.database import FILENAME, migrate
from bot.core.tables import lobby
from bot.core.tables.formats import VERSION, dump_table
from bot.core.tables.house_rules import HouseRules
from tests.support.site import free_port
from tests.support.telegram.standin import StandIn
from tests.support.web import SocketPage

GAMES = ClassicOptions(points=99), Options101(hands=11)
TURN = 6
WARM_UP = 8


def store_tables(folder, count):
    """Of four guests each, some turns into a long match. A guest's token is their id."""
    chance, now = Random(count), time.time()
    migrate(folder / FILENAME)
    with closing(sqlite3.connect(folder / FILENAME)) as database, database:
        for number in range(count):
            players = [4 * number + seat for seat in range(1, 5)]
            venue = database.execute(
                "INSERT INTO venues (platform, place, chat, topic) VALUES ('web', 'group', ?, '')",
                (players[0],),
            ).lastrowid
            table = lobby.new(str(venue), players[0], HouseRules(GAMES[number % 2]), now, chance)
            for player, name in zip(players, NAMES, strict=True):
                database.execute(
                    "INSERT INTO accounts (id, platform, user, name, language)"
                    " VALUES (?1, 'web', ?1, ?2, 'tr')",
                    (player, f"{name} {number}"),
                )
                digest = hashlib.sha256(str(player).encode()).digest()
                database.execute(
                    "INSERT INTO web_tokens (digest, kind, way, player, expires_at)"
                    " VALUES (?, 'reconnect', 'guest', ?, ?)",
                    (digest, player, 2 * now),
                )
                table = table if player == table.host else lobby.join(table, player)
            match, turns = (table := lobby.start(table, table.host, chance)).match, chance.randrange(16)
            while match.turn < turns and not match.hand_over:
                match = match.play(match.mover, simple_move(match.seat_view(match.mover)))
            table = replace(
                table, match=match, seats=tuple(replace(seat, guest=True) for seat in table.seats)
            )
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


async def measured(work, host, tally, seconds):
    """CPU seconds a view, and the most memory seen."""
    tasks = [asyncio.create_task(each) for each in work]
    await asyncio.sleep(WARM_UP)
    tally.__init__()
    cpu, megabytes = host.cpu_seconds, 0
    for _ in range(seconds):
        await asyncio.sleep(1)
        megabytes = max(megabytes, host.megabytes)
    cost = (host.cpu_seconds - cpu) / tally.views
    for task in tasks:
        if task.done():
            task.result()
        task.cancel()
    return cost, megabytes


async def reachable(http, url):
    while True:
        try:
            return (await http.get(url)).close()
        except aiohttp.ClientConnectionError:
            await asyncio.sleep(0.2)


async def bot(http, count, seconds):
    tally, port = Tally(), free_port()
    url = f"http://127.0.0.1:{port}"
    with TemporaryDirectory() as folder:
        store_tables(Path(folder), count)
        settings = {"web_url": url, "web_port": port, "max_tables": count}
        async with StandIn() as api, hosting(api, Path(folder), **settings) as host:
            await reachable(http, url)
            tables = [[] for _ in range(count)]
            for number, table in enumerate(tables):
                table += (Seat(http, url, tally, table) for _ in NAMES)
                await asyncio.gather(
                    *(seat.open(token=str(4 * number + at)) for at, seat in enumerate(table, 1))
                )
            work = (play(table, Random(number)) for number, table in enumerate(tables))
            return tally, *await measured(work, host, tally, seconds)


def serve_relay(port, size):
    """Answers any message with a ready-made one of a view's size, to the sender's four sockets."""
    tables, view = defaultdict(list), "x" * size

    async def relay(request):
        socket, table = web.WebSocketResponse(compress=False, heartbeat=10), tables[request.query["table"]]
        await socket.prepare(request)
        table.append(socket)
        async for _ in socket:
            for each in table:
                await each.send_str(view)
        return socket

    application = web.Application()
    application.router.add_get("/socket", relay)
    web.run_app(application, host="127.0.0.1", port=port, access_log=None, print=None)


async def relay(http, count, seconds, size):
    async def listen(socket):
        async for _ in socket:
            tally.views += 1

    async def talk(socket, chance):
        while True:
            await asyncio.sleep(TURN / 2 * chance.uniform(0.5, 1.5))
            await socket.send_str('{"do":"move"}')

    tally, port = Tally(), free_port()
    process = multiprocessing.get_context("spawn").Process(target=serve_relay, args=(port, size))
    process.start()
    try:
        await reachable(http, url := f"http://127.0.0.1:{port}")
        sockets = [await http.ws_connect(f"{url}/socket?table={at // 4}") for at in range(4 * count)]
        work = *map(listen, sockets), *(talk(socket, Random(at)) for at, socket in enumerate(sockets[::4]))
        return (await measured(work, Hosted(process.pid), tally, seconds))[0]
    finally:
        process.kill()


async def main(tables, seconds):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 1000 + 10 * tables), most))
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        tally, cost, megabytes = await bot(http, tables, seconds)
        waits, views, size = list(tally.waits), tally.views, tally.bytes // tally.views
        bare = await relay(http, tables, seconds // 3, size)
    cuts = quantiles(waits, n=100)
    print(f"{tables} tables for {seconds} s: {len(waits)} draws and discards, {views} views of {size} bytes")
    print("Move to all four views:", ", ".join(f"p{at} {1e3 * cuts[at - 1]:.0f} ms" for at in (50, 95, 99)))
    print(f"Memory, with both helper processes: {megabytes:.0f} MB")
    print(f"CPU a view: {1e6 * cost:.0f} µs, {cost / bare:.1f} times a bare relay's {1e6 * bare:.0f} µs")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    asyncio.run(main(**vars(parser.parse_args())))
