"""Which pages a change puts out of date, and the boards that a table's pages share."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.rules.game import PublicView
from bot.core.tables.listeners import TableListener
from bot.core.tables.live import LiveTables
from bot.core.tables.table import Table
from bot.core.tournaments.tournament import Night
from bot.people.accounts import Account
from bot.people.translator import Language
from bot.people.wording.context import TableContext
from bot.web.refusals import Declined
from bot.web.tabs import Tabs
from bot.web.wire import Json


class SharedBoard(NamedTuple):
    """The board as a watcher sees it, with what it was built from."""

    table: Table
    context: TableContext
    public: PublicView
    drawn: Json


Boards = dict[tuple[Language, bool], SharedBoard]
"""By the reader's language, and whether they have muted talk."""


class Redraws(TableListener):
    def __init__(self, tabs: Tabs, tables: LiveTables) -> None:
        self._tabs = tabs
        self._tables = tables
        self._boards: dict[str, Boards] = {}

    def boards(self, table: Table) -> Boards:
        """The table's latest board for each kind of reader. All are dropped when a name changes."""
        return self._boards.get(table.id, {})

    async def changed(self, before: Table | None, table: Table) -> None:
        self._boards.setdefault(table.id, {})
        if before is None or not _looks_the_same(before, table):
            for tab in self._tabs.at(table.id):
                tab.refresh()

    def unloaded(self, table: Table) -> None:
        self._boards.pop(table.id, None)

    def account_changed(self, account: Account) -> None:
        self._tabs.refresh(account.id)
        self._redraw_tables_of(account.id)

    async def night_changed(self, night: Night) -> None:
        for tab in self._tabs:
            if tab.table is None and (
                tab.night == night.tournament.id or night.tournament.entrant(tab.player)
            ):
                tab.refresh()

    def queue_changed(self, venue: str) -> None:
        for table in self._tables.awake_at(venue):
            self.redraw(table)

    def forgotten(self, player: int) -> None:
        for tab in self._tabs.of(player):
            tab.dismiss(Declined.FORGOTTEN)
        # Even a page whose table is at rest must let go of the name.
        for tab in self._tabs:
            tab.company.pop(player, None)
        self._redraw_tables_of(player)

    def _redraw_tables_of(self, player: int) -> None:
        for table in self._tables.awake_with(player):
            self.redraw(table)

    def redraw(self, table: Table) -> None:
        self._boards[table.id] = {}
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
