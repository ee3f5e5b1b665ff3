"""What an operator sees of the real process: its log, /healthz and /metrics."""

import asyncio
import logging
import sys
from urllib.parse import quote

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.hosting.logs import RedactingFormatter
from tests.hosting.players import play_steps, playing_alone
from tests.support.process import PATIENCE
from tests.support.telegram.standin import Fault, flood

HEALTHY = {
    "healthy": True,
    "platforms": {"telegram": True},
    "workers": {"computer players": True, "pictures": True},
    "database": True,
}


@pytest.fixture
async def running(okey, api):
    running = await okey.start(telegram_token=api.token, health_port=0)
    await running.says("Serving Telegram")
    return running


@pytest.fixture
async def monitor(running):
    port = (await running.says(r"/metrics on port (\d+)"))[1]
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as monitor:
        yield monitor


async def health_once(monitor, status):
    async with asyncio.timeout(PATIENCE):
        while True:
            async with monitor.get("/healthz") as response:
                if response.status == status:
                    return await response.json()
            await asyncio.sleep(0.05)


async def test_health_follows_an_outage_that_leaves_no_token_in_the_log(api, running, monitor):
    assert await health_once(monitor, 200) == HEALTHY
    ayse = await playing_alone(api)

    api.fail(Fault.BAD_GATEWAY, "getUpdates", "getMe", "answerCallbackQuery", "editMessageMedia", times=1000)
    ayse.user.tap(ayse.rack, "Sort")
    assert await health_once(monitor, 503) == HEALTHY | {"healthy": False, "platforms": {"telegram": False}}
    await running.says("HTTP 502")

    api.mend()
    await health_once(monitor, 200)
    await play_steps(ayse, 2)
    assert await running.stop() == 0
    assert api.token.partition(":")[2] not in running.output


async def test_the_metrics_count_what_happened(api, monitor):
    ayse = await playing_alone(api)
    api.fail(flood(1), "editMessageMedia")
    await play_steps(ayse, 4)
    async with monitor.get("/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    figures = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert figures["okey_tables", "playing"] == figures["okey_platform_up", "telegram"] == 1
    assert figures["okey_flood_waits_total", "telegram"] == 1
    assert figures["okey_moves_total",] >= 4
    assert figures["okey_tap_to_screen_seconds_count",] >= 3
    assert figures["okey_errors_total",] == 0
    assert ("okey_outbox_backlog",) in figures


def test_a_token_is_hidden_even_in_a_traceback_or_a_url():
    token = "123456:stand-in-secret"
    try:
        raise OSError(f"GET /bot{quote(token)}/getMe")
    except OSError:
        record = logging.makeLogRecord({"msg": "Sent %s", "args": (token,), "exc_info": sys.exc_info()})
    text = RedactingFormatter([token]).format(record)
    assert "Sent <token>" in text and "GET /bot<token>/getMe" in text and "secret" not in text
