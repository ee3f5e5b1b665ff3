"""Time, and work that nobody waits for."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

log = logging.getLogger(__name__)

Clock = Callable[[], float]
"""Seconds since 1970."""


def loop_clock() -> Clock:
    """Wall time that advances with the event loop's, so that it agrees with timers and never jumps."""
    loop = asyncio.get_running_loop()
    offset = time.time() - loop.time()
    return lambda: offset + loop.time()


class Background:
    """Owns tasks and timers, so that a failure is logged and a shutdown leaves nothing running."""

    def __init__(self, clock: Clock, wall: Clock | None = None) -> None:
        self.now = clock
        """Never jumps, so it measures turns and waits. It may be far from the true date."""
        self.wall = wall or clock
        """The system's date, which may step either way. It dates launches, tokens and results."""
        self._tasks: dict[asyncio.Task[Any], None] = {}
        """Not a set, so that they are cancelled in a repeatable order."""
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._done)

    def at(self, moment: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        """Call back when the clock reads at least `moment`."""

        def fire() -> None:
            if not self._closed:
                callback()

        rounding = 0.001
        return asyncio.get_running_loop().call_later(max(0, moment - self.now()) + rounding, fire)

    async def close(self, patience: float) -> None:
        """Start nothing more, and give what is under way `patience` seconds."""
        self._closed = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _done(self, task: asyncio.Task[Any]) -> None:
        del self._tasks[task]
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
