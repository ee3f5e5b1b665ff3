"""How much one person, or a crowd, may ask for, so that hammering slows no table."""

import asyncio
from collections.abc import Hashable, Iterable
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.chat.buttons import Press, Verb
from bot.chat.delivery.slots import Note
from bot.chat.platform import Address, Budget, Place, Platform
from bot.core.background import Clock
from bot.core.buckets import Buckets, Rate

LONGEST_BUTTON = 64
"""Characters of a button's data. No button that we send has more."""
REQUESTS = Rate(100, 100 / 30)
GROUP_REPLIES = Rate(6, 60)
PRIVATE_REPLIES = Rate(10, 10)
WRONG_CODES = Rate(5, 10 * 60)
REPLIES_SHARE = 5
"""One in so many of a platform's calls may go promptly to replies. The rest of a crowd waits for a lull."""
LOOKED_UP_AT_ONCE = 2
"""Requests from people who are at no table, so that players never queue behind a crowd for the database."""
DOUBLED_WITHIN = 0.6
"""Seconds. Nobody taps, sees the screen that answers, and taps the same spot on purpose any sooner."""


class UserLimits:
    def __init__(self, platforms: Iterable[Platform], now: Clock) -> None:
        self.requests = Buckets(REQUESTS, now)
        self.wrong_codes = Buckets(WRONG_CODES, now)
        self.looking_up = asyncio.Semaphore(LOOKED_UP_AT_ONCE)
        self.queued = WeakValueDictionary[Hashable, Note]()
        """Notes on their way, which a newer one with the same key overwrites instead of following."""
        self._replies = {
            Place.GROUP: Buckets(GROUP_REPLIES, now),
            Place.PRIVATE: Buckets(PRIVATE_REPLIES, now),
        }
        self._all_replies = {each.name: Buckets(_share_of(each.traits.overall), now) for each in platforms}
        self._last_press = TTLCache[Hashable, Press](10_000, DOUBLED_WITHIN, now)

    def prompt(self, who: Hashable, to: Address) -> bool:
        """Whether this person may go to the front of that chat's queue."""
        return to.place is Place.WHISPER or self._replies[to.place].take((who, to.chat))

    def prompt_reply(self, who: Hashable, to: Address) -> bool:
        crowd = self._all_replies[to.platform]
        return to.place is Place.WHISPER or (self.prompt(who, to) and crowd.take(None))

    def doubled(self, who: Hashable, press: Press) -> bool:
        """Whether this is the second half of a doubled tap, on a button that the first half put there."""
        if (last := self._last_press.get(who)) and _lies_under(last, press):
            return True
        if press.verb is not Verb.PROMPT:
            self._last_press[who] = press
        return False


def _lies_under(first: Press, second: Press) -> bool:
    turning_pages = first.verb is second.verb is Verb.RULES
    if (
        turning_pages
        or second.verb is Verb.PROMPT
        or (first.verb, first.detail) == (second.verb, second.detail)
    ):
        return False
    one_message = first.table == second.table and (first.on is second.on or not first.table)
    return bool(one_message and first.spot and second.spot and first.spot.covers(second.spot))


def _share_of(overall: Budget) -> Rate:
    return Rate(overall.calls, overall.seconds * REPLIES_SHARE)
