"""What a `Worker`'s process runs. It ends with its pipes, so it never outlives the bot."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress

SIZE_BYTES = 4


def serve() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    while True:
        work, about = pickle.load(requests)
        try:
            reply = pickle.dumps((work(*about), None))
        except Exception:
            reply = pickle.dumps((None, traceback.format_exc()))
        replies.write(len(reply).to_bytes(SIZE_BYTES) + reply)
        replies.flush()


if __name__ == "__main__":
    # systemd signals every process, and the bot still needs this one for its last screens.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        serve()
    os._exit(0)  # An ordinary exit would flush to the closed pipe, and complain.
