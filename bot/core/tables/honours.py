"""The luckiest side and the best player of each finished match, once all its hands have been reviewed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.core.review import Review, load_review
from bot.core.store.reviews import HandId, ReviewStore, Waiter
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Closure, Seat, Table


class Honoured(NamedTuple):
    luckiest: tuple[int, ...]
    luck: float
    best: tuple[int, ...]
    """The seats that lost least for each turn that they played."""


class Honours(TableListener):
    def __init__(self, store: ReviewStore) -> None:
        self.by_match: dict[str, Honoured] = {}
        self.listeners: list[Callable[[Table], None]] = []
        """Told when standings that are already shown can name them."""
        self._store = store
        self._finished: dict[str, Table] = {}

    async def changed(self, before: Table | None, table: Table) -> None:
        if table.closure is Closure.FINISHED and table.policy.counts:
            self._finished[table.id] = table
            await self._award(table)

    async def reviewed(self, hand: HandId, _: Sequence[Waiter]) -> None:
        if (table := self._finished.get(hand.match)) and await self._award(table):
            for listener in self.listeners:
                listener(table)

    def unloaded(self, table: Table) -> None:
        self._finished.pop(table.id, None)
        self.by_match.pop(table.id, None)

    async def _award(self, table: Table) -> bool:
        """Whether they are new."""
        stored = [] if table.id in self.by_match else await self._store.of_match(table.id)
        if not stored or not all(stored) or table.id not in self._finished:
            return False
        self.by_match[table.id] = honoured(table.seats, [load_review(each) for each in stored if each])
        return True


def honoured(seats: Sequence[Seat], reviews: Sequence[Review]) -> Honoured:
    """Computers are in the running for best player only where fewer than two people are."""
    luck = list(map(sum, zip(*(review.luck for review in reviews), strict=True)))
    loss = list(map(sum, zip(*(review.loss for review in reviews), strict=True)))
    turns = list(map(sum, zip(*(review.judged for review in reviews), strict=True)))
    # A latecomer's figures are partly a computer's, and somebody who played few turns had few chances to err.
    judged = [at for at, seat in enumerate(seats) if not seat.late and 2 * turns[at] > max(turns)]
    people = [at for at in judged if seats[at].player is not None]
    rates = {at: loss[at] / turns[at] for at in (people if len(people) > 1 else judged)}
    return Honoured(
        tuple(at for at, own in enumerate(luck) if own == max(luck)),
        max(luck),
        tuple(at for at, rate in rates.items() if rate == min(rates.values())),
    )
