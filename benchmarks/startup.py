"""From starting the process to its first poll, with so many tables of four people stored in mid-hand.

python -m benchmarks.startup
"""

import asyncio
import compileall
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import bot
from benchmarks.rig import hosting, store_tables
from tests.support.telegram.standin import METERED, Limits, StandIn

WATCHED = 10
"""Seconds, while the bot redraws what it has loaded."""


async def start_up(folder, tables):
    async with StandIn(latency=0.1, limits=Limits()) as api:
        store_tables(api, folder, tables, with_messages=True)
        began = time.monotonic()
        async with hosting(api, folder) as hosted:
            poll = await api.until(
                lambda: next((c for c in api.calls if c.method == "getUpdates"), None), 120
            )
            await asyncio.sleep(WATCHED)
            calls = sum(call.method in METERED for call in api.calls)
            floods = sum(call.status == 429 for call in api.calls)
            print(
                f"| {tables:,} | {poll.at - began:.1f} s | {hosted.megabytes:.0f} MB | {calls} | {floods} |"
            )


if __name__ == "__main__":
    compileall.compile_dir(bot.__path__[0], quiet=1)  # As pip does, so that no start pays for it.
    print(f"| Stored tables | Start-up | Memory | Calls in {WATCHED} s | 429s |\n|---|---|---|---|---|")
    for count in (0, 1000, 10_000):
        with TemporaryDirectory() as scratch:
            asyncio.run(start_up(Path(scratch), count))
