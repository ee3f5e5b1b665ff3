import asyncio

import pytest

from bot.adapters.discord import TRAITS, Discord
from tests.support.discord import Rig
from tests.support.recorder import Recorder


@pytest.fixture
async def rig():
    async with Rig() as rig:
        yield rig


@pytest.fixture
def inbox():
    return Recorder()


@pytest.fixture
async def serve(rig, inbox):
    """Stops the adapter that is running, if any, and starts a new one."""
    running = []

    async def stop():
        for task in running:
            task.cancel()
            await asyncio.wait([task])

    async def serve(**options):
        await stop()
        discord = Discord("any", TRAITS, run=rig.run, **options)
        running.append(asyncio.create_task(discord.serve(inbox)))
        await rig.connected()
        return discord

    yield serve
    await stop()


@pytest.fixture
async def discord(serve):
    return await serve()


@pytest.fixture
def ayse(rig):
    return rig.user("Ayşe", "tr")
