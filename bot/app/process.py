"""The running bot, from opening its database to its shutdown."""

import asyncio
import gc
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial
from random import SystemRandom

from bot.app.services import open_services
from bot.app.web import serving_web, web_sessions
from bot.chat.inbound.dispatcher import Dispatcher
from bot.chat.platform import Platform
from bot.core import computer
from bot.core.background import Background, loop_clock
from bot.core.store.database import FILENAME, Database
from bot.core.tables.reviews import Reviews
from bot.hosting.folder import claim_folder
from bot.hosting.health import check_health
from bot.hosting.monitor import monitored
from bot.hosting.supervisor import serving
from bot.hosting.web_check import page_answers
from bot.hosting.worker import Worker
from bot.render import render
from bot.settings import Settings

REVIEW_TIME_LIMIT = 120
"""Seconds. A review takes about one, but on a busy machine its process gets little time."""
COLLECT_GARBAGE_AFTER = 2000, 0, 350
"""With Python's own thresholds, a full scan stalls hundreds of tables several times a minute.

Young objects are scanned in small batches, since ten times as many stall 500 tables for 50 to 150 ms.
"""


async def host(settings: Settings, platforms: Sequence[Platform], stop: asyncio.Event) -> bool:
    """Host tables until `stop` is set, which gives True, or until no platform is left that could start."""
    async with AsyncExitStack() as stack:
        stack.enter_context(claim_folder(settings.data_dir))
        database = await stack.enter_async_context(Database.open(settings.data_dir / FILENAME))
        think, draw, slowly = [await stack.enter_async_context(worker) for worker in new_workers()]
        workers = think, draw  # Play needs only these, so neither the start nor health waits for reviews.
        for worker in workers:
            await worker.started()
        # Closed last of the two, so that calls under way can finish on a live connection.
        connections = await stack.enter_async_context(AsyncExitStack())
        background = Background(loop_clock(), time.time)
        with _kept_from_the_collector():
            services = await stack.enter_async_context(
                open_services(
                    settings,
                    database,
                    platforms,
                    background,
                    SystemRandom(),
                    think,
                    partial(draw, render),
                    slowly,
                )
            )
        if settings.health_port is not None:
            check = partial(check_health, platforms, workers, database)
            await stack.enter_async_context(
                monitored(services, check, settings.health_host, settings.health_port)
            )
        if services.chat.web_links:
            await stack.enter_async_context(
                serving_web(settings, web_sessions(settings, services.web), platforms)
            )
        if settings.web_url:
            services.web.visits.outages.watch(partial(page_answers, settings.web_url))
            stack.callback(services.web.visits.outages.stop)
        wait = bool(settings.tokens) and settings.on_rejected_token == "wait"
        supervisor = await connections.enter_async_context(
            serving(platforms, Dispatcher(services), wait_if_refused=wait)
        )
        while not (stop.is_set() or supervisor.done()):
            services.beat()
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), 0.25)
    return stop.is_set()


def new_workers() -> tuple[Worker, Worker, Worker]:
    """Three, so that no picture waits for a computer to think, and neither waits for a review."""
    return (
        Worker("computer players", computer.__name__),
        Worker("pictures", render.__module__),
        Worker("reviews", Reviews.__module__, REVIEW_TIME_LIMIT, niceness=19),
    )


@contextmanager
def _kept_from_the_collector() -> Iterator[None]:
    """Never scan the libraries and stored tables for garbage, at the price of not freeing those tables.

    Such scans took much of the start-up, and later stalled the loop enough to bunch calls past a budget.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(*COLLECT_GARBAGE_AFTER)
        gc.enable()
