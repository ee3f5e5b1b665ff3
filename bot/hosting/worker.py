"""A process of its own for heavy work, so that no tap waits for it.

Jobs cross plain pipes. A `ProcessPoolExecutor` would pass each through two threads, which compete with the
event loop for the interpreter lock a hundred times a second.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, Self, TypeVar

from bot.hosting import jobs

log = logging.getLogger(__name__)

T = TypeVar("T")

REVIVED_AFTER = 1
ATTEMPTS = 5
"""A job that so many processes in a row have died on is given up, so that the others get done."""
PIPE_BYTES = 2**20
"""Room for several pictures, so that the worker need not wait for each to be read."""


class Delegate(Protocol):
    async def __call__(self, work: Callable[..., T], /, *about: object) -> T: ...


class WorkFailed(Exception):
    """Its text says why: as a rule, it is the worker's traceback."""


class Job(NamedTuple):
    request: bytes
    result: asyncio.Future[Any]


class Worker:
    """Does its jobs in order. If its process is killed, another takes them over."""

    def __init__(self, purpose: str) -> None:
        self._purpose = purpose
        self._jobs: deque[Job] = deque()

    async def __aenter__(self) -> Self:
        await self._start()
        self._collecting = asyncio.create_task(self._collect())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._collecting.cancel()
        await asyncio.wait([self._collecting])
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._bury()

    async def __call__(self, work: Callable[..., T], /, *about: object) -> T:
        result: asyncio.Future[T] = asyncio.Future()
        self._jobs.append(job := Job(pickle.dumps((work, about)), result))
        self._hand_over(job)
        return await result

    def _hand_over(self, job: Job) -> None:
        if not self._requests.is_closing():
            self._requests.write(job.request)

    async def _collect(self) -> None:
        deaths = 0
        while True:
            try:
                size = int.from_bytes(await self._replies.readexactly(jobs.SIZE_BYTES))
                value, failure = pickle.loads(await self._replies.readexactly(size))
            except asyncio.IncompleteReadError:
                deaths = deaths + 1 if self._jobs else 0
                if deaths == ATTEMPTS:
                    deaths = 0
                    self._finish(None, f"The process for {self._purpose} dies on this job")
                await self._revive()
            else:
                deaths = 0
                self._finish(value, failure)

    def _finish(self, value: object, failure: str | None) -> None:
        result = self._jobs.popleft().result
        if result.cancelled():
            return
        if failure:
            result.set_exception(WorkFailed(failure))
        else:
            result.set_result(value)

    async def _revive(self) -> None:
        await self._bury()
        while True:
            await asyncio.sleep(REVIVED_AFTER)
            log.warning("The process for %s died; starting another", self._purpose)
            # What killed it, such as a lack of memory, may keep the next from starting too.
            with suppress(OSError):
                return await self._start()

    async def _start(self) -> None:
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", jobs.__name__, self._purpose),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            limit=PIPE_BYTES,
            pipesize=PIPE_BYTES,
            start_new_session=True,  # Spares it Ctrl-C even while it is starting.
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        for job in self._jobs:
            self._hand_over(job)

    async def _bury(self) -> None:
        self._requests.close()
        await self._process.wait()
