"""The parts that handlers work with."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from bot.chat.delivery.outbox import Outbox
from bot.chat.inbound.limits import UserLimits
from bot.chat.messages.directory import Directory
from bot.chat.messages.updater import MessageUpdater
from bot.chat.platform import Platform
from bot.core.background import Clock
from bot.core.computer import Advice
from bot.core.rules.classic.view import SeatView
from bot.core.store.archive import Archive
from bot.core.tables.live import LiveTables

Advise = Callable[[SeatView], Awaitable[Advice]]


@dataclass(frozen=True, slots=True)
class Capacity:
    per_group: int
    overall: int


@dataclass(frozen=True, slots=True)
class Services:
    tables: LiveTables
    updater: MessageUpdater
    outbox: Outbox
    directory: Directory
    archive: Archive
    platforms: Mapping[str, Platform]
    capacity: Capacity
    now: Clock
    chance: Random
    advise: Advise
    limits: UserLimits = field(default_factory=UserLimits)
    door: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while a table is opened, so that two at once cannot both take the last place."""
