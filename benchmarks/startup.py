"""From starting the process to its first poll, with so many tables of four people stored in mid-hand.

python -m benchmarks.startup
"""

import asyncio
import compileall
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import bot
from benchmarks.rig import hosting, store_tables
from tests.support.telegram.standin import METERED, Limits, StandIn

ROUNDS = 3
WATCHED = 3
"""Seconds, while the bot redraws what it has loaded."""


async def start_up(folder, tables, idle):
    """Seconds, megabytes, calls and 429s."""
    async with StandIn(latency=0.1, limits=Limits()) as api:
        store_tables(api, folder, tables, with_messages=True, idle=idle)
        began = time.monotonic()
        async with hosting(api, folder) as hosted:
            poll = await api.until(
                lambda: next((c for c in api.calls if c.method == "getUpdates"), None), 120
            )
            await asyncio.sleep(WATCHED)
            calls = sum(call.method in METERED for call in api.calls)
            return poll.at - began, hosted.megabytes, calls, sum(call.status == 429 for call in api.calls)


if __name__ == "__main__":
    compileall.compile_dir(bot.__path__[0], quiet=1)  # As pip does, so that no start pays for it.
    runs = {
        "none": (0, False),
        "10,000 idle": (10_000, True),
        "100 in play": (100, False),
        "1,000 in play": (1000, False),
    }
    figures = {name: [] for name in runs}
    for _ in range(ROUNDS):
        for name, stored in runs.items():
            with TemporaryDirectory() as scratch:
                figures[name].append(asyncio.run(start_up(Path(scratch), *stored)))
    medians = {name: list(map(median, zip(*rounds, strict=True))) for name, rounds in figures.items()}
    print(f"| Stored tables | Start-up | Memory | Calls in {WATCHED} s | 429s |\n|---|---|---|---|---|")
    for name, (seconds, megabytes, calls, floods) in medians.items():
        time_ratio, memory_ratio = seconds / medians["none"][0], megabytes / medians["none"][1]
        took, held = f"{seconds:.1f} s, {time_ratio:.2f}×", f"{megabytes:.0f} MB, {memory_ratio:.2f}×"
        print(f"| {name} | {took} | {held} | {calls} | {floods} |")
