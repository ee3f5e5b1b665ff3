"""The tables that are in memory, found by id, by person or by venue without a search."""

import asyncio
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from bot.core.index import Index
from bot.core.tables.listeners import Announcer
from bot.core.tables.table import Table


@dataclass(eq=False, slots=True)
class Live:
    """A table's latest state, and what it needs only while it is in memory."""

    table: Table
    announcer: Announcer
    changed_at: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.TimerHandle | None = None
    acting: bool = False
    """Its timer has fired, and that work is under way."""


class AwakeTables:
    def __init__(self) -> None:
        self.by_id: dict[str, Live] = {}
        self.seated: dict[int, str] = {}
        """The one table that each person occupies, or whose seat is just being stored."""
        self._by_person = Index[int, Live]()
        self._by_venue = Index[str, Live]()

    def __iter__(self) -> Iterator[Table]:
        return iter([live.table for live in self.by_id.values()])

    def holds(self, live: Live) -> bool:
        return self.by_id.get(live.table.id) is live

    def of(self, player: int) -> list[Table]:
        return [live.table for live in self._by_person[player]]

    def at(self, venues: Collection[str]) -> list[Table]:
        return [live.table for venue in venues for live in self._by_venue[venue]]

    def put(self, live: Live, table: Table) -> None:
        """Add it, or replace its state."""
        if self.holds(live):
            self._unseat(live.table)
        self.by_id[table.id], live.table = live, table
        self.seated.update(dict.fromkeys(table.occupants, table.id))
        self._by_person.file(live, table.people)
        self._by_venue.file(live, {table.venue})

    def remove(self, live: Live) -> None:
        del self.by_id[live.table.id]
        self._unseat(live.table)
        self._by_person.remove(live)
        self._by_venue.remove(live)

    def _unseat(self, table: Table) -> None:
        for player in table.occupants:
            self.seated.pop(player, None)
