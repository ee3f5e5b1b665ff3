"""Noticing that the proxy in front of the page has died, by asking the page's own public address."""

import logging
from collections.abc import Awaitable, Callable
from math import inf

from bot.core.background import Background
from bot.web.tabs import Tabs

log = logging.getLogger(__name__)

ASKED_EVERY = 5
ASKED_EVERY_UNTIL_IT_ANSWERS = 30
SILENT_SOCKETS_CLOSE_WITHIN = 20
"""Seconds. A socket that is still open after this long has answered a heartbeat."""


class Outages:
    """An outage is a time when the address has answered before, now does not, and no socket is heard from.

    Many hosts can never reach their own address, and so never have one.
    """

    def __init__(self, tabs: Tabs, background: Background) -> None:
        self._tabs = tabs
        self._background = background
        self._now = background.now
        self._answers: Callable[[], Awaitable[bool]] | None = None
        self._asking = False
        self._answered_at = -inf
        self._failing_since = inf
        self._began, self._ended = inf, -inf
        """The latest outage. Its end is infinity while it lasts."""
        tabs.on_closed.append(self._ask_if_deserted)

    def watch(self, answers: Callable[[], Awaitable[bool]]) -> None:
        """Begin to ask. `answers` says whether the address does, within a few seconds."""

        def ask_again() -> None:
            self._background.spawn(self._ask())
            pause = ASKED_EVERY if self._answered_at > -inf else ASKED_EVERY_UNTIL_IT_ANSWERS
            self._background.at(self._now() + pause, ask_again)

        self._answers = answers
        ask_again()

    def stop(self) -> None:
        """Before a shutdown closes the port, which is no outage."""
        self._answers = None

    def cut_off_until(self, on_page_until: float) -> float:
        """When an outage last kept out a player who was on the page until then: infinity while it does."""
        self._take_stock()
        # Open sockets prove nothing at first, since a proxy that freezes does not close them.
        in_doubt = self._failing_since <= self._now() < self._failing_since + SILENT_SOCKETS_CLOSE_WITHIN
        if in_doubt and on_page_until >= self._answered_at:
            return inf
        return self._ended if on_page_until >= self._began else -inf

    def _ask_if_deserted(self) -> None:
        """A proxy that exits closes every socket at once, and a turn may end before the next look is due."""
        if self._answered_at > -inf and not self._sockets_open():
            self._background.spawn(self._ask())

    async def _ask(self) -> None:
        if self._asking or self._answers is None:
            return
        self._asking, asked_at = True, self._now()
        try:
            answered = await self._answers()
        finally:
            self._asking = False
        if answered:
            self._answered_at, self._failing_since = asked_at, inf
        elif self._answered_at > -inf:
            self._failing_since = min(self._failing_since, asked_at)
        self._take_stock()

    def _take_stock(self) -> None:
        down = self._failing_since < inf and not self._sockets_open()
        if down and self._ended < inf:
            log.warning("OKEY_WEB_URL has stopped answering, so no turn on the page counts as missed")
            self._began, self._ended = self._answered_at, inf
        elif not down and self._ended == inf:
            log.info("The web table can be reached again")
            self._ended = self._now()

    def _sockets_open(self) -> bool:
        return any(not tab.entrance.beside_local_chat for tab in self._tabs)
