"""How each player has their rack laid out, on either surface. It is stored apart from the table."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from bot.core.background import Background
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Layout
from bot.core.store.accounts import AccountStore
from bot.core.store.database import StoreError
from bot.core.tables.formats import dump_layout, dump_rack, load_layout, load_rack
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Table

SAVED_WITHIN = 1


@dataclass(frozen=True, slots=True)
class Arrangement:
    hand: int
    sort: Sort
    groups: Groups
    layout: Layout | None = None
    """On the web table. The chat's own re-sorting leaves it alone."""


class Arrangements(TableListener):
    """Those of the tables that are awake. One that cannot be stored or read is only sorted afresh."""

    def __init__(self, store: AccountStore, background: Background) -> None:
        self._store = store
        self._background = background
        self._held: dict[str, dict[int, Arrangement]] = {}
        self._unsaved: set[tuple[str, int]] = set()
        self._saving = asyncio.Lock()

    def of(self, table: str, player: int) -> Arrangement | None:
        return self._held.get(table, {}).get(player)

    def keep(self, table: str, player: int, new: Arrangement) -> None:
        """One that could be worked out again. It holds at once, and is stored soon."""
        if new != self.of(table, player):
            if not self._unsaved:
                background = self._background
                background.at(background.now() + SAVED_WITHIN, lambda: background.spawn(self.save()))
            self._note(table, player, new)

    async def store(self, table: str, player: int, new: Arrangement) -> None:
        """One that the player made."""
        self._note(table, player, new)
        await self.save()

    def drop(self, table: str, player: int) -> None:
        self._held.get(table, {}).pop(player, None)

    async def changed(self, before: Table | None, table: Table) -> None:
        if table.id in self._held:
            return
        found = {}
        for player, hand, sort, groups, layout in await self._store.racks(table.id) if table.match else ():
            with suppress(ValueError, TypeError):
                rows = load_layout(layout) if layout else None
                found[player] = Arrangement(hand, Sort(sort), load_rack(groups), rows)
        self._held[table.id] = found | self._held.get(table.id, {})

    def unloaded(self, table: Table) -> None:
        self._held.pop(table.id, None)

    async def save(self) -> None:
        """All that have changed, in one write."""
        async with self._saving:
            unsaved, self._unsaved = self._unsaved, set()
            rows = [
                (
                    table,
                    player,
                    new.hand,
                    new.sort,
                    dump_rack(new.groups),
                    new.layout and dump_layout(new.layout),
                )
                for table, player in unsaved
                if (new := self.of(table, player))
            ]
            if rows:
                with suppress(StoreError):
                    await self._store.save_racks(rows)

    def _note(self, table: str, player: int, new: Arrangement) -> None:
        self._held.setdefault(table, {})[player] = new
        self._unsaved.add((table, player))
