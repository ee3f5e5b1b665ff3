"""Why the web table refuses a request or a socket, and the words for it."""

from enum import StrEnum

from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator


class Declined(StrEnum):
    NAME_NEEDED = "name-needed"
    NO_WAY_IN = "no-way-in"
    EXPIRED = "expired"
    TOO_OLD = "too-old"
    LINK_SENT = "link-sent"
    ACTIVITY_REFUSED = "activity-refused"
    CODE_NEEDED = "code-needed"
    CODE_WRONG = "code-wrong"
    AWAITING_YES = "awaiting-yes"
    SIGNED_OUT = "signed-out"
    SWITCHED = "switched"
    INVITATION_OVER = "invitation-over"
    FORGOTTEN = "forgotten"
    REPLACED = "replaced"
    MALFORMED = "malformed"
    BUSY = "busy"
    TOO_FAST = "too-fast"
    RESTART = "restart"


class AwaitingYes(Refused):
    """The code is right, and the device that showed it has yet to answer."""

    def __init__(self, number: int) -> None:
        super().__init__(Declined.AWAITING_YES)
        self.number = number


WORTH_RETRYING = (
    Declined.BUSY,
    Declined.TOO_FAST,
    Declined.RESTART,
    Declined.SWITCHED,
    Declined.AWAITING_YES,
)
_REWORDED = (
    *(Denied.NO_TABLE, Denied.STALE, Denied.NOT_SEATED, Denied.PLAYERS_ONLY),
    *(Denied.TOO_FEW_VOTERS, Denied.NO_LATECOMERS),
)
"""The chat's words for these name its commands or buttons."""


def refusal_text(words: Translator, reason: str) -> str:
    return words(f"web-{reason}" if isinstance(reason, Declined) or reason in _REWORDED else reason)
