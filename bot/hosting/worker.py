"""A second process for computer players to think in, so that no tap waits for them."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Protocol, Self, TypeVar

log = logging.getLogger(__name__)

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
                await asyncio.sleep(REVIVED_AFTER)
                if pool is self._pool:
                    log.warning("The computer players' process died; starting another")
                    self._pool = _new_pool()


def _new_pool() -> ProcessPoolExecutor:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
    # Ctrl-C is the parent's to handle. A child inherits the deafness, so even one just starting is spared.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool.submit(int)  # The first task starts the process.
    finally:
        signal.signal(signal.SIGINT, handler)
    return pool


def _follow_parent() -> None:
    """Do not outlive the parent if it is killed."""

    def exit_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
