"""The token bucket: a steady rate, with a burst in hand."""

from collections.abc import Hashable
from math import inf
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.background import Clock

MOST_KEYS = 100_000


class Rate(NamedTuple):
    burst: float
    seconds: float
    """How long it takes to earn a whole burst back."""


class Bucket:
    def __init__(self, rate: Rate, empty_at: float = -inf) -> None:
        self._burst, self._seconds_each = rate.burst, rate.seconds / rate.burst
        self.full_at = empty_at + rate.seconds

    def holds_at(self, tokens: float = 1) -> float:
        """The moment from which it holds that many."""
        return self.full_at - (self._burst - tokens) * self._seconds_each

    def spend(self, now: float, tokens: float = 1) -> None:
        self.full_at = max(self.full_at, now) + tokens * self._seconds_each


class Buckets:
    """One bucket for each key, such as a person or an address. Those that are full again are dropped."""

    def __init__(self, rate: Rate, now: Clock) -> None:
        self._rate = rate
        self._now = now
        self._buckets = TTLCache[Hashable, Bucket](MOST_KEYS, rate.seconds, now)

    def has(self, key: Hashable, cost: float = 1) -> bool:
        return self._bucket_holding(key, cost) is not None

    def take(self, key: Hashable, cost: float = 1) -> bool:
        """Spend that much, if the key's bucket holds it."""
        if bucket := self._bucket_holding(key, cost):
            bucket.spend(self._now(), cost)
            self._buckets[key] = bucket
        return bucket is not None

    def _bucket_holding(self, key: Hashable, cost: float) -> Bucket | None:
        bucket = self._buckets.get(key) or Bucket(self._rate)
        # The slack keeps rounding from refusing the last token of a burst.
        return bucket if bucket.holds_at(cost - 0.01) <= self._now() else None
