"""How much one socket, person or address may ask for."""

from collections.abc import Hashable
from typing import NamedTuple

from cachetools import TTLCache

from bot.core.background import Clock


class Rate(NamedTuple):
    burst: float
    seconds: float
    """In which a whole burst is earned back."""


class Limits(NamedTuple):
    sockets: int
    message_bytes: int = 8192
    hello_seconds: float = 10
    send_seconds: float = 10
    heartbeat_seconds: float = 10
    tabs_each: int = 4
    sockets_an_address: int = 100
    requests: Rate = Rate(60, 3)
    """For each person, over all their sockets."""
    sign_ins: Rate = Rate(100, 20)
    """This and the next two are for each address."""
    new_guests: Rate = Rate(30, 10 * 60)
    wrong_invitations: Rate = Rate(20, 10 * 60)
    activity_launches: Rate = Rate(60, 60)
    """For everybody together."""


class Buckets:
    """A token bucket for each key."""

    def __init__(self, rate: Rate, now: Clock) -> None:
        self._rate = rate
        self._now = now
        self._full_at = TTLCache[Hashable, float](100_000, rate.seconds, now)

    def has(self, key: Hashable) -> bool:
        return self._after(key, 1) is not None

    def take(self, key: Hashable, cost: float = 1) -> bool:
        if (full_at := self._after(key, cost)) is not None:
            self._full_at[key] = full_at
        return full_at is not None

    def _after(self, key: Hashable, cost: float) -> float | None:
        now, (burst, seconds) = self._now(), self._rate
        full_at = max(now, self._full_at.get(key, now)) + cost * seconds / burst
        return full_at if full_at - now < seconds * (1 + 0.5 / burst) else None
