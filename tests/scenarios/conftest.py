"""`room` is a group on each platform in turn; `telegram` and `discord` are one each, on the same bot."""

import logging
from contextlib import AsyncExitStack

import pytest

from tests.support.bot import Bot
from tests.support.discord import Rig
from tests.support.people import DiscordRoom, TelegramRoom
from tests.support.telegram.standin import StandIn


@pytest.fixture(params=["telegram", "discord"])
def platform(request):
    return request.param


@pytest.fixture
async def rooms(request, tmp_path, caplog):
    wanted = set(request.fixturenames)
    if "platform" in wanted:
        wanted.add(request.node.callspec.params["platform"])
    async with AsyncExitStack() as stack:
        rooms = {}
        if "telegram" in wanted:
            rooms["telegram"] = TelegramRoom(await stack.enter_async_context(StandIn()))
        if "discord" in wanted:
            rooms["discord"] = DiscordRoom(await stack.enter_async_context(Rig()))
        bot = Bot(tmp_path, list(rooms.values()))
        for room in rooms.values():
            room.bot = bot
        stack.push_async_callback(bot.stop)
        await bot.start()
        yield rooms
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.fixture
def bot(rooms):
    return next(iter(rooms.values())).bot


@pytest.fixture
def room(platform, rooms):
    return rooms[platform]


@pytest.fixture
def telegram(rooms):
    return rooms["telegram"]


@pytest.fixture
def discord(rooms):
    return rooms["discord"]
