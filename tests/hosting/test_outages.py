"""Both platforms in one host, one of them in trouble."""

import asyncio
import re
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest

from bot.adapters.discord import Discord
from bot.adapters.telegram import Telegram
from bot.app.platforms import discord_traits, telegram_traits
from bot.app.process import host
from bot.hosting import supervisor
from bot.settings import Settings
from tests.hosting.players import play_steps, playing_alone
from tests.support.bot import ROOMY
from tests.support.discord import Rig
from tests.support.hurried import brief_budget
from tests.support.people import DiscordRoom
from tests.support.process import eventually
from tests.support.telegram.standin import Fault


@pytest.fixture
async def rig():
    async with Rig() as rig:
        yield rig


@pytest.fixture
def hosting(api, tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "FIRST_WAIT", 0.05)
    monkeypatch.setattr(supervisor, "LONGEST_WAIT", 0.4)
    monkeypatch.setattr("bot.app.platforms.Budget", brief_budget)

    @asynccontextmanager
    async def hosting(run_discord, telegram_timeout=20):
        settings, stop = Settings(data_dir=tmp_path, **ROOMY), asyncio.Event()
        platforms = (
            Telegram(api.token, api.url, telegram_traits(settings), timeout=telegram_timeout),
            Discord("any", discord_traits(settings), run=run_discord),
        )
        task = asyncio.create_task(host(settings, platforms, stop))
        try:
            yield platforms
        finally:
            stop.set()
            assert await task

    return hosting


async def playing_on_discord(rig):
    await rig.connected()
    player = await DiscordRoom(rig).member("Can")
    await player.user.slash("start")
    await eventually(player.choice)
    return player


async def test_telegram_down_at_the_start_is_tried_ever_more_slowly_while_discord_plays(
    hosting, api, rig, caplog
):
    def waits():
        return [float(wait) for wait in re.findall(r"trying Telegram again in ([\d.]+) s", caplog.text)]

    api.fail(Fault.SERVER_ERROR, "getMe", times=1000)
    async with hosting(rig.run):
        await play_steps(await playing_on_discord(rig), 2)
        await eventually(lambda: len(waits()) >= 5)
        assert waits()[:5] == [0.05, 0.1, 0.2, 0.4, 0.4]
        api.mend()
        await play_steps(await playing_alone(api), 2)


async def test_telegram_falling_silent_is_noticed_and_its_game_goes_on_afterwards(hosting, api, rig):
    async with hosting(rig.run, telegram_timeout=1) as (on_telegram, on_discord):
        ayse, can = await playing_alone(api), await playing_on_discord(rig)
        api.fail(Fault.TIMEOUT, "getUpdates", times=1000)
        await eventually(lambda: not on_telegram.healthy)
        await play_steps(can, 2)
        assert on_discord.healthy
        api.mend()
        await eventually(lambda: on_telegram.healthy)
        await play_steps(ayse, 2)


async def test_discord_down_at_the_start_and_again_later_does_not_stop_telegram(hosting, api, rig):
    cut = asyncio.Event()

    async def run_until_cut(client, token):
        if not cut.is_set():
            connection = asyncio.create_task(rig.run(client, token))
            try:
                await cut.wait()
            finally:
                connection.cancel()
                await asyncio.wait([connection])
        raise aiohttp.ClientConnectionError

    cut.set()
    async with hosting(run_until_cut) as (_, on_discord):
        ayse = await playing_alone(api)
        cut.clear()
        can = await playing_on_discord(rig)
        cut.set()
        await eventually(lambda: not on_discord.healthy)
        await play_steps(ayse, 2)
        cut.clear()
        await rig.connected()
        await play_steps(can, 2)


async def test_one_wrong_token_is_said_once_and_the_other_platform_plays(hosting, api, caplog):
    async def refuse(client, token):
        raise discord.LoginFailure

    async with hosting(refuse):
        await play_steps(await playing_alone(api), 2)
    assert caplog.text.count("Discord rejected OKEY_DISCORD_TOKEN") == 1
