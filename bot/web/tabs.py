"""The pages that are open, found by their person or by the table that they show."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

import orjson

from bot.core.index import Index
from bot.people.accounts import Account
from bot.people.venues import Venue
from bot.web.refusals import Declined


class Entrance(NamedTuple):
    """The address that a page was opened at."""

    url: str
    """For invitations."""
    guests_open_tables: bool = False
    beside_local_chat: bool = False


class CachedRack(NamedTuple):
    facts: object
    """All that it was built from."""
    drawn: orjson.Fragment


@dataclass(eq=False, slots=True)
class Tab:
    account: Account
    entrance: Entrance
    wide: bool
    """Whether the rack lies in two long rows, as on a phone held sideways."""
    visible: bool
    refresh: Callable[[], None]
    dismiss: Callable[[Declined], None]
    send: Callable[[dict[str, object]], None]
    """For a message that is no part of a view."""
    group: Venue | None = None
    """The group that it is known to have been opened in."""
    table: str | None = None
    night: str | None = None
    """The tournament that it shows, in place of Home, while it shows no table."""
    shown: bool = False
    """It has had a view."""
    faulty: bool = False
    """Its last view could not be built."""
    asked_at: float = inf
    """When the request that is being worked on came."""
    removed: bool = False
    """By the host of the last table that it showed."""
    company: dict[int, Account | None] = field(default_factory=dict)
    """The people at its table; None for one who has been forgotten."""
    last_rack: CachedRack | None = None

    @property
    def player(self) -> int:
        return self.account.id

    def in_front(self, table: str) -> bool:
        return self.table == table and self.visible and self.shown and not self.faulty

    @property
    def may_open_tables(self) -> bool:
        return self.entrance.guests_open_tables or not self.account.guest


class Tabs:
    def __init__(self) -> None:
        self.on_moved: list[Callable[[str, int], None]] = []
        """Told of a table and a player, when one of that player's tabs has come to it or left it."""
        self.on_closed: list[Callable[[], None]] = []
        self._all: dict[Tab, None] = {}
        self._by_player = Index[int, Tab]()
        self._by_table = Index[str, Tab]()

    def __iter__(self) -> Iterator[Tab]:
        return iter(self._all)

    def of(self, player: int) -> list[Tab]:
        """The oldest first."""
        return self._by_player[player]

    def at(self, table: str) -> list[Tab]:
        return self._by_table[table]

    def add(self, tab: Tab) -> None:
        self._all[tab] = None
        self._by_player.file(tab, {tab.player})

    def remove(self, tab: Tab) -> None:
        del self._all[tab]
        self._by_player.remove(tab)
        self.move(tab, None)
        for listener in self.on_closed:
            listener()

    def move(self, tab: Tab, table: str | None) -> None:
        if table == (old := tab.table):
            return
        tab.table, tab.company = table, {}
        tab.removed = tab.removed and not table
        # A request can finish after its socket has closed.
        self._by_table.file(tab, {table} if table and tab in self._all else set())
        for id in filter(None, (old, table)):
            for listener in self.on_moved:
                listener(id, tab.player)
        tab.refresh()

    def refresh(self, player: int) -> None:
        for tab in self.of(player):
            tab.refresh()
