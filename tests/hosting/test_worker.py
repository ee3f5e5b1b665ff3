"""Work done in another process."""

import asyncio
import os
import signal
import time

import pytest

from bot.hosting import worker
from bot.hosting.worker import Worker, WorkFailed


@pytest.fixture
async def work(monkeypatch):
    monkeypatch.setattr(worker, "REVIVED_AFTER", 0.01)
    async with Worker("tests") as work:
        yield work


async def test_each_job_gets_its_own_result_however_large(work):
    sizes = [0, 3 * worker.PIPE_BYTES, 1, 90_000]
    results = await asyncio.gather(*(work(bytes.upper, b"a" * size) for size in sizes))
    assert results == [b"A" * size for size in sizes]


async def test_a_job_that_raises_fails_alone(work):
    failed, done = await asyncio.gather(work(divmod, 1, 0), work(divmod, 7, 2), return_exceptions=True)
    assert isinstance(failed, WorkFailed) and "ZeroDivisionError" in str(failed)
    assert done == (3, 1)


async def test_the_result_of_a_cancelled_job_goes_to_nobody_else(work):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(work(time.sleep, 0.1), 0.01)
    assert await work(abs, -5) == 5


async def test_the_jobs_of_a_killed_process_are_done_by_the_next(work):
    first = await work(os.getpid)
    jobs = asyncio.gather(work(time.sleep, 0.3), work(os.getpid))
    await asyncio.sleep(0)
    os.kill(first, signal.SIGKILL)
    assert (await jobs)[1] != first


async def test_a_job_that_kills_every_process_is_given_up(work):
    fatal, done = await asyncio.gather(work(os._exit, 1), work(abs, -5), return_exceptions=True)
    assert isinstance(fatal, WorkFailed) and done == 5


async def test_it_outlasts_a_stop_signal_to_every_process(work):
    pid = await work(os.getpid)
    os.kill(pid, signal.SIGTERM)
    assert await work(os.getpid) == pid
