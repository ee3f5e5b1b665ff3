"""Memory of the real process while people play match after match against computers, as fast as it answers.

python -m benchmarks.memory --hands 2000
"""

import argparse
import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig import hosting, play
from bot.core.store.database import FILENAME
from tests.support.telegram.standin import StandIn

PLAYERS, STEP = 150, 250


def count(folder, rows):
    with closing(sqlite3.connect(folder / FILENAME)) as database:
        return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]


async def main(folder, hands):
    settings = {"computer_pause": 0, "telegram_calls_per_second": 1000, "max_tables": PLAYERS}
    async with StandIn() as api, hosting(api, folder, **settings) as bot:
        await api.until(lambda: any(call.method == "getUpdates" for call in api.calls), 60)
        users = [api.user(f"Oyuncu {number}") for number in range(PLAYERS)]
        players = [asyncio.create_task(play(user, lambda: 0)) for user in users]
        for user in users:
            user.open()
        print(
            "| Hands finished | Tables held | Memory | Bot, computer players, pictures |\n|---|---|---|---|"
        )
        for mark in range(STEP, hands + 1, STEP):
            while count(folder, "hands") < mark:
                api.calls.clear()
                await asyncio.sleep(1)
            each = ", ".join(f"{process.memory_info().rss / 1e6:.1f}" for process in bot.family)
            print(f"| {mark:,} | {count(folder, 'tables')} | {bot.megabytes:.1f} MB | {each} |", flush=True)
        for player in players:
            player.cancel()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), parser.parse_args().hands))
