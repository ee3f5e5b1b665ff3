"""Moves at web tables while reviews are queued without pause, against none, on the real process.

python -m benchmarks.review_queue
"""

import argparse
import asyncio
import sqlite3
from collections import defaultdict
from contextlib import closing
from math import inf
from pathlib import Path
from random import Random

import aiohttp

from benchmarks.web import percentile
from benchmarks.web_rig import GAMES, WARM_UP, played_on, running, tables_in_play
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.games import begin
from bot.core.store.database import FILENAME
from bot.core.store.reviews import LATEST_HANDS
from bot.core.tables.formats import VERSION, FinishedHand, dump_hand
from bot.core.tables.reviews import Reviews

PHASE = 3
"""Seconds. The phases take turns, so that a machine whose pace drifts slows each alike."""
DIFFERENT_HANDS = 10


def store_unreviewed_hands(database):
    """More than the worker can get through in a run."""
    chance = Random(1)
    dealt = (begin(GAMES[at % 2], chance.randbytes(SECRET_BYTES), 0) for at in range(DIFFERENT_HANDS))
    records = [dump_hand(FinishedHand(played_on(match, inf), ())) for match in dealt]
    database.executemany(
        "INSERT INTO hands VALUES (?, 1, ?, ?)",
        [(f"past{at}", VERSION, records[at % len(records)]) for at in range(LATEST_HANDS)],
    )


def reviewed(host):
    with closing(sqlite3.connect(Path(host.process.cwd()) / FILENAME)) as database:
        return database.execute("SELECT count(*) FROM reviews").fetchone()[0]


async def main(tables, seconds):
    """For the phases with no reviews their worker is suspended, which leaves the queue waiting for it."""
    waits = defaultdict(list)
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http,
        tables_in_play(http, tables, store_unreviewed_hands) as (host, _, tally, work),
        running(work),
    ):
        (worker,) = (process for process in host.family if Reviews.__module__ in process.cmdline())
        await asyncio.sleep(WARM_UP)
        before = reviewed(host)
        for _ in range(seconds // PHASE // 2):
            for name, switch in ("No reviews", worker.suspend), ("Reviews", worker.resume):
                switch()
                tally.__init__()
                await asyncio.sleep(PHASE)
                waits[name] += tally.waits
        done, left = reviewed(host) - before, LATEST_HANDS - reviewed(host)
        print(f"{tables} tables; {done} hands reviewed, {left} still queued")
        print(f"The reviews' worker holds {worker.memory_info().rss / 1e6:.0f} MB")
    for name, each in waits.items():
        p95, ratio = percentile(each, 95), percentile(each, 95) / percentile(waits["No reviews"], 95)
        print(f"{name:>10}: p95 {p95:.1f} ms, {ratio:.2f} times, over {len(each)} moves")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=int, default=60)
    asyncio.run(main(**vars(parser.parse_args())))
