"""Reviews are worked out one at a time, by a worker that no move waits for, and are kept."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from enum import StrEnum
from typing import Any

from cachetools import TTLCache

from bot.core.background import Background
from bot.core.review import Review, dump_review, load_review, review_hand
from bot.core.rules.game import Refused
from bot.core.store.reviews import LATEST_HANDS, Figures, HandId, ReviewStore, Waiter
from bot.core.tables.formats import load_hand
from bot.core.tables.listeners import TableListener
from bot.core.tables.table import Table

log = logging.getLogger(__name__)

TRIES = 3
RETRY_AFTER = 10
FAILURE_REMEMBERED = 3600
"""Seconds for which a hand that has failed every try is left alone."""


class NoReview(StrEnum):
    NOT_YET = "review-not-yet"
    NO_MOVES = "review-no-moves"
    FAILED = "review-failed"
    BUSY = "review-busy"


Listener = Callable[[HandId, Sequence[Waiter]], Awaitable[None]]


class Reviews(TableListener):
    def __init__(
        self,
        store: ReviewStore,
        background: Background,
        slowly: Callable[..., Awaitable[Any]],
        *,
        every_hand: bool,
    ) -> None:
        self.store = store
        self.slowly = slowly
        """Runs a function, with the arguments that follow it, in the reviews' worker."""
        self.every_hand = every_hand
        """Whether hands that nobody has asked about are reviewed too."""
        self.listeners: list[Listener] = []
        """Told of each hand that has left the queue, with or without a review."""
        self._background = background
        self._awaited: dict[HandId, asyncio.Event] = {}
        self._failures = TTLCache[HandId, int](LATEST_HANDS, FAILURE_REMEMBERED, background.now)
        self._working = self._woken = False

    async def kept(self, hand: HandId) -> Review | NoReview:
        """It neither waits nor asks."""
        if (stored := await self.store.review(hand)) is None:
            return NoReview.FAILED if self._has_failed(hand) else NoReview.NOT_YET
        return load_review(stored) if stored else NoReview.NO_MOVES

    async def ask(self, hand: HandId, waiter: Waiter) -> Review | NoReview:
        """If it is not ready yet, the listeners will be given the waiter, even after a restart."""
        if (review := await self.kept(hand)) is NoReview.NOT_YET:
            if not await self.store.wait(hand, waiter):
                return NoReview.BUSY
            self.wake()
        return review

    async def of(self, match: str, number: int) -> Review | None:
        """Wait for it, however long that takes. None if there is no such hand, or it can have no review."""
        hand = HandId(match, number)
        if await self.kept(hand) is NoReview.NOT_YET:
            done = self._awaited.setdefault(hand, asyncio.Event())
            self.wake()
            await done.wait()
        return review if isinstance(review := await self.kept(hand), Review) else None

    async def changed(self, before: Table | None, table: Table) -> None:
        if self.every_hand and before and before.turn and not table.turn:
            self.wake()

    def wake(self) -> None:
        self._woken = True
        if not self._working:
            self._working = True
            self._background.spawn(self._step())

    async def _step(self) -> None:
        """Each hand is a task of its own, so that a shutdown waits for one at most."""

        def go_on() -> None:
            self._working = False
            if self._woken:
                self.wake()

        self._woken = False
        try:
            if hand := await self._next():
                self._woken = True
                await self._review(hand)
        except Exception:
            log.exception("A review failed")
            self._woken = True
            self._background.at(self._background.now() + RETRY_AFTER, go_on)
        else:
            go_on()

    async def _next(self) -> HandId | None:
        if asked := next(iter(self._awaited), None) or await self.store.longest_awaited():
            return asked
        failed = list(filter(self._has_failed, self._failures))
        return await self.store.latest_unreviewed(but=failed) if self.every_hand else None

    async def _review(self, hand: HandId) -> None:
        wanted = await self.store.review(hand) is None and not self._has_failed(hand)
        if wanted and (record := await self.store.record(hand)):
            try:
                reviewed = await self.slowly(work_out, *record)
            except Exception:
                self._failures[hand] = self._failures.get(hand, 0) + 1
                raise
            await self.store.keep(hand, *reviewed)
        if done := self._awaited.pop(hand, None):
            done.set()
        waiters = await self.store.take_waiters(hand)
        for listener in self.listeners:
            await listener(hand, waiters)

    def _has_failed(self, hand: HandId) -> bool:
        return self._failures.get(hand, 0) >= TRIES


def work_out(version: int, record: str) -> tuple[bytes, list[Figures]]:
    """The worker's job. It gives nothing for a hand whose stored moves cannot be played through again."""
    hand = load_hand(version, record)
    try:
        review = review_hand(hand.match, hand.covered)
    except Refused:
        return b"", []
    return dump_review(review), list(map(Figures, review.luck, review.spread, review.loss, review.judged))
