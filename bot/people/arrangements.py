"""How each player has their rack laid out. It is theirs, so it is stored apart from the table."""

from contextlib import suppress
from dataclasses import dataclass

from bot.core.background import Background
from bot.core.rules.classic.sorting import Sort
from bot.core.rules.tiles import Groups
from bot.core.store.accounts import AccountStore
from bot.core.store.database import StoreError
from bot.core.tables.formats import dump_rack, load_rack


@dataclass(frozen=True, slots=True)
class Arrangement:
    hand: int
    sort: Sort
    groups: Groups


class Arrangements:
    """One that cannot be stored or read is only sorted afresh."""

    def __init__(self, store: AccountStore, background: Background) -> None:
        self._store = store
        self._background = background

    async def at(self, table: str) -> dict[int, Arrangement]:
        found = {}
        for player, hand, sort, groups in await self._store.racks(table):
            with suppress(ValueError, TypeError):
                found[player] = Arrangement(hand, Sort(sort), load_rack(groups))
        return found

    def keep(self, table: str, player: int, new: Arrangement) -> None:
        async def save() -> None:
            with suppress(StoreError):
                await self._store.save_rack(table, player, new.hand, new.sort, dump_rack(new.groups))

        self._background.spawn(save())
