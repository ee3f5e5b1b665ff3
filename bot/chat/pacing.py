"""Whose call goes next on one platform: by urgency, within each chat's budget and the overall one."""

import asyncio
import heapq
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import count
from math import inf

from bot.chat.budget import Meter, Window, meter
from bot.chat.platform import Address, Budget, Place, Platform
from bot.chat.slots import Order, Slot
from bot.core.background import Background

WHISPERS = Budget(5, 2)
SLOWED_FOR = 10 * 60
SLOWED_EASE = 3
"""Seconds between a slowed chat's calls, unless they are urgent."""
HEALTH_CHECK = 0.2


@dataclass(eq=False, slots=True)
class Lane:
    """One chat's queue. It has one call under way at a time, so its messages stay in order."""

    place: Place
    meter: Meter
    waiting: dict[Slot, Order] = field(default_factory=dict)
    busy: bool = False
    ticket: int | None = None
    """Its one valid entry in the heap of lanes that are ready."""
    timer: asyncio.TimerHandle | None = None
    used_at: float = -inf
    flooded_until: float = -inf
    resting_until: float = -inf
    failures: int = 0
    no_pictures_until: float = -inf

    def slowed(self, now: float) -> bool:
        return self.place is Place.PRIVATE and now < self.flooded_until + SLOWED_FOR

    def opens_at(self, ease: float, now: float) -> float:
        moment = max(self.meter.opens_at(ease), self.flooded_until, self.resting_until)
        if self.slowed(now):
            return max(moment, self.used_at + (SLOWED_EASE if ease else 1))
        return moment


Call = Callable[[], Awaitable[None]]
Prepare = Callable[[Lane, Slot], Call | None]
"""Takes a slot that has left the queue, and gives the call that it needs, if any."""


class Pacer:
    """Holds no task while it waits: only timers, and a task for each call under way."""

    def __init__(self, platform: Platform, background: Background, prepare: Prepare) -> None:
        self.platform = platform
        self._background = background
        self._now = background.now
        self._prepare = prepare
        self._overall = meter(platform.traits.overall)
        self._lanes: dict[tuple[Place, str], Lane] = {}
        self._ready: list[tuple[tuple[int, float], int, Lane]] = []
        self._tickets = count()
        self._timer: asyncio.TimerHandle | None = None
        self._pump_at = inf
        self._sweep_at = 0.0

    @property
    def backlog(self) -> int:
        return sum(len(lane.waiting) + lane.busy for lane in self._lanes.values())

    def lane(self, address: Address) -> Lane:
        key = address.place, address.chat
        if key not in self._lanes:
            self._sweep()
            traits = self.platform.traits
            budget = {Place.GROUP: traits.group, Place.PRIVATE: traits.private}.get(address.place, WHISPERS)
            self._lanes[key] = Lane(address.place, meter(budget))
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
        rank = (-1, now) if lane.place is Place.WHISPER else order.rank
        heapq.heappush(self._ready, (rank, lane.ticket, lane))
        self._pump_by(now)

    def _pump_by(self, moment: float) -> None:
        if moment < self._pump_at:
            if self._timer:
                self._timer.cancel()
            self._pump_at, self._timer = moment, self._background.at(moment, self._pump)

    def _pump(self) -> None:
        self._pump_at = inf
        while self._ready:
            _, ticket, lane = self._ready[0]
            if ticket != lane.ticket:
                heapq.heappop(self._ready)
                continue
            now, slot = self._now(), self._first(lane)
            if not self.platform.healthy:
                return self._pump_by(now + HEALTH_CHECK)
            counted = lane.place is not Place.WHISPER
            if counted and (moment := self._overall.opens_at(lane.waiting[slot].ease)) > now:
                return self._pump_by(moment)

            heapq.heappop(self._ready)
            del lane.waiting[slot]
            lane.busy = True
            if call := self._prepare(lane, slot):
                lane.used_at = self._now()
                lane.meter.spend(lane.used_at)
                if counted:
                    self._overall.spend(lane.used_at)
                self._background.spawn(self._run(lane, call))
                # One at a time: a call should leave when it is counted, not after the next is drawn.
                return self._pump_by(now)
            lane.busy = False
            self._review(lane)
        return None

    async def _run(self, lane: Lane, call: Call) -> None:
        try:
            await call()
        finally:
            if isinstance(lane.meter, Window):
                lane.meter.arrived_by(self._now())
            lane.busy = False
            self._review(lane)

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
