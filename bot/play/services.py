"""The parts that actions work with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from bot.core.background import Background
from bot.core.daily.director import DailyDeals
from bot.core.store.alerts import Alerts
from bot.core.store.archive import Archive
from bot.core.store.clubs import Clubs
from bot.core.store.histories import Histories
from bot.core.store.profiles import Profiles
from bot.core.store.seasons import Seasons
from bot.core.store.time_zones import TimeZones
from bot.core.store.tokens import Tokens
from bot.core.tables.admission import Admission
from bot.core.tables.honours import Honoured
from bot.core.tables.live import LiveTables
from bot.core.tables.opening import Opener
from bot.core.tables.reviews import Reviews
from bot.core.tables.table import Table
from bot.core.tournaments.director import Director
from bot.people.accounts import Account, Accounts
from bot.people.arrangements import Arrangements
from bot.people.venues import Venue, Venues
from bot.people.web_links import WebLinks
from bot.play.browsers import Browsers
from bot.play.hand.assistant import Assistant
from bot.play.pages.blocks import Describe
from bot.play.reactions import Reactions


class Posts(Protocol):
    """Chat messages that outlive tables and restarts. A key is `kind:id`; see `play/posts.py`."""

    async def once(self, to: Venue | Account, key: str) -> None:
        """Send it to a group or a private chat, unless that has been asked for before."""

    async def show(self, venue: Venue, key: str) -> None:
        """Put it at the bottom of the chat, in place of any earlier copy."""

    async def refresh(self, key: str) -> None:
        """Bring it up to date, if it has been posted."""

    async def venue_of(self, key: str) -> str | None:
        """Where it was last put, if that was in a group."""

    async def forget(self, prefix: str) -> None:
        """Stop keeping the delivered posts whose keys begin so. Their messages stay."""


@dataclass(frozen=True, slots=True)
class Services:
    tables: LiveTables
    admission: Admission
    opener: Opener
    archive: Archive
    reviews: Reviews
    honours: Mapping[str, Honoured]
    seasons: Seasons
    profiles: Profiles
    clubs: Clubs
    alerts: Alerts
    histories: Histories
    time_zones: TimeZones
    venues: Venues
    tokens: Tokens
    browsers: Browsers
    reactions: Reactions
    accounts: Accounts
    arrangements: Arrangements
    web_links: WebLinks | None
    background: Background
    chance: Random
    assistant: Assistant
    posts: Posts
    director: Director
    daily: DailyDeals
    waiting: Callable[[Table], Awaitable[list[int]]]
    """Those whom neither the chat nor a page could show a rack."""
    send_privately: Callable[[Account, Describe], None]
    """To their private chat, if they have one. It is news: a crash can lose it."""
    send_in_a_lull: Callable[[Account, Describe], None]
    """The same, but behind every table's calls."""

    def now(self) -> float:
        return self.background.now()
