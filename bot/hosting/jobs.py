"""What a `Worker`'s process runs. It ends with its pipes, so it never outlives the bot."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module

SIZE_BYTES = 4
NICEST = 19


def serve(module: str) -> None:
    """The first reply comes unasked, and says whether `module` has loaded."""
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr  # A stray print must not pass for a reply.

    def answer(work: Callable[..., object], arguments: tuple[object, ...]) -> None:
        try:
            reply = pickle.dumps((work(*arguments), None))
        except Exception:
            reply = pickle.dumps((None, traceback.format_exc()))
        replies.write(len(reply).to_bytes(SIZE_BYTES) + reply)
        replies.flush()

    answer(lambda: import_module(module).__name__, ())
    while True:
        answer(*pickle.load(requests))


if __name__ == "__main__":
    # systemd signals every process, and the bot still needs this one for its last screens.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    os.nice(niceness := int(sys.argv[2]))
    if niceness == NICEST and sys.platform == "linux":
        # Niceness is not enough: a core that runs a nice process looks busy, and others avoid it.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        serve(sys.argv[1])
    os._exit(0)  # An ordinary exit would flush to the closed pipe, and complain.
