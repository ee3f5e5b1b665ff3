"""Where on a platform something is said."""

from dataclasses import dataclass
from enum import StrEnum


class Place(StrEnum):
    GROUP = "group"
    PRIVATE = "private"
    WHISPER = "whisper"
    """A reply to one command or tap that only its author sees, for as long as the platform allows."""


@dataclass(frozen=True, slots=True)
class Address:
    platform: str
    place: Place
    chat: str
    """A group's id, a private chat's *user* id, or the adapter's own key for a whisper."""
    topic: str = ""
    """Topics of one chat share its budget."""

    @property
    def whole(self) -> tuple[str, Place, str]:
        """The chat, whatever the topic."""
        return self.platform, self.place, self.chat


@dataclass(frozen=True, slots=True)
class GroupDetails:
    server: str = ""
    """What the group is a channel of, on a platform that has servers."""
    title: str = ""
    lacking: tuple[str, ...] = ()
    """Permissions without which the bot cannot post there: "view", "send", "threads", or "member"."""
