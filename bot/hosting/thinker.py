"""A second process for computer players to think in, so that no tap waits for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Protocol, Self, TypeVar

T = TypeVar("T")

REVIVED_AFTER = 1


class Ponder(Protocol):
    async def __call__(self, thought: Callable[..., T], /, *about: object) -> T: ...


class Thinker:
    def __enter__(self) -> Self:
        self._pool = _new_pool()
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)

    async def ponder(self, thought: Callable[..., T], /, *about: object) -> T:
        while True:
            pool = self._pool
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, thought, *about)
            except BrokenExecutor:
                # The process was killed, which is no fault of the table that asked.
                if pool is self._pool:
                    self._pool = _new_pool()
                await asyncio.sleep(REVIVED_AFTER)


def _new_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""

    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
