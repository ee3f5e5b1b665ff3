"""How much one person may ask for, so that hammering slows nobody else."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from bot.chat.delivery.budget import Allowance
from bot.chat.delivery.slots import Note
from bot.chat.platform import Budget

REQUESTS = Budget(30, 1, burst=100)
GROUP_REPLIES = Budget(6, 60)
PRIVATE_REPLIES = Budget(1, 1, burst=10)
LOBBIES = Budget(4, 60)
WRONG_CODES = Budget(5, 10 * 60)


@dataclass(frozen=True, slots=True)
class UserLimits:
    requests: Allowance = field(default_factory=partial(Allowance, REQUESTS))
    group_replies: Allowance = field(default_factory=partial(Allowance, GROUP_REPLIES))
    private_replies: Allowance = field(default_factory=partial(Allowance, PRIVATE_REPLIES))
    lobbies: Allowance = field(default_factory=partial(Allowance, LOBBIES))
    wrong_codes: Allowance = field(default_factory=partial(Allowance, WRONG_CODES))
    queued: WeakValueDictionary[Hashable, Note] = field(default_factory=WeakValueDictionary)
    """Notes on their way, which a newer one with the same key overwrites instead of following."""
