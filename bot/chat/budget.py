"""Keeping count against a `Budget`."""

from collections import OrderedDict, deque
from collections.abc import Collection, Hashable
from math import inf

from bot.chat.platform import Budget

MARGIN = 0.07
"""Seconds. A platform counts calls when they arrive, and two can arrive closer than they left."""


class Window:
    """So many calls in any span of time."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._calls: deque[float] = deque(maxlen=budget.calls)

    def opens_at(self, ease: float = 0, promised: Collection[float] = ()) -> float:
        """When the next call may go, given the times at which others were `promised` a place.

        With `ease`, it also keeps that many even steps behind the last one.
        """
        calls, seconds = self._calls, self._budget.seconds + MARGIN
        if (places := self._budget.calls - len(promised)) <= 0:
            return inf
        room = calls[-places] + seconds if len(calls) >= places else -inf
        last = max((calls[-1] if calls else -inf, *promised))
        return max(room, last + ease * seconds / self._budget.calls) if ease else room

    def spend(self, now: float) -> None:
        self._calls.append(now)

    def arrived_by(self, now: float) -> None:
        """The last call is over. However long it was on its way, it was not counted later than now."""
        self._calls[-1] = now


class Bucket:
    """A steady rate with a burst in hand."""

    def __init__(self, budget: Budget) -> None:
        self._step = budget.seconds / budget.calls
        self._burst = budget.burst or 1
        self._full_at = -inf

    def opens_at(self, ease: float = 0) -> float:
        """When the next call may go. With `ease`, it waits until the whole burst is in hand again."""
        if ease:
            return self._full_at + MARGIN
        return self._full_at - (self._burst - 1) * self._step + MARGIN

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._step


Meter = Window | Bucket


def meter(budget: Budget) -> Meter:
    return Bucket(budget) if budget.burst else Window(budget)


class Allowance:
    """One budget each, for the most recent few thousand people."""

    REMEMBERED = 5000

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._meters: OrderedDict[Hashable, Meter] = OrderedDict()

    def left(self, who: Hashable, now: float) -> bool:
        return who not in self._meters or self._meters[who].opens_at() <= now

    def take(self, who: Hashable, now: float) -> bool:
        if not self.left(who, now):
            return False
        self._meters.setdefault(who, meter(self._budget)).spend(now)
        self._meters.move_to_end(who)
        if len(self._meters) > self.REMEMBERED:
            self._meters.popitem(last=False)
        return True
