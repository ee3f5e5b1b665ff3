"""Moves pages that have not asked to move: to a new seat, or home from a table that is gone."""

from bot.core.tables.listeners import TableListener
from bot.core.tables.live import LiveTables
from bot.core.tables.table import Table
from bot.web.tabs import Tab, Tabs


class Navigator(TableListener):
    def __init__(self, tabs: Tabs, tables: LiveTables) -> None:
        self._tabs = tabs
        self._tables = tables

    async def changed(self, before: Table | None, table: Table) -> None:
        if before is None or before.in_lobby or table.closure:
            for player in table.people | (before.people if before else set()):
                for tab in self._tabs.of(player):
                    if tab.table != table.id and self._is_free(tab):
                        self._lead(tab, table)
        if table.rematch_of and (before is None or before.in_lobby != table.in_lobby):
            for tab in self._tabs.at(table.rematch_of):
                tab.refresh()

    def unloaded(self, table: Table) -> None:
        if table.closure:
            self._send_home(table.id)

    async def lost(self, id: str) -> None:
        self._send_home(id)

    def _is_free(self, tab: Tab) -> bool:
        """Whether it shows no table, or one that has closed."""
        return tab.table is None or bool((shown := self._tables.awake(tab.table)) and shown.closure)

    def _lead(self, tab: Tab, table: Table) -> None:
        """The page follows its player to a seat, and is redrawn to offer one that is kept for them."""
        if tab.player in table.occupants:
            self._tabs.move(tab, table.id)
        tab.refresh()

    def _send_home(self, id: str) -> None:
        for tab in self._tabs.at(id):
            self._tabs.move(tab, None)
