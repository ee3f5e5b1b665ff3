"""A process of its own for heavy work, so that no tap waits for it.

A `ProcessPoolExecutor` has no time limits and cannot replace a frozen process, which is most of what is here.
"""

import asyncio
import logging
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn, Protocol, Self, TypeVar

from bot.hosting import jobs

log = logging.getLogger(__name__)

T = TypeVar("T")

TIME_LIMIT = 3
"""Seconds. The slowest job, a process's first picture, takes a twentieth of this."""
STARTS_WITHIN = 20
RESTART_AFTER = 1
TICKS = 6
"""The limit is counted in so many ticks, so that a pause of the whole bot is one tick, however long."""
SENT_AHEAD = 4
"""Jobs. Enough to keep the process busy; the others wait here, where a cancelled one can be dropped."""
PIPE_BYTES = 2**20
"""Room for several pictures, so that the process need not wait for each to be read."""


class Delegate(Protocol):
    async def __call__(self, work: Callable[..., T], /, *arguments: object) -> T: ...


class WorkFailed(Exception):
    """The job raised, and the text is its traceback, or it was not answered in time."""


@dataclass(slots=True)
class Job:
    request: bytes
    result: asyncio.Future[Any]
    asked_at: int
    retried: bool = False

    def settle(self, value: object = None, failure: str | None = None) -> None:
        if self.result.done():
            return
        if failure:
            self.result.set_exception(WorkFailed(failure))
        else:
            self.result.set_result(value)


class Worker:
    """Does jobs in order, in a process that has loaded `module`. One that dies or freezes is replaced.

    A job fails once it has waited `time_limit` seconds in which no job at all was answered.
    `niceness` is added to the process's own, so that at 19 it gets only the time that others leave.
    """

    def __init__(self, purpose: str, module: str, time_limit: float = TIME_LIMIT, niceness: int = 0) -> None:
        self.purpose = purpose
        self.fault: str | None = "has not started yet"
        """What is wrong, if there is no process that answers."""
        self._module = module
        self._time_limit = time_limit
        self._niceness = niceness
        self._waiting: deque[Job] = deque()
        self._sent: deque[Job] = deque()
        self._process: asyncio.subprocess.Process | None = None
        self._requests: asyncio.StreamWriter | None = None
        self._deadline: asyncio.Timeout | None = None
        self._tried = asyncio.Event()
        self._ticks = self._answered_at = self._started_at = 0

    async def __aenter__(self) -> Self:
        self._tasks = [asyncio.create_task(self._keep_running()), asyncio.create_task(self._watch())]
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        if self._process:  # It may have been on its way out already, and that wait was cancelled.
            await self._process.wait()

    async def started(self) -> None:
        """Wait until the first process is ready, or has failed."""
        await self._tried.wait()

    async def __call__(self, work: Callable[..., T], /, *arguments: object) -> T:
        result: asyncio.Future[T] = asyncio.Future()
        self._submit(result, work, arguments)
        return await result

    def _submit(self, result: asyncio.Future[Any], work: object, arguments: tuple[object, ...]) -> None:
        self._waiting.append(Job(pickle.dumps((work, arguments)), result, self._ticks))
        self._send()

    def _send(self) -> None:
        if self._requests is None or self._requests.is_closing():
            return
        while self._waiting and len(self._sent) < SENT_AHEAD:
            if not (job := self._waiting.popleft()).result.done():
                self._sent.append(job)
                self._requests.write(job.request)

    async def _keep_running(self) -> NoReturn:
        while True:
            try:
                await self._run_process()
            except asyncio.IncompleteReadError:
                self.fault = "died"
            except TimeoutError:
                self.fault = "did not answer"
            except Exception as error:
                last_line = str(error).strip().rpartition("\n")[2]
                self.fault = f"failed ({last_line})"
            self._tried.set()
            self._take_back()
            await asyncio.sleep(RESTART_AFTER)
            log.warning("The process for %s %s; starting another", self.purpose, self.fault)

    async def _run_process(self) -> None:
        process = self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", jobs.__name__, self._module, str(self._niceness)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            limit=PIPE_BYTES,
            pipesize=PIPE_BYTES,
            # This spares it Ctrl-C even while it is starting. In a session of its own, Linux may give it
            # an equal share of the processor whatever its niceness.
            process_group=0,
        )
        assert process.stdin and process.stdout
        try:
            async with asyncio.timeout(max(STARTS_WITHIN, self._time_limit)) as deadline:
                if failure := (await _read_reply(process.stdout))[1]:
                    raise WorkFailed(failure)
                deadline.reschedule(None)
                self._requests, self._deadline, self._started_at = process.stdin, deadline, self._ticks
                self.fault = None
                self._tried.set()
                while True:
                    self._send()
                    reply = await _read_reply(process.stdout)
                    self._answered_at = self._ticks
                    self._sent.popleft().settle(*reply)
        finally:
            self._requests = self._deadline = None
            # Killing one that has died would race with asyncio to collect its exit status.
            if not process.stdout.at_eof():
                with suppress(ProcessLookupError):
                    process.kill()
            process.stdin.close()
            await process.wait()

    def _take_back(self) -> None:
        """The job under way may be what ended the process, so it is tried only once more."""
        if self._sent:
            suspect = self._sent[0]
            if suspect.retried:
                suspect.settle(failure=f"The process for {self.purpose} {self.fault} twice on this job")
            suspect.retried = True
        self._waiting.extendleft(reversed(self._sent))
        self._sent.clear()

    async def _watch(self) -> NoReturn:
        while True:
            await asyncio.sleep(self._time_limit / TICKS)
            self._ticks += 1
            if self._overdue(self._answered_at):
                for job in (*self._sent, *self._waiting):
                    if self._overdue(job.asked_at):
                        job.settle(failure=f"The process for {self.purpose} did not answer in time")
                self._waiting = deque(job for job in self._waiting if not job.result.done())
            if not self._deadline:
                continue
            if not self._sent:
                self._ping()
            elif self._overdue(max(self._answered_at, self._started_at, self._sent[0].asked_at)):
                self._deadline.reschedule(asyncio.get_running_loop().time())
                self._deadline = None

    def _overdue(self, since: int) -> bool:
        return self._ticks - since > TICKS

    def _ping(self) -> None:
        """So that a process that freezes while idle is replaced before anybody needs it."""
        result: asyncio.Future[int] = asyncio.Future()
        self._submit(result, os.getpid, ())
        result.cancel()


async def _read_reply(replies: asyncio.StreamReader) -> tuple[object, str | None]:
    size = int.from_bytes(await replies.readexactly(jobs.SIZE_BYTES))
    value, failure = pickle.loads(await replies.readexactly(size))
    return value, failure
