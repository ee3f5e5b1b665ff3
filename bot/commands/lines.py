"""Lines of input, within limits that endless input soon passes."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

import typer

LONGEST = 10_000
MOST_IN_VAIN = 1000
"""How many racks or records in a row may be refused before the rest is not read."""


class Unreadable(Exception):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


def read_lines(path: str, prompt: str) -> Iterator[str]:
    """Of a file, or of standard input if `path` is "-". Someone at a keyboard is shown the prompt."""
    if path == "-" and sys.stdin is None:
        raise Unreadable(1, "standard input is closed")
    number = 1
    try:
        with _opened(path) as file:
            if file.isatty():
                print(prompt, file=sys.stderr)
            while line := file.readline(LONGEST + 1):
                if "\0" in line:
                    raise Unreadable(number, "this is not text, or not saved as UTF-8: stopping here")
                if len(line) > LONGEST:
                    raise Unreadable(number, f"over {LONGEST} characters in one line: stopping here")
                yield line
                number += 1
    except OSError as error:
        raise Unreadable(number, f"cannot read {path!r}: {error.strerror}") from None


def _opened(path: str) -> AbstractContextManager[TextIO]:
    if path == "-":
        return nullcontext(typer.get_text_stream("stdin", "utf-8-sig", "replace"))
    return Path(path).open(encoding="utf-8-sig", errors="replace")
