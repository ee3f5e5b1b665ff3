import asyncio
from random import Random

import pytest

from bot.core.store.database import Database
from tests.support.machine import Connection, Disk, VirtualLoop


@pytest.mark.parametrize(("slowness", "troubled"), [(1, False), (5000, True)])
def test_a_slow_disk_is_the_bots_own_trouble(slowness, troubled):
    async def write():
        disk, troubles = Disk(Random(1)), []
        disk.slowness, database = slowness, Database(Connection(disk))
        database.on_trouble = lambda: troubles.append(True)
        await database.run("DELETE FROM calls")
        return troubles

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        assert any(runner.run(write())) is troubled
