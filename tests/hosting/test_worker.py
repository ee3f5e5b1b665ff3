"""Work done in another process."""

import asyncio
import os
import signal
import sys
import time

import psutil
import pytest

from bot.app.process import new_workers
from bot.hosting import worker
from bot.hosting.worker import Worker, WorkFailed
from tests.support.process import eventually

SHORT_LIMIT = 0.3


@pytest.fixture(autouse=True)
def quick_restarts(monkeypatch):
    monkeypatch.setattr(worker, "RESTART_AFTER", 0.05)


@pytest.fixture
async def work():
    async with Worker("tests", "os") as work:
        yield work


@pytest.fixture
async def strict():
    async with Worker("tests", "os", SHORT_LIMIT) as strict:
        await strict.started()
        yield strict


async def replaced(work, pid):
    await eventually(lambda: not psutil.pid_exists(pid) and work.fault)
    await eventually(lambda: not work.fault)


async def test_the_process_for_reviews_gives_way_to_every_other():
    async with new_workers()[-1] as slowly:
        assert await asyncio.gather(slowly(os.nice, 0), slowly(os.getsid, 0)) == [19, os.getsid(0)]
        assert await slowly(os.sched_getscheduler, 0) == os.SCHED_IDLE


async def test_each_job_gets_its_own_result_however_large(work):
    sizes = [0, 3 * worker.PIPE_BYTES, 1, 90_000, 2, 3]
    results = await asyncio.gather(*(work(bytes.upper, b"a" * size) for size in sizes))
    assert results == [b"A" * size for size in sizes]


async def test_a_job_that_raises_or_prints_harms_no_other(work):
    jobs = work(divmod, 1, 0), work(print, "stray"), work(divmod, 7, 2)
    failed, _, done = await asyncio.gather(*jobs, return_exceptions=True)
    assert isinstance(failed, WorkFailed) and "ZeroDivisionError" in str(failed)
    assert done == (3, 1)


async def test_cancelled_jobs_are_dropped_and_their_results_go_to_nobody_else(work, tmp_path):
    await work.started()
    jobs = [asyncio.create_task(work(os.mkdir, tmp_path / str(number))) for number in range(50)]
    await asyncio.sleep(0)
    for job in jobs:
        job.cancel()
    assert await work(abs, -5) == 5
    assert len(list(tmp_path.iterdir())) == worker.SENT_AHEAD


async def test_the_jobs_of_a_killed_process_are_done_by_the_next(work):
    first = await work(os.getpid)
    os.kill(first, signal.SIGSTOP)
    jobs = asyncio.gather(*(work(abs, -number) for number in range(9)), work(os.getpid))
    await asyncio.sleep(0)
    os.kill(first, signal.SIGKILL)
    *results, second = await jobs
    assert results == list(range(9)) and second != first


async def test_a_job_that_kills_every_process_is_given_up(work):
    fatal, done = await asyncio.gather(work(os._exit, 1), work(abs, -5), return_exceptions=True)
    assert isinstance(fatal, WorkFailed) and "died twice" in str(fatal) and done == 5


async def test_a_job_that_never_ends_fails_and_its_process_is_replaced(strict):
    pid = await strict(os.getpid)
    with pytest.raises(WorkFailed, match="did not answer in time"):
        await strict(time.sleep, 3600)
    await replaced(strict, pid)
    assert await strict(abs, -5) == 5


async def test_a_process_suspended_while_idle_is_replaced(strict, caplog):
    pid = await strict(os.getpid)
    os.kill(pid, signal.SIGSTOP)
    await replaced(strict, pid)
    assert "The process for tests did not answer; starting another" in caplog.text


async def test_a_long_queue_is_not_taken_for_a_frozen_process(strict):
    pid = await strict(os.getpid)
    await asyncio.gather(*(strict(time.sleep, SHORT_LIMIT / 20) for _ in range(40)))
    assert await strict(os.getpid) == pid


async def test_a_pause_of_the_whole_bot_is_not_blamed_on_the_process(strict):
    pid = await strict(os.getpid)
    os.kill(pid, signal.SIGSTOP)
    job = asyncio.create_task(strict(os.getpid))
    await asyncio.sleep(0)
    time.sleep(1.5 * SHORT_LIMIT)  # noqa: ASYNC251 (this is the pause)
    await asyncio.sleep(0.001)
    os.kill(pid, signal.SIGCONT)
    assert await job == pid


@pytest.mark.parametrize(
    ("python", "module", "cause"),
    [(sys.executable, "no_such_module", "No module named"), ("/no/such/python", "os", "No such file")],
    ids=["import", "spawn"],
)
async def test_while_no_process_can_start_jobs_fail_and_the_cause_is_known(
    monkeypatch, python, module, cause
):
    monkeypatch.setattr(sys, "executable", python)
    async with Worker("tests", module, time_limit=0.06) as work:
        await work.started()
        assert cause in work.fault
        with pytest.raises(WorkFailed):
            await work(abs, -5)


async def test_it_outlasts_a_stop_signal_to_every_process(work):
    pid = await work(os.getpid)
    os.kill(pid, signal.SIGTERM)
    assert await work(os.getpid) == pid
