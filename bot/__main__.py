"""The entry point: what every command needs of its standard streams, and of Ctrl-C."""

import os
import signal
import sys
from contextlib import suppress
from io import TextIOWrapper


def main() -> None:
    _prepare_streams()
    try:
        from bot.cli import app  # Loading takes long enough for a Ctrl-C.

        app(prog_name="okey")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        with suppress(OSError):
            print(f"okey: {error.strerror or error}.", file=sys.stderr)
        sys.exit(1)
    finally:
        _drop_unwritable_output()


def _prepare_streams() -> None:
    """A closed stream becomes the null device, or the next file opened would take its number."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
            os.set_inheritable(getattr(sys, name).fileno(), True)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")


def _drop_unwritable_output() -> None:
    """Python would try it once more on its way out, and complain."""
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream:
            try:
                stream.flush()
            except OSError:
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


if __name__ == "__main__":
    main()
