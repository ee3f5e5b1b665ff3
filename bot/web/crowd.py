"""How many sockets are open, and which gives way when there are too many. A seated player always gets in."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from bot.web.limits import Limits

KEPT_FOR_ARRIVALS = 9
"""One place in so many is never given to a signed-in page, so that a newcomer can always say who they are."""


class _SignedIn(NamedTuple):
    player: int
    address: str | None
    send_away: Callable[[], None]


class Crowd:
    """Each socket is known by a key: first as a stranger, and from its sign-in as a person's."""

    def __init__(self, limits: Limits, is_seated: Callable[[int], Awaitable[object]]) -> None:
        self._limits, self._is_seated = limits, is_seated
        self._strangers: defaultdict[str | None, dict[Hashable, Callable[[], None]]] = defaultdict(dict)
        """For each address, oldest first, each with the way to cut it off."""
        self._address_of: dict[Hashable, str | None] = {}
        self._signed_in: dict[Hashable, _SignedIn] = {}
        self._from = Counter[str | None]()

    def arrive(self, key: Hashable, address: str | None, cut_off: Callable[[], None]) -> None:
        """If every place is taken, the oldest stranger of the address that has the most is cut off."""
        if self._strangers and len(self._address_of) + len(self._signed_in) >= self._limits.sockets:
            oldest, cut_oldest_off = next(iter(max(self._strangers.values(), key=len).items()))
            self.leave(oldest)
            cut_oldest_off()
        self._strangers[address][key], self._address_of[key] = cut_off, address

    async def has_room_for(self, player: int, address: str | None) -> bool:
        """For a seated player, room is made."""
        limits = self._limits
        full = len(self._signed_in) >= limits.sockets - max(1, limits.sockets // KEPT_FOR_ARRIVALS)
        if not (full or (address and self._from[address] >= limits.sockets_an_address)):
            return True
        if not await self._is_seated(player):
            return False
        if full:
            await self._make_room()
        return True

    def sign_in(self, key: Hashable, player: int, address: str | None, send_away: Callable[[], None]) -> None:
        self.leave(key)
        self._signed_in[key] = _SignedIn(player, address, send_away)
        self._from[address] += 1

    def leave(self, key: Hashable) -> None:
        if key in self._address_of:
            address = self._address_of.pop(key)
            del self._strangers[address][key]
            if not self._strangers[address]:
                del self._strangers[address]
        elif gone := self._signed_in.pop(key, None):
            self._from[gone.address] -= 1
            if not self._from[gone.address]:
                del self._from[gone.address]

    async def _make_room(self) -> None:
        """Send away a page of someone with no seat, or else the oldest of someone who has several."""
        pages = Counter(each.player for each in self._signed_in.values())
        choices = [each for each in self._signed_in.values() if pages[each.player] > 1]
        for each in list(self._signed_in.values()):
            if not await self._is_seated(each.player):
                choices = [each]
                break
        for each in choices[:1]:
            each.send_away()
