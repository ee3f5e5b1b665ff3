"""Web tables of four sockets, 6 s a turn, half of each game, on the real process.

python -m benchmarks.web          # waits, memory, and CPU beside a bare relay's
python -m benchmarks.web --hog    # waits while one more player sends the most costly requests
"""

import argparse
import asyncio
import multiprocessing
import resource
from collections import defaultdict
from functools import partial
from random import Random
from statistics import quantiles

import aiohttp
from aiohttp import web

from benchmarks.rig import Hosted
from benchmarks.web_hog import Hog, store_its_table
from benchmarks.web_rig import TURN, WARM_UP, Tally, reachable, running, tables_in_play
from tests.support.site import free_port

PHASE = 6
"""Seconds. The phases take turns, so that a machine whose pace drifts slows each alike."""


async def measured(work, host, tally, seconds):
    """CPU seconds a view, the workers' part of that, and the most memory seen."""
    async with running(work):
        await asyncio.sleep(WARM_UP)
        tally.__init__()
        cpu, own, megabytes = host.cpu_seconds, own_cpu_seconds(host), 0
        for _ in range(seconds):
            await asyncio.sleep(1)
            megabytes = max(megabytes, host.megabytes)
        cpu, own = host.cpu_seconds - cpu, own_cpu_seconds(host) - own
        return cpu / tally.views, (cpu - own) / tally.views, megabytes


def own_cpu_seconds(host):
    return sum(host.process.cpu_times()[:2])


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


def percentile(waits, at):
    return 1e3 * quantiles(waits, n=100)[at - 1]


async def speed(http, tables, seconds):
    async with tables_in_play(http, tables) as (host, _, tally, work):
        cost, workers, megabytes = await measured(work, host, tally, seconds)
        waits, views, size = list(tally.waits), tally.views, tally.bytes // tally.views
    bare = await relay(http, tables, seconds // 2, size)
    print(f"{tables} tables for {seconds} s: {len(waits)} draws and discards, {views} views of {size} bytes")
    print(
        "Move to all four views:", ", ".join(f"p{at} {percentile(waits, at):.0f} ms" for at in (50, 95, 99))
    )
    print(f"Memory, with the workers: {megabytes:.0f} MB; {cost * views / seconds:.0%} of a core")
    print(f"CPU a view: {1e6 * cost:.0f} µs, {cost / bare:.1f} times a bare relay's {1e6 * bare:.0f} µs")
    print(
        f"Without the workers, which review the hands that end: {1e6 * (cost - workers):.0f} µs,",
        f"{(cost - workers) / bare:.1f} times; {(cost - workers) * views / seconds:.0%} of a core",
    )


async def beside_a_hog(http, tables, seconds):
    async with tables_in_play(http, tables, partial(store_its_table, number=tables)) as (_, url, tally, work):
        hog = await Hog(http, url, tables).sit_down()
        ranked = await hog.rank_requests()
        for name, each in ranked:
            print(f"{name:>14}: {1e3 * each:.2f} ms for each request that it counts as")
        dearest = [name for name, _ in ranked[:3]]
        phases = {
            "No hog": lambda: (),
            "Evenly": lambda: (hog.send(dearest, in_bursts=False), hog.sign_in_again()),
            "In bursts": lambda: (hog.send(dearest, in_bursts=True), hog.sign_in_again()),
        }
        waits = defaultdict(list)
        async with running(work):
            await asyncio.sleep(WARM_UP)
            for _ in range(max(1, seconds // PHASE // len(phases))):
                for name, hogging in phases.items():
                    tally.__init__()
                    async with running(hogging()):
                        await asyncio.sleep(PHASE)
                    waits[name] += tally.waits
    print(f"{tables} other tables, while one player sends {', '.join(dearest)} and signs in again and again:")
    for name, each in waits.items():
        p95, ratio = percentile(each, 95), percentile(each, 95) / percentile(waits["No hog"], 95)
        print(f"{name:>14}: p95 {p95:.1f} ms, {ratio:.2f} times, over {len(each)} moves")


async def main(tables, seconds, hog):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 1000 + 10 * tables), most))
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        await (beside_a_hog if hog else speed)(http, tables, seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--hog", action="store_true")
    asyncio.run(main(**vars(parser.parse_args())))
