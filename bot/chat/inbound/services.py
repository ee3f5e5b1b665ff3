"""The parts that handlers work with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from bot.chat.inbound.limits import UserLimits
from bot.chat.messages.shown import Chat
from bot.chat.messages.updater import MessageUpdater
from bot.core.store.archive import Archive
from bot.core.store.groups import Groups
from bot.core.tables.admission import Admission
from bot.core.tables.live import LiveTables
from bot.core.tables.reach import Reach

Advise = Callable[[Any], Awaitable[Any]]
"""A seat's view in, its game's advice out."""


@dataclass(frozen=True, slots=True)
class Services:
    tables: LiveTables
    admission: Admission
    reach: Reach
    archive: Archive
    groups: Groups
    chat: Chat
    updater: MessageUpdater
    limits: UserLimits
    chance: Random
    advise: Advise

    def now(self) -> float:
        return self.chat.background.now()

    def beat(self) -> None:
        """Call every second at least, so that a stall or an outage in the middle of a turn is made up for."""
        self.reach.beat()
        self.chat.outbox.note_outages()
