"""The web table's page: its first load over a slow line, and its frames while tiles are dragged and played.

python -m benchmarks.page
"""

import asyncio
import tempfile
import time
from contextlib import aclosing, asynccontextmanager, suppress
from itertools import pairwise
from pathlib import Path
from statistics import median

from tests.browser.deals import BESIDE_FULL_TABLE, FULL_TABLE, deal_101
from tests.browser.visitor import PHONE, Visitors
from tests.support.browser import chromium
from tests.support.site import free_port, open_site

BITS_A_SECOND, ROUND_TRIP = 1_600_000, 0.15
RUNS, SLOWDOWN = 3, 4
FRAME = 1 / 60
FRAMES_A_LEG = 24
TOUR = (0, 0), (0, 8), (1, 1), "[data-group='0']", "[data-group='5']", "[data-group='21']", "discard", (3, 8)
STILL_HELD = "B4 B5 B6 B7, Y3 K3 B3, R6 R7 R8", "B1 B2 B3, R10 K10 B10, R11 Y11 K11", "Y1 Y1, F F"
"""The groups of the full table that each of the others lays in the round that is played out."""

NOTE_PLAYABLE = """
window.playable = new Promise((note) => new MutationObserver(() => {
  if (document.querySelector("#rack [data-tile]")) requestAnimationFrame(() => note(performance.now()));
}).observe(document, { childList: true, subtree: true }));
"""
COUNT_FRAMES = """() => {
  const times = (window.frameTimes = []);
  const note = (time) => times === window.frameTimes && (times.push(time), requestAnimationFrame(note));
  requestAnimationFrame(note);
}"""

PLAYED_OUT = """new Promise((go) => {
  const look = () => (document.querySelector("#board[data-playing], .flight") ? setTimeout(look, 200) : go());
  look();
})"""


class SlowLine:
    """A relay whose connections share one line, and each take a round trip to open."""

    def __init__(self):
        self.port, self.received, self._free_at = free_port(), 0, {"up": 0.0, "down": 0.0}

    @asynccontextmanager
    async def leading_to(self, port):
        async def relay(reader, writer):
            with suppress(ConnectionError, asyncio.CancelledError):
                await asyncio.sleep(ROUND_TRIP)
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
                await asyncio.gather(
                    self._carry(reader, far_writer, "up"), self._carry(far_reader, writer, "down")
                )

        async with await asyncio.start_server(relay, "127.0.0.1", self.port):
            yield

    async def _carry(self, reader, writer, way):
        loop = asyncio.get_running_loop()
        while data := await reader.read(1460):
            self.received += len(data) * (way == "down")
            self._free_at[way] = max(self._free_at[way], loop.time()) + len(data) * 8 / BITS_A_SECOND
            loop.call_at(self._free_at[way] + ROUND_TRIP / 2, writer.write, data)
        loop.call_later(ROUND_TRIP, writer.close)


async def first_load(site, line, visitors):
    """Seconds until a new browser that follows a personal link shows the rack, and bytes received."""
    link = await site.services.chat.web_links.personal(site.table.id, site.table.seats[0].player)
    me, line.received = await visitors.new(PHONE, motion=True, sound=True, device_scale_factor=2), 0
    await me.page.add_init_script(NOTE_PLAYABLE)
    await me.page.goto(link, wait_until="commit")
    seconds = await me.page.evaluate("playable") / 1000
    await me.page.evaluate("document.fonts.ready")
    await me.has_nothing_floating()
    await me.settled()
    return me, seconds, line.received


async def dropped_frames(me, start):
    """Frames missed and frames due while a finger goes from `start` round the rack and the table."""
    stops = [await me.point(place) for place in (start, *TOUR)]
    await me.page.evaluate(COUNT_FRAMES)
    sent, due = [asyncio.create_task(me.touch("touchStart", stops[0]))], time.monotonic()
    for here, there in pairwise(stops):
        for step in range(1, FRAMES_A_LEG + 1):
            point = {axis: here[axis] + (there[axis] - here[axis]) * step / FRAMES_A_LEG for axis in "xy"}
            sent.append(asyncio.create_task(me.touch("touchMove", point)))
            await asyncio.sleep((due := due + FRAME) - time.monotonic())
    await asyncio.gather(*sent)
    times = await me.page.evaluate("frameTimes")
    assert await me.find(".carried").count() == (start != "#title")
    await me.touch("touchCancel")
    await me.has_nothing_floating()
    return missed_and_due(times)


async def dropped_in_a_round(site, me):
    """Likewise, from the player's discard until three turns of laying have played out at the normal pace."""
    held = ", ".join(STILL_HELD).split(", ")
    table = ", ".join(group for group in FULL_TABLE.split(", ") if group not in held)
    spare = "R13 Y5", "R12 K3", "B9 R7"
    others = [f"{groups.replace(',', '')} {tiles}" for groups, tiles in zip(STILL_HELD, spare, strict=True)]
    await deal_101(
        site, "R1 R2 R3 R6 R10 R11 Y6 Y7 Y8 K5 K6 K7 K8 K9 B1 B2 B5 B7 R5", table, opened=True, others=others
    )
    await me.follows(site)
    await me.has_nothing_floating()
    await me.drag("B1", "discard")
    await me.sees("#seat-right[data-moving]")
    await me.page.evaluate(COUNT_FRAMES)
    while site.table.match.mover and not site.table.match.hand_over:
        await asyncio.sleep(1)
        await site.skip(1)
    await me.page.evaluate(PLAYED_OUT)
    times = await me.page.evaluate("frameTimes")
    assert await me.find(".meld").count() >= 20
    return missed_and_due(times)


def missed_and_due(times):
    frames = round((times[-1] - times[0]) / 1000 / FRAME)
    return frames - (len(times) - 1), frames


async def work_a_frame(me):
    """Seconds of the main thread's own CPU time, which other work on the machine changes little."""

    async def used():
        metrics = (await me.touchscreen.send("Performance.getMetrics"))["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    await me.touchscreen.send("Performance.enable")
    before = await used()
    missed, due = await dropped_frames(me, "K8")
    return (await used() - before) / (due - missed)


async def main(folder):
    line = SlowLine()
    settings = {
        "web_url": f"http://127.0.0.1:{line.port}",
        "web_guests_open_tables": True,
        "computer_pause": 1,
    }
    async with (
        open_site(folder, **settings) as site,
        line.leading_to(site.settings["web_port"]),
        chromium() as browser,
        aclosing(Visitors(browser)) as visitors,
    ):
        host = await site.page(Origin=settings["web_url"]).open(name="Ayşe")
        await host.tap("play-101")
        await host.close()
        await deal_101(site, BESIDE_FULL_TABLE, opened=True)

        loads = []
        for _ in range(RUNS):
            me, *load = await first_load(site, line, visitors)
            loads.append(load)
        seconds, sizes = zip(*loads, strict=True)
        print(f"First load: {max(sizes) / 1000:.0f} KB on the wire (target 150)")
        print(f"Playable in {median(seconds):.2f} s, {min(seconds):.2f} to {max(seconds):.2f} (target 2)")

        print(f"Main thread, at full speed: {await work_a_frame(me) * 1000:.1f} ms of CPU a frame")
        await me.touchscreen.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for name, measure in {
            "Dragging a tile": lambda: dropped_frames(me, "K8"),
            "The same with an empty hand": lambda: dropped_frames(me, "#title"),
            "The others' turns": lambda: dropped_in_a_round(site, me),
        }.items():
            runs = [await measure() for _ in range(RUNS)]
            each = ", ".join(f"{missed} of {due}" for missed, due in runs)
            print(f"{name}: {median(missed / due for missed, due in runs):.1%} of frames dropped ({each})")
        print("The target is 5%. What an empty hand drops is the machine's doing.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
