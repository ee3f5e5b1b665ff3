"""The pages that are open: which table each shows, and whether its player can see it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from math import inf
from typing import Any, NamedTuple

from bot.core.background import Background
from bot.core.rules.tiles import Layout
from bot.core.tables.listeners import TableListener
from bot.core.tables.reach import Sight, Unseen
from bot.core.tables.table import Table
from bot.people.accounts import Account
from bot.people.arrangements import Arrangements
from bot.people.attention import Attention
from bot.people.venues import Venue
from bot.web.layout import Shape
from bot.web.refusals import Declined

RELOAD = 2
"""Seconds for which the chat stays quiet after a page has gone."""
LATE = 4
"""Seconds. An answer that takes longer has kept its player from playing."""
RECONNECT = 20
"""Seconds for which a player who has no other way to the table is not given up for away."""


class Entrance(NamedTuple):
    """The address that a page was opened at."""

    url: str
    """For invitations."""
    guests_open_tables: bool = False
    beside_local_chat: bool = False


@dataclass(eq=False, slots=True)
class Tab:
    account: Account
    entrance: Entrance
    shape: Shape
    visible: bool
    refresh: Callable[[], None]
    dismiss: Callable[[Declined], None]
    group: Venue | None = None
    """The group that it is known to have been opened in."""
    table: str | None = None
    called_to: str | None = None
    """A rematch that is keeping their seat."""
    shown: bool = False
    """It has had a view."""
    faulty: bool = False
    """Its last view could not be built."""
    asked_at: float = inf
    """When the request that is being worked on came."""
    removed: bool = False
    """By the host of the last table that it showed."""
    hint: tuple[object, Any] = None, None
    """The last one worked out, after the view that it is for."""
    company: dict[int, Account | None] = field(default_factory=dict)
    """The people at its table; None for one who has been forgotten."""
    before_laying: Layout = ()
    """Where taking back returns the tiles to."""
    idle_rack: tuple[object, Any] = None, None
    """The rack as last sent out of turn, after all that it was built from."""

    @property
    def player(self) -> int:
        return self.account.id

    def in_front(self, table: str) -> bool:
        return self.table == table and self.visible and self.shown and not self.faulty

    @property
    def may_open_tables(self) -> bool:
        return self.entrance.guests_open_tables or not self.account.guest


class Visit(NamedTuple):
    since: float
    until: float = inf


class Tabs(TableListener):
    def __init__(self, attention: Attention, arrangements: Arrangements, background: Background) -> None:
        self._attention = attention
        self._arrangements = arrangements
        self._background = background
        self._now = background.now
        self._started_at = self._now()
        self._of: defaultdict[int, list[Tab]] = defaultdict(list)
        self._at: defaultdict[str, list[Tab]] = defaultdict(list)
        self._tables: dict[str, Table] = {}
        self._shared: dict[str, dict[Hashable, Any]] = {}
        self._visits: defaultdict[str, dict[int, Visit]] = defaultdict(dict)
        """Each player's latest stretch with that table's page in front of them."""
        self._excused_at: defaultdict[str, dict[int, float]] = defaultdict(dict)

    def of(self, player: int) -> list[Tab]:
        """The oldest first."""
        return list(self._of.get(player, ()))

    def add(self, tab: Tab) -> None:
        self._of[tab.player].append(tab)

    def remove(self, tab: Tab) -> None:
        self.move(tab, None)
        _unlist(self._of, tab.player, tab)

    def move(self, tab: Tab, table: str | None) -> None:
        if table == (old := tab.table):
            return
        tab.table, tab.company = table, {}
        if old:
            _unlist(self._at, old, tab)
            self._note_visit(old, tab.player)
        if table:
            tab.removed = False
            self._at[table].append(tab)
            self._note_visit(table, tab.player)
        tab.refresh()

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
        tab.asked_at = self._now()
        try:
            yield
        finally:
            if self._now() > tab.asked_at + LATE:
                self._excuse(tab)
                self.set_visible(tab, tab.visible)
            tab.asked_at = inf

    def refresh(self, player: int) -> None:
        for tab in self.of(player):
            tab.refresh()

    def watching(self, table: Table, player: int) -> bool:
        return any(tab.in_front(table.id) for tab in self.of(player))

    def shared(self, table: Table) -> dict[Hashable, Any]:
        """Where a table's pages keep what they would all work out alike, until it or a name changes."""
        return self._shared.setdefault(table.id, {}) if self._tables.get(table.id) is table else {}

    def sight(self, table: Table, player: int) -> Sight:
        """The web's answer to `Reach`."""
        if any(tab.faulty or self._now() > tab.asked_at + LATE for tab in self.of(player)):
            return Unseen.HELD
        if player in table.guests:
            # The page is all that they have, so closing it is being away.
            return self._excused_at.get(table.id, {}).get(player, -inf)
        if visit := self._visits.get(table.id, {}).get(player):
            if visit.until > table.timer.began:
                return visit.since
            gone_at = visit.until
        else:
            arrangement = self._arrangements.of(table.id, player)
            gone_at = self._started_at if arrangement and arrangement.layout else -inf
        return Unseen.HELD if self._now() < gone_at + RECONNECT else Unseen.SHUT

    # Listening to the tables and to people.

    async def changed(self, before: Table | None, table: Table) -> None:
        self._tables[table.id] = table
        self._shared.pop(table.id, None)
        if before is None or not _looks_the_same(before, table):
            for tab in self._at.get(table.id, ()):
                tab.refresh()
        if before is None or before.in_lobby or table.closure:
            for player in table.people | (before.people if before else set()):
                self._call(player, table)

    def unloaded(self, table: Table) -> None:
        self._tables.pop(table.id, None)
        self._shared.pop(table.id, None)
        self._excused_at.pop(table.id, None)
        if table.closure or table.id not in self._at:
            self._visits.pop(table.id, None)
        for tab in list(self._at.get(table.id, ())) if table.closure else ():
            self.move(tab, None)

    async def lost(self, id: str) -> None:
        for tab in list(self._at.get(id, ())):
            self.move(tab, None)

    def account_changed(self, account: Account) -> None:
        self.refresh(account.id)
        self._redraw_with(account.id)

    def forgotten(self, player: int) -> None:
        for tab in self.of(player):
            tab.dismiss(Declined.FORGOTTEN)
        for tab in chain(*self._at.values()):
            tab.company.pop(player, None)
        self._redraw_with(player)

    def _redraw_with(self, player: int) -> None:
        for id, tabs in self._at.items():
            if (table := self._tables.get(id)) and table.find(player) is not None:
                self._shared.pop(id, None)
                for tab in tabs:
                    tab.refresh()

    def _call(self, player: int, table: Table) -> None:
        """A page that has nothing to show follows its player to a new table, or offers to."""
        for tab in self.of(player):
            shown = self._tables.get(tab.table or "")
            if tab.table == table.id or (tab.table and not (shown and shown.closure)):
                continue
            if player in table.occupants:
                self.move(tab, table.id)
            elif player in table.expected or tab.called_to == table.id:
                tab.called_to = table.id if player in table.expected else None
            tab.refresh()

    def _excuse(self, tab: Tab) -> None:
        """The time until now was lost through our own trouble."""
        if tab.table:
            self._visits[tab.table].pop(tab.player, None)
            self._excused_at[tab.table][tab.player] = self._now()

    def _note_visit(self, id: str, player: int) -> None:
        now, visit = self._now(), self._visits.get(id, {}).get(player)
        if any(tab.in_front(id) for tab in self.of(player)):
            # Coming back within a turn that they have seen must not restart its clock.
            table = self._tables.get(id)
            resumed = visit is not None and table is not None and visit.until > table.timer.began
            self._visits[id][player] = Visit(visit.since if visit and resumed else now)
            self._attention.turn_to_page(id, player)
        elif visit and visit.until == inf:
            self._visits[id][player] = visit._replace(until=now)
            self._background.at(now + RELOAD, lambda: self._hand_to_chat(id, player))

    def _hand_to_chat(self, id: str, player: int) -> None:
        visit = self._visits.get(id, {}).get(player)
        if visit is None or visit.until < inf:
            self._attention.turn_away(id, player)
        if id not in self._tables and id not in self._at:
            self._visits.pop(id, None)


def shown_deadline(table: Table) -> float | None:
    """Until a turn is known to have reached its player, the table's own deadline is only for that."""
    if table.turn is None or table.timer.deadline is None:
        return table.timer.deadline
    if table.awaited is None or table.allowance is None:
        return None
    return table.timer.deadline if table.timer.seen else table.timer.began + table.allowance


def _looks_the_same(before: Table, table: Table) -> bool:
    if before.match is not table.match or shown_deadline(before) != shown_deadline(table):
        return False
    unseen = before.with_timer(seen=table.timer.seen, deadline=table.timer.deadline)
    return replace(unseen, active_at=table.active_at) == table


def _unlist(lists: dict[Any, list[Tab]], key: object, tab: Tab) -> None:
    lists[key].remove(tab)
    if not lists[key]:
        del lists[key]
