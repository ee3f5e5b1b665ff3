"""How each player has their rack laid out, on either surface. It is stored apart from the table."""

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

    def of(self, table: str, player: int) -> Arrangement | None:
        return self._held.get(table, {}).get(player)

    def keep(self, table: str, player: int, new: Arrangement) -> None:
        """It holds at once, and is stored soon."""
        if new != self.of(table, player):
            self._held.setdefault(table, {})[player] = new
            self._background.spawn(self._save(table, player))

    async def store(self, table: str, player: int, new: Arrangement) -> None:
        self._held.setdefault(table, {})[player] = new
        await self._save(table, player)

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

    async def _save(self, table: str, player: int) -> None:
        if new := self.of(table, player):
            layout = dump_layout(new.layout) if new.layout else None
            with suppress(StoreError):
                await self._store.save_rack(table, player, new.hand, new.sort, dump_rack(new.groups), layout)
