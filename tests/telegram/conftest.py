import asyncio

import pytest

from bot.adapters.telegram import TRAITS, Telegram, platform
from tests.support.recorder import Recorder
from tests.support.telegram.standin import StandIn


@pytest.fixture
async def api():
    async with StandIn() as api:
        yield api


@pytest.fixture
def inbox():
    return Recorder()


@pytest.fixture
async def serve(api, inbox, monkeypatch):
    """Starts serving, waits for the first held poll, and gives the serving task."""
    tasks = []
    monkeypatch.setattr(platform, "HANDLERS_FINISH_WITHIN", 0.01)

    async def serve(telegram):
        tasks.append(asyncio.create_task(telegram.serve(inbox)))
        await api.until(lambda: telegram.healthy)
        return tasks[-1]

    yield serve
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.fixture
async def telegram(api, serve):
    telegram = Telegram(api.token, api.url, TRAITS)
    await serve(telegram)
    return telegram


@pytest.fixture
def ayse(api):
    return api.user("Ayşe", "tr")


@pytest.fixture
def group(api, ayse):
    return api.group(ayse)
