"""The parts that the web table works with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from bot.core.background import Background
from bot.core.store.archive import Archive
from bot.core.store.chats import ChatStore
from bot.core.store.groups import Groups
from bot.core.store.tokens import Tokens
from bot.core.tables.admission import Admission
from bot.core.tables.live import LiveTables
from bot.core.tables.table import Table
from bot.people.accounts import Accounts
from bot.people.arrangements import Arrangements
from bot.web.tabs import Tabs


@dataclass(frozen=True, slots=True)
class WebServices:
    tables: LiveTables
    admission: Admission
    archive: Archive
    groups: Groups
    venues: ChatStore
    tokens: Tokens
    accounts: Accounts
    arrangements: Arrangements
    tabs: Tabs
    background: Background
    chance: Random
    advise: Callable[[Any], Awaitable[Any]]
    waiting: Callable[[Table], Awaitable[list[int]]]
    """Those whom neither the chat nor a page could show a rack."""

    def now(self) -> float:
        return self.background.now()
