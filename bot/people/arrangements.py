"""How each player has their rack laid out, on either surface. It is stored apart from the table."""

import asyncio
from collections.abc import Callable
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
    layouts: tuple[Layout, ...] = ()
    """On the web page: as last arranged, and perhaps in its other shape. The chat's re-sorting keeps them."""
    before: Layout = ()
    """On the web page, before the moves that can still be taken back."""


class Arrangements(TableListener):
    """Those of the tables that are awake. One that cannot be stored or read is only sorted afresh."""

    def __init__(self, store: AccountStore, background: Background) -> None:
        self.listeners: list[Callable[[int], None]] = []
        """Each is told of a player who has rearranged their rack."""
        self._store = store
        self._background = background
        self._held: dict[str, dict[int, Arrangement]] = {}
        self._unsaved: set[tuple[str, int]] = set()
        self._saving = asyncio.Lock()

    def of(self, table: str, player: int) -> Arrangement | None:
        return self._held.get(table, {}).get(player)

    def keep(self, table: str, player: int, new: Arrangement) -> None:
        """It holds at once, and is stored soon."""
        if new != self.of(table, player):
            if not self._unsaved:
                background = self._background
                background.at(background.now() + SAVED_WITHIN, lambda: background.spawn(self.save()))
            self._held.setdefault(table, {})[player] = new
            self._unsaved.add((table, player))

    def rearrange(self, table: str, player: int, new: Arrangement) -> None:
        """One that the player made, which their other screens must follow."""
        self.keep(table, player, new)
        for listener in self.listeners:
            listener(player)

    async def changed(self, before: Table | None, table: Table) -> None:
        if table.id in self._held:
            return
        found = {}
        for player, hand, sort, groups, *stored in await self._store.racks(table.id) if table.match else ():
            with suppress(ValueError, TypeError):
                *shown, before_moves = (load_layout(layout) if layout else () for layout in stored)
                layouts = tuple(filter(None, shown))
                found[player] = Arrangement(hand, Sort(sort), load_rack(groups), layouts, before_moves)
        self._held[table.id] = found | self._held.get(table.id, {})

    def unloaded(self, table: Table) -> None:
        self._held.pop(table.id, None)

    async def save(self) -> None:
        """All that have changed, in one write."""
        async with self._saving:
            unsaved, self._unsaved = self._unsaved, set()
            rows = [(*key, *_columns(new)) for key in unsaved if (new := self.of(*key))]
            if rows:
                with suppress(StoreError):
                    await self._store.save_racks(rows)


def _columns(new: Arrangement) -> tuple[object, ...]:
    layout, turned, *_ = *new.layouts, (), ()
    layouts = (dump_layout(each) if each else None for each in (layout, turned, new.before))
    return new.hand, new.sort, dump_rack(new.groups), *layouts
