"""Who has a table's page in front of them, and since when: the page's answer to `Reach`."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from bot.core.background import Background
from bot.core.tables.listeners import TableListener
from bot.core.tables.reach import Sight, Unseen
from bot.core.tables.table import Table
from bot.people.arrangements import Arrangements
from bot.people.attention import Attention
from bot.web.outages import Outages
from bot.web.tabs import Tab, Tabs

RELOAD = 2
"""Seconds for which the chat stays quiet after a page has gone."""
LATE = 4
"""Seconds. An answer that takes longer has kept its player from playing."""
RECONNECT = 20
"""Seconds for which a player who has no other way to the table is not given up for away."""


class Visit(NamedTuple):
    """An unbroken stretch with the table's page in front of a player."""

    since: float
    until: float = inf


@dataclass(slots=True)
class Visitors:
    """What is known of one table's players."""

    turn_began: float = inf
    """Infinity while the table is not in memory."""
    latest: dict[int, Visit] = field(default_factory=dict)
    excused_at: dict[int, float] = field(default_factory=dict)
    """When our own trouble last kept each from playing."""
    back_in_chat_at: dict[int, float] = field(default_factory=dict)
    """When each first used the chat after they last used the page."""


class Visits(TableListener):
    def __init__(
        self, tabs: Tabs, attention: Attention, arrangements: Arrangements, background: Background
    ) -> None:
        self.outages = Outages(tabs, background)
        self._tabs = tabs
        self._attention = attention
        self._arrangements = arrangements
        self._background = background
        self._now = background.now
        self._started_at = self._now()
        self._at = defaultdict[str, Visitors](Visitors)
        tabs.on_moved.append(self._note_visit)
        attention.on_chat_used.append(self._note_chat_used)

    # What the sockets report.

    def set_visible(self, tab: Tab, visible: bool) -> None:
        tab.visible = visible
        if tab.table:
            self._note_visit(tab.table, tab.player)

    def note_view(self, tab: Tab, *, built: bool) -> None:
        if not built:
            tab.faulty = True
            self._excuse(tab)
            if tab.table:
                self._attention.turn_away(tab.table, tab.player)
        elif tab.faulty or not tab.shown:
            if tab.faulty:
                self._excuse(tab)
            tab.shown, tab.faulty = True, False
            self.set_visible(tab, tab.visible)

    @contextmanager
    def answering(self, tab: Tab) -> Iterator[None]:
        """Time a request, so that a late answer costs its player nothing."""
        tab.asked_at = self._now()
        try:
            yield
        finally:
            if self._now() > tab.asked_at + LATE:
                self._excuse(tab)
                self.set_visible(tab, tab.visible)
            tab.asked_at = inf

    # What timing asks.

    def watching(self, table: Table, player: int) -> bool:
        return self._in_front(table.id, player)

    def sight(self, table: Table, player: int) -> Sight:
        if any(tab.faulty or self._now() > tab.asked_at + LATE for tab in self._tabs.of(player)):
            return Unseen.HELD
        visitors = self._at[table.id]
        if player in table.guests:
            # The page is all that they have, so closing it is being away.
            return visitors.excused_at.get(player, -inf)
        if visit := visitors.latest.get(player):
            if visit.until > table.timer.began:
                return visit.since
            gone_at = visit.until
        else:
            arrangement = self._arrangements.of(table.id, player)
            gone_at = self._started_at if arrangement and arrangement.layouts else -inf
        return Unseen.HELD if self._now() < gone_at + RECONNECT else Unseen.SHUT

    def cut_off_until(self, table: Table, player: int) -> float:
        """When a dead proxy last kept this player from their seat: infinity while it does."""
        if any(tab.entrance.beside_local_chat for tab in self._tabs.of(player)):
            return -inf
        if player in table.guests:
            return self.outages.cut_off_until(inf)
        visitors = self._at[table.id]
        if (visit := visitors.latest.get(player)) is None:
            return -inf
        return min(self.outages.cut_off_until(visit.until), visitors.back_in_chat_at.get(player, inf))

    # Listening to the tables.

    async def changed(self, before: Table | None, table: Table) -> None:
        self._at[table.id].turn_began = table.timer.began

    def unloaded(self, table: Table) -> None:
        self._at[table.id].turn_began = inf
        self._drop_if_unused(table.id)

    def _in_front(self, id: str, player: int) -> bool:
        return any(tab.in_front(id) for tab in self._tabs.of(player))

    def _excuse(self, tab: Tab) -> None:
        """The time until now was lost through our own trouble."""
        if tab.table:
            self._at[tab.table].latest.pop(tab.player, None)
            self._at[tab.table].excused_at[tab.player] = self._now()

    def _note_visit(self, id: str, player: int) -> None:
        now, visitors = self._now(), self._at[id]
        visit = visitors.latest.get(player)
        if self._in_front(id, player):
            # Coming back within a turn that they have seen must not restart its clock.
            resumed = visit and (visit.until == inf or visit.until > visitors.turn_began)
            visitors.latest[player] = Visit(visit.since if visit and resumed else now)
            visitors.back_in_chat_at.pop(player, None)
            self._attention.turn_to_page(id, player)
        elif visit and visit.until == inf:
            visitors.latest[player] = visit._replace(until=now)
            self._background.at(now + RELOAD, lambda: self._hand_to_chat(id, player))
        self._drop_if_unused(id)

    def _note_chat_used(self, id: str, player: int) -> None:
        if id in self._at:
            self._at[id].back_in_chat_at.setdefault(player, self._now())

    def _hand_to_chat(self, id: str, player: int) -> None:
        if not self._in_front(id, player):
            self._attention.turn_away(id, player)

    def _drop_if_unused(self, id: str) -> None:
        if self._at[id].turn_began == inf and not self._tabs.at(id):
            del self._at[id]
