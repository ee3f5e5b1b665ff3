"""What a screen offers and what a person asks for, in the same terms on both surfaces."""

from dataclasses import dataclass
from typing import NamedTuple

WANTS = {
    **{"vote": 300, "seat-answer": 300, "play-on": 100, "continue": 100, "rematch": 40, "join": 30},
    **{"start": 20, "invite": 8, "sit": 15, "queue": 8, "was-playing": 10, "watch": 2, "go": 3, "new": 3},
    **{"seats-to-queue": 5, "remove": 0.7, "change-partners": 1, "stop-waiting": 1.5, "notify": 0.5},
    **{"rule": 1, "settings": 1, "latecomers": 0.3, "leave": 0.3, "stop-watching": 1, "leave-queue": 0.3},
    **{"count-it": 40, "call-fourth": 4, "club": 6, "alerts": 2, "daily-play": 3},
}
"""How keen somebody who is looking for a game is on each action. Any other is tried only by chance."""
SECOND_THOUGHTS = 0.25
"""The share of questions that are answered with No."""


class Offer(NamedTuple):
    """A button, and the way to press it."""

    action: str
    table: str
    detail: str
    """Its other fields, as a chat's button writes them."""
    press: object


@dataclass(eq=False)
class Request:
    """A typed command, a tap, or a message from a page."""

    user: object
    began_at: float
    action: str = ""
    table: str = ""
    detail: str = ""
    text: str = ""
    where: object = None
    """The chat's address, unless it is from a page."""
    refusal: str = ""
    """What was said in answer to a tap, or to a page's message that was refused."""

    @property
    def typed(self):
        return self.where is not None and not self.action


def detail_of(message):
    def written(value):
        return ("off", "on")[value] if isinstance(value, bool) else "" if value is None else str(value)

    return ".".join(written(value) for name, value in message.items() if name not in ("do", "id", "table"))


def appetite(offer):
    keenness = WANTS.get(offer.action, 0)
    if offer.action in ("vote", "seat-answer") and offer.detail.endswith("off"):
        return keenness * SECOND_THOUGHTS
    renews_the_link = offer.action == "invite" and offer.detail
    return keenness * 0.05 if renews_the_link else keenness
