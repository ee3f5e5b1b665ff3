"""Logs that hold no token."""

import logging
from collections.abc import Iterable
from urllib.parse import quote

from bot.chat import metrics

VERBOSE_LIBRARIES = ("httpx", "httpcore", "telegram", "discord", "aiohttp")
SHORTEST_SECRET = 8
"""Anything shorter is a slip, such as "token", and hiding it would garble the line that says so."""


class RedactingFormatter(logging.Formatter):
    """Redacts the finished line, so tracebacks and other libraries' messages are covered too."""

    def __init__(self, tokens: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        forms = (form for token in tokens for form in (token, quote(token), token.rpartition(":")[2]))
        self._secrets = [form for form in forms if len(form) >= SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        return self.redact(super().format(record))

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "<token>")
        return text


class ErrorCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        metrics.ERRORS.inc()


def start_logging(tokens: Iterable[str]) -> None:
    console = logging.StreamHandler()
    console.setFormatter(RedactingFormatter(tokens))
    logging.basicConfig(level=logging.INFO, handlers=[console, ErrorCounter(logging.ERROR)], force=True)
    for name in VERBOSE_LIBRARIES:
        logging.getLogger(name).setLevel(logging.WARNING)
