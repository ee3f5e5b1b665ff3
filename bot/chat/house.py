"""The parts that handlers work with."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from bot.chat.directory import Directory
from bot.chat.manners import Manners
from bot.chat.outbox import Outbox
from bot.chat.platform import Platform
from bot.chat.stage import Stage
from bot.core.background import Clock
from bot.core.computer import Advice
from bot.core.rules.view import SeatView
from bot.core.store.archive import Archive
from bot.core.tables.hall import Hall

Advise = Callable[[SeatView], Awaitable[Advice]]


@dataclass(frozen=True, slots=True)
class Capacity:
    per_group: int
    overall: int


@dataclass(frozen=True, slots=True)
class House:
    hall: Hall
    stage: Stage
    outbox: Outbox
    directory: Directory
    archive: Archive
    platforms: Mapping[str, Platform]
    capacity: Capacity
    now: Clock
    chance: Random
    advise: Advise
    manners: Manners = field(default_factory=Manners)
    door: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while a table is opened, so that two at once cannot both take the last place."""
