"""Reactions that one player sends another. They are seen for a moment, and never stored."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from bot.core.background import Clock
from bot.core.buckets import Buckets, Rate
from bot.core.rules.game import Refused
from bot.people.translator import Translator
from bot.play.refusals import Declined

RATE = Rate(1, 3)


class ReactionKind(StrEnum):
    TEA = "tea"
    CLAP = "clap"
    LAUGH = "laugh"
    WOW = "wow"
    SAD = "sad"
    ROSE = "rose"


EMOJI = {
    ReactionKind.TEA: "☕",
    ReactionKind.CLAP: "👏",
    ReactionKind.LAUGH: "😂",
    ReactionKind.WOW: "😮",
    ReactionKind.SAD: "😢",
    ReactionKind.ROSE: "🌹",
}


@dataclass(frozen=True, slots=True)
class Reaction:
    table: str
    player: int
    seat: int
    to: int
    kind: ReactionKind
    told: Callable[[Translator], str]


class Reactions:
    def __init__(self, now: Clock, show: Callable[[Reaction], None]) -> None:
        self._show = show
        self._sent = Buckets(RATE, now)

    def send(self, reaction: Reaction) -> None:
        if not self._sent.take(reaction.player):
            raise Refused(Declined.REACTION_TOO_SOON)
        self._show(reaction)
