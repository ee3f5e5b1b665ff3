"""A clock that stands still until a test moves it, for a bot whose sockets and database are real."""

import asyncio
import heapq
from dataclasses import dataclass, field
from itertools import count

from bot.core.background import Background

EPOCH = 1_800_000_000.0
SHORT = 0.3
"""A wait this short passes by itself, and takes no real time."""


@dataclass(order=True)
class Alarm:
    moment: float
    order: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class VirtualClock(Background):
    def __init__(self, time=EPOCH, stopped=lambda: False):
        """While `stopped()`, short waits take real time, or polling in an outage would run the clock."""
        super().__init__(lambda: self.time, lambda: self.time + self.step)
        self.step = 0
        """How far the system's date has been set forward since the start."""
        self.time, self._stopped = time, stopped
        self._alarms, self._orders, self._short_waits = [], count(), 0

    @property
    def busy(self):
        return bool(self._tasks or self._short_waits)

    def at(self, moment, callback):
        alarm = Alarm(moment, next(self._orders), callback)
        heapq.heappush(self._alarms, alarm)
        if moment <= self.time + SHORT:
            if moment > self.time and self._stopped():
                asyncio.get_running_loop().call_later(0.01, self._ring, alarm)
            else:
                self._short_waits += 1
                asyncio.get_running_loop().call_soon(self._wait_out, alarm)
        return alarm

    def jump(self, seconds):
        """As when the process is suspended: whatever fell due meanwhile happens at the end."""
        self.time += seconds
        while self._alarms and self._alarms[0].moment <= self.time:
            self._ring(heapq.heappop(self._alarms))

    async def skip(self, seconds):
        """Let the time pass, with everything happening at its moment."""
        ends = self.time + seconds
        await self.drain()
        while self._alarms and self._alarms[0].moment <= ends:
            self.time = max(self.time, self._alarms[0].moment)
            self.jump(0)
            await self.drain()
        self.time = max(self.time, ends)

    async def drain(self):
        while self.busy:
            await (asyncio.wait(self._tasks) if self._tasks else asyncio.sleep(0))

    def _wait_out(self, alarm):
        self._short_waits -= 1
        if alarm.callback:
            self.time = max(self.time, alarm.moment)
            self.jump(0)

    def _ring(self, alarm):
        callback, alarm.callback = alarm.callback, None
        if callback and not self._closed:
            callback()
