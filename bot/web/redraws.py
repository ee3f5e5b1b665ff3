"""Which pages a change puts out of date, and the parts of a view that a table's pages share until then."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from bot.core.tables.listeners import TableListener
from bot.core.tables.live import LiveTables
from bot.core.tables.table import Table
from bot.people.accounts import Account
from bot.web.refusals import Declined
from bot.web.tabs import Tabs


class Redraws(TableListener):
    def __init__(self, tabs: Tabs, tables: LiveTables) -> None:
        self._tabs = tabs
        self._tables = tables
        self._shared: dict[str, tuple[Table, dict[Hashable, Any]]] = {}

    def shared(self, table: Table) -> dict[Hashable, Any]:
        """Where a table's pages keep what they would all work out alike, until it or a name changes."""
        latest, parts = self._shared.get(table.id, (None, {}))
        return parts if latest is table else {}

    async def changed(self, before: Table | None, table: Table) -> None:
        self._shared[table.id] = table, {}
        if before is None or not _looks_the_same(before, table):
            for tab in self._tabs.at(table.id):
                tab.refresh()

    def unloaded(self, table: Table) -> None:
        self._shared.pop(table.id, None)

    def account_changed(self, account: Account) -> None:
        self._tabs.refresh(account.id)
        self._redraw_tables_of(account.id)

    def queue_changed(self, venue: str) -> None:
        for table in self._tables.awake_at(venue):
            self._redraw(table)

    def forgotten(self, player: int) -> None:
        for tab in self._tabs.of(player):
            tab.dismiss(Declined.FORGOTTEN)
        # Even a page whose table is at rest must let go of the name.
        for tab in self._tabs:
            tab.company.pop(player, None)
        self._redraw_tables_of(player)

    def _redraw_tables_of(self, player: int) -> None:
        for table in self._tables.awake_with(player):
            self._redraw(table)

    def _redraw(self, table: Table) -> None:
        self._shared[table.id] = table, {}
        for tab in self._tabs.at(table.id):
            tab.refresh()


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
