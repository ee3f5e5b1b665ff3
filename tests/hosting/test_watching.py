"""What an operator sees of the real process: its log, /healthz and /metrics."""

import asyncio
import logging
import sqlite3
import sys
from contextlib import closing
from urllib.parse import quote

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.core.store.database import FILENAME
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
async def port(running):
    return await health_port(running)


@pytest.fixture
async def monitor(port):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as monitor:
        yield monitor


async def health_port(running):
    return (await running.says(r"/metrics on port (\d+)"))[1]


async def figures_of(monitor):
    async with monitor.get("/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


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


async def test_health_and_the_doctor_notice_a_locked_database_and_a_lost_worker(
    running, port, monitor, command, monkeypatch
):
    monkeypatch.setattr("bot.app.process.new_workers", tuple)
    with closing(sqlite3.connect(f"data/{FILENAME}", isolation_level=None)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        result = await command("doctor", health_port=port)
    assert "FAIL  Running bot: trouble with the database" in result.output
    await health_once(monitor, 200)
    assert "ok    Running bot: healthy" in (await command("doctor", health_port=port)).output

    for worker in running.children:
        worker.kill()
    assert not all((await health_once(monitor, 503))["workers"].values())
    await health_once(monitor, 200)


async def test_told_to_wait_on_a_rejected_token_it_stays_up_unhealthy_and_tries_no_more(okey, api):
    running = await okey.start(telegram_token="654321:wrong-secret", on_rejected_token="wait", health_port=0)
    await running.says("Telegram is not tried again")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{await health_port(running)}") as monitor:
        assert (await health_once(monitor, 503))["platforms"] == {"telegram": False}
    assert await running.stop() == 0
    assert running.output.count("Telegram rejected") == 1


async def test_the_metrics_count_what_happened(api, monitor):
    ayse = await playing_alone(api)
    await play_steps(ayse, 4)
    api.fail(flood(1), "editMessageMedia")
    await ayse.press(ayse.rack, ayse.choice())
    async with asyncio.timeout(PATIENCE):
        while not (figures := await figures_of(monitor))["okey_flood_waits_total", "telegram"]:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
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
