"""Keeping count against a `Budget`."""

from collections import deque
from math import inf

from bot.chat.platform import Budget
from bot.core.buckets import Bucket, Rate

MARGIN = 0.07
"""Seconds. A platform counts calls when they arrive, and two can arrive closer than they left."""
RESERVE = 4
"""Places in the overall budget that are kept for urgent calls. A large budget frees places fast anyway."""


class Window:
    """So many calls in any span of time."""

    def __init__(self, budget: Budget, used_up_at: float = -inf) -> None:
        self._budget = budget
        self._used_up_at = used_up_at
        self._calls: deque[float] = deque(maxlen=budget.calls)

    @property
    def step(self) -> float:
        """Seconds between calls that are evenly spread."""
        return (self._budget.seconds + MARGIN) / self._budget.calls

    def room_at(self, spare: int = 0) -> float:
        """When a call fits, with `spare` places left over."""
        if (places := self._budget.calls - spare) <= 0:
            return inf
        oldest = self._calls[-places] if len(self._calls) >= places else self._used_up_at
        return oldest + self._budget.seconds + MARGIN

    def opens_at(self, ease: float = 0) -> float:
        """When the next call may go. With `ease`, it also keeps that many steps behind the last one."""
        room = self.room_at()
        return max(room, self._calls[-1] + ease * self.step) if self._calls and ease else room

    def spend(self, now: float) -> None:
        self._calls.append(now)

    def arrived_by(self, now: float) -> None:
        """The last call is over. However long it was on its way, it was not counted later than now."""
        self._calls[-1] = now


class Steady:
    """A steady rate with a burst in hand."""

    def __init__(self, budget: Budget, used_up_at: float = -inf) -> None:
        burst = budget.burst or 1
        self._bucket = Bucket(Rate(burst, burst * budget.seconds / budget.calls), used_up_at)

    def opens_at(self, ease: float = 0) -> float:
        """When the next call may go. With `ease`, it waits until the whole burst is in hand again."""
        return (self._bucket.full_at if ease else self._bucket.holds_at()) + MARGIN

    def spend(self, now: float) -> None:
        self._bucket.spend(now)


Meter = Window | Steady


def meter(budget: Budget, used_up_at: float = -inf) -> Meter:
    return (Steady if budget.burst else Window)(budget, used_up_at)


class Overall:
    """The budget of all chats together. A call books its place before it is drawn, and is counted after."""

    def __init__(self, budget: Budget, used_up_at: float = -inf) -> None:
        self._window = Window(budget, used_up_at)
        self._reserve = min(RESERVE, budget.calls // 4)
        self._booked = 0
        self._eased_at = -inf

    def opens_at(self, ease: float) -> float:
        """Calls with `ease` leave the reserve alone, and keep that many steps apart from each other."""
        if not ease:
            return self._window.room_at(self._booked)
        room = self._window.room_at(self._booked + self._reserve)
        return max(room, self._eased_at + ease * self._window.step)

    def book(self, now: float, ease: float) -> None:
        self._booked += 1
        if ease:
            self._eased_at = now

    def release(self) -> None:
        self._booked -= 1

    def spend(self, now: float) -> None:
        self._window.spend(now)
