"""Whose call goes next on one platform: by urgency, within each chat's budget and the overall one."""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count
from math import inf
from typing import NamedTuple

from bot.chat.delivery.budget import Meter, Overall, Window, meter
from bot.chat.delivery.slots import Order, Slot
from bot.chat.platform import Address, Budget, Place, Platform
from bot.core.background import Background

WHISPERS = Budget(5, 2)
SLOWED_FOR = 10 * 60
SLOWED_EASE = 3
"""Seconds between a slowed chat's calls, unless they are urgent."""
HEALTH_CHECK = 0.2
DRAFTS = 8
"""Calls being drawn at once: enough to keep the drawing busy, and few enough to be soon overtaken."""
DRAFTS_AT_EASE = 4
"""What can wait joins only a short queue, so that it gives way when the processor is short."""


@dataclass(eq=False, slots=True)
class Lane:
    """One chat's queue. It has one call under way at a time, so its messages stay in order."""

    place: Place
    meter: Meter
    waiting: dict[Slot, Order] = field(default_factory=dict)
    busy: bool = False
    ticket: int | None = None
    """Its one valid entry among the lanes that are ready."""
    timer: asyncio.TimerHandle | None = None
    used_at: float = -inf
    flooded_until: float = -inf
    resting_until: float = -inf
    failures: int = 0
    no_pictures_until: float = -inf

    @property
    def counted(self) -> bool:
        """Toward the overall budget."""
        return self.place is not Place.WHISPER

    def slowed(self, now: float) -> bool:
        return self.place is Place.PRIVATE and now < self.flooded_until + SLOWED_FOR

    def opens_at(self, ease: float, now: float) -> float:
        moment = max(self.meter.opens_at(ease), self.flooded_until, self.resting_until)
        if self.slowed(now):
            return max(moment, self.used_at + (SLOWED_EASE if ease else 1))
        return moment


class Ready(NamedTuple):
    rank: tuple[int, float]
    ticket: int
    lane: Lane


Call = Callable[[], Awaitable[None]]
Prepare = Callable[[Lane, Slot], Awaitable[Call | None]]
"""Takes a slot that has left the queue, and gives the call that it needs, if any, ready drawn."""


class Pacer:
    """Holds no task while it waits: only timers, and a task for each call under way."""

    def __init__(self, platform: Platform, background: Background, prepare: Prepare) -> None:
        self.platform = platform
        self._background = background
        self._now = background.now
        self._prepare = prepare
        self._overall = Overall(platform.traits.overall)
        self._resumed_at = -inf
        self._drafts = 0
        self._lanes: dict[tuple[Place, str], Lane] = {}
        self._ready: dict[float, list[Ready]] = defaultdict(list)
        """A heap for each ease, so that a view which must hold back keeps no result waiting."""
        self._tickets = count()
        self._timer: asyncio.TimerHandle | None = None
        self._pump_at = inf
        self._sweep_at = 0.0

    @property
    def backlog(self) -> int:
        return sum(len(lane.waiting) + lane.busy for lane in self._lanes.values())

    def resume(self) -> None:
        """The run before may just have used up the short budgets, whose calls are not stored."""
        self._resumed_at = self._now()
        self._overall = Overall(self.platform.traits.overall, self._resumed_at)

    def lane(self, address: Address) -> Lane:
        key = address.place, address.chat
        if key not in self._lanes:
            self._sweep()
            traits = self.platform.traits
            budget = {Place.GROUP: traits.group, Place.PRIVATE: traits.private}.get(address.place, WHISPERS)
            used_up_at = self._resumed_at if address.place is Place.PRIVATE else -inf
            self._lanes[key] = Lane(address.place, meter(budget, used_up_at))
        return self._lanes[key]

    def enqueue(self, address: Address, slot: Slot, order: Order) -> None:
        lane = self.lane(address)
        lane.waiting[slot] = order
        self._review(lane)

    def _review(self, lane: Lane) -> None:
        """Put the lane among the ready, or set its timer for when it will be."""
        lane.ticket = None
        if lane.timer:
            lane.timer.cancel()
            lane.timer = None
        if lane.busy or not lane.waiting:
            return
        order, now = lane.waiting[self._first(lane)], self._now()
        if (moment := lane.opens_at(order.ease, now)) > now:
            lane.timer = self._background.at(moment, lambda: self._review(lane))
            return
        lane.ticket = next(self._tickets)
        # Whispers are free, so they need not queue behind calls that wait for the overall budget.
        rank = order.rank if lane.counted else (-1, now)
        heapq.heappush(self._ready[order.ease], Ready(rank, lane.ticket, lane))
        self._pump_by(now)

    def _pump_by(self, moment: float) -> None:
        if moment < self._pump_at:
            if self._timer:
                self._timer.cancel()
            self._pump_at, self._timer = moment, self._background.at(moment, self._pump)

    def _pump(self) -> None:
        self._pump_at = inf
        while heads := self._heads():
            now = self._now()
            if not self.platform.healthy:
                return self._pump_by(now + HEALTH_CHECK)
            openings = {lane: self._opens_at(lane) for lane in heads}
            lane = next((lane for lane in heads if openings[lane] <= now), None)
            if lane is None:
                return self._pump_by(min(openings.values()))
            slot = self._first(lane)
            order = lane.waiting.pop(slot)
            lane.ticket, lane.busy = None, True
            self._drafts += 1
            if lane.counted:
                self._overall.book(now, order.ease)
            self._background.spawn(self._serve(lane, slot))
        return None

    def _heads(self) -> list[Lane]:
        """The first of each queue, most urgent first."""
        for queue in self._ready.values():
            while queue and queue[0].ticket != queue[0].lane.ticket:
                heapq.heappop(queue)
        return [head.lane for head in sorted(queue[0] for queue in self._ready.values() if queue)]

    def _opens_at(self, lane: Lane) -> float:
        """Infinity until some other call has been drawn."""
        ease = lane.waiting[self._first(lane)].ease
        if self._drafts >= (DRAFTS_AT_EASE if ease else DRAFTS):
            return inf
        return self._overall.opens_at(ease) if lane.counted else -inf

    async def _serve(self, lane: Lane, slot: Slot) -> None:
        try:
            if call := await self._draft(lane, slot):
                await self._make(lane, call)
        finally:
            lane.busy = False
            self._review(lane)

    async def _draft(self, lane: Lane, slot: Slot) -> Call | None:
        try:
            return await self._prepare(lane, slot)
        finally:
            self._drafts -= 1
            if lane.counted:
                self._overall.release()
            self._pump_by(self._now())

    async def _make(self, lane: Lane, call: Call) -> None:
        """A call is counted as it leaves, however long it took to draw."""
        lane.used_at = self._now()
        lane.meter.spend(lane.used_at)
        if lane.counted:
            self._overall.spend(lane.used_at)
        try:
            await call()
        finally:
            if isinstance(lane.meter, Window):
                lane.meter.arrived_by(self._now())

    @staticmethod
    def _first(lane: Lane) -> Slot:
        return min(lane.waiting, key=lambda slot: lane.waiting[slot].rank)

    def _sweep(self) -> None:
        """Forget chats that have been quiet for longer than anything about them matters."""
        now = self._now()
        if now >= self._sweep_at:
            self._sweep_at = now + SLOWED_FOR
            self._lanes = {
                key: lane
                for key, lane in self._lanes.items()
                if lane.busy or lane.waiting or now < max(lane.used_at, lane.flooded_until) + SLOWED_FOR
            }
