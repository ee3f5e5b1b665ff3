"""Memory of the real process while people play match after match against computers, as fast as it answers.

python -m benchmarks.memory
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.rig import hosting, play
from bot.core.store.database import FILENAME
from tests.telegram.standin import StandIn

PLAYERS, HANDS, STEP = 150, 2000, 250


def hands_finished(folder):
    with closing(sqlite3.connect(folder / FILENAME)) as database:
        return database.execute("SELECT count(*) FROM hands").fetchone()[0]


async def main(folder):
    settings = {"computer_pause": 0, "telegram_calls_per_second": 1000, "max_tables": PLAYERS}
    async with StandIn() as api, hosting(api, folder, **settings) as bot:
        await api.until(lambda: any(call.method == "getUpdates" for call in api.calls), 60)
        users = [api.user(f"Oyuncu {number}") for number in range(PLAYERS)]
        players = [asyncio.create_task(play(user, lambda: 0)) for user in users]
        for user in users:
            user.open()
        print("| Hands finished | Memory |\n|---|---|")
        for mark in range(STEP, HANDS + 1, STEP):
            while hands_finished(folder) < mark:
                api.calls.clear()
                await asyncio.sleep(1)
            print(f"| {mark:,} | {bot.megabytes:.0f} MB |", flush=True)
        for player in players:
            player.cancel()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
