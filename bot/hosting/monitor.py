"""/healthz and /metrics."""

import errno
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict

from aiohttp import ClientError, ClientSession, ClientTimeout, hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.chat import metrics
from bot.chat.inbound.services import ChatServices
from bot.chat.platform import CannotStart
from bot.core.store.database import StoreError
from bot.hosting.health import Health

log = logging.getLogger(__name__)

ANSWERS_WITHIN = 5
LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class NoReport(Exception):
    pass


@asynccontextmanager
async def monitored(
    services: ChatServices, check: Callable[[], Awaitable[Health]], host: str, port: int
) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        report = await check()
        return web.json_response(asdict(report), status=200 if report.healthy else 503)

    async def figures(_: web.Request) -> web.Response:
        await _read_gauges(services)
        return web.Response(body=generate_latest(), headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/healthz", health), web.get("/metrics", figures)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                why = "another program is using it. Set OKEY_HEALTH_PORT to a free one"
            else:
                why = f"{error.strerror}. Check OKEY_HEALTH_HOST and OKEY_HEALTH_PORT"
            raise CannotStart(f"The health check cannot use port {port}: {why}.") from None
        log.info("Serving /healthz and /metrics on port %d", runner.addresses[0][1])
        yield
    finally:
        await runner.cleanup()


async def fetch_health(host: str, port: int) -> Health:
    """Ask a running bot that listens on `host`."""
    host = LOOPBACK_FOR.get(host, host)
    url = f"http://{f'[{host}]' if ':' in host else host}:{port}/healthz"
    try:
        async with (
            ClientSession(timeout=ClientTimeout(ANSWERS_WITHIN)) as http,
            http.get(url, allow_redirects=False) as response,
        ):
            return Health(**await response.json())
    except (ClientError, TimeoutError, TypeError, ValueError) as error:
        raise NoReport from error


async def _read_gauges(services: ChatServices) -> None:
    stages = Counter(
        "lobby" if table.in_lobby else "paused" if table.paused else "playing"
        for table in services.tables
        if not table.closure
    )
    with suppress(StoreError):
        stages["paused"] += await services.tables.count_resting()
    for stage in ("lobby", "playing", "paused"):
        metrics.TABLES.labels(stage).set(stages[stage])
    metrics.BACKLOG.set(services.chat.outbox.backlog)
    for name, platform in services.chat.platforms.items():
        metrics.PLATFORM_UP.labels(name).set(platform.healthy)
        metrics.FLOOD_WAITS.labels(name)
