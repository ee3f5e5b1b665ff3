"""What the conversation needs from a platform, and what a platform may tell it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from bot.chat.text import Text
from bot.people.addresses import Address as Address
from bot.people.addresses import GroupDetails as GroupDetails
from bot.people.addresses import Place as Place


@dataclass(frozen=True, slots=True)
class Person:
    platform: str
    id: str
    name: str
    language: str | None = None
    """An IETF tag, if the platform gives one."""
    anonymous: bool = False
    """A channel or a nameless admin, who can never take a seat."""


class Standing(Enum):
    """What a person is to a group."""

    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    """Not in it, or not allowed to see it. Also someone banned, where a bot cannot tell."""
    BANNED = auto()


class Tone(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUCCESS = auto()
    DANGER = auto()


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str = ""
    """At most 64 bytes, and unique within its message. Empty for a link."""
    url: str = ""
    tone: Tone = Tone.PLAIN
    mini_app: bool = False
    """The link opens inside the app, which tells the page who has opened it. Only in a private chat."""


Keyboard = tuple[tuple[Button, ...], ...]
"""At most five rows of five."""


@dataclass(frozen=True, slots=True)
class Image:
    data: bytes
    filename: str
    alt: str


@dataclass(frozen=True, slots=True)
class Document:
    """A text file for the reader to save."""

    data: bytes
    filename: str


@dataclass(frozen=True, slots=True)
class Message:
    text: Text
    image: Image | None = None
    buttons: Keyboard = ()
    document: Document | None = None
    """A message that has one has no image, and is never edited."""


@dataclass(frozen=True, slots=True)
class Command:
    person: Person
    where: Address
    """The group or private chat in which it was typed."""
    text: str
    """What follows `/okey`, as typed."""
    whisper: Address | None = None
    """Given by platforms that owe every command a reply; the conversation then always sends one here."""
    details: GroupDetails = field(default_factory=GroupDetails)


@dataclass(frozen=True, slots=True)
class Tap:
    person: Person
    where: Address
    """The group or private chat in which it was tapped."""
    message: str
    data: str
    whisper: Address | None = None
    """Where a new message for this person's eyes only can go."""
    on_whisper: bool = False
    """The tapped message is itself a whisper, and can be edited at `whisper`."""
    details: GroupDetails = field(default_factory=GroupDetails)


@dataclass(frozen=True, slots=True)
class Answer:
    """The instant reply to a tap. An empty one just stops the button's spinner."""

    text: str = ""
    url: str = ""
    """Open this instead of showing text: always the platform's own `Links.private`."""
    alert: bool = False


class Inbox(Protocol):
    """The conversation as an adapter sees it. Calls may overlap, wait for no network, and never raise."""

    async def command(self, command: Command) -> None: ...

    async def tap(self, tap: Tap) -> Answer: ...

    async def opened(self, person: Person) -> None:
        """Someone opened the private chat: Telegram's `/start`, with or without a payload."""

    async def chosen_language(self, person: Person) -> str | None:
        """The language that they picked over their platform's, for an adapter that has words of its own."""

    async def blocked(self, person: Person) -> None: ...

    async def added(self, group: Address, by: Person | None) -> None: ...

    async def removed(self, group: Address) -> None: ...

    async def moved(self, group: Address, chat: str) -> None:
        """The group goes on under a new id."""

    async def deleted(self, where: Address, message: str) -> None:
        """Somebody deleted a message, on a platform that says so."""


@dataclass(frozen=True, slots=True)
class Budget:
    """So many calls in any span of `seconds`; or, given `burst`, at that rate with so many at once."""

    calls: int
    seconds: float
    burst: int | None = None


@dataclass(frozen=True, slots=True)
class Traits:
    group: Budget
    private: Budget
    overall: Budget
    """Whispers and answers to taps do not count."""
    whispers: bool = False
    mini_apps: bool = False
    message_life: float | None = None
    """Seconds after which a message should be replaced rather than edited."""


@dataclass(frozen=True, slots=True)
class Links:
    command: str = "/okey"
    """The form of the command that is sure to arrive from a group."""
    private: str = ""
    add_to_group: str = ""


class Failure(Exception):
    """A call to a platform failed. Raised as it is, the request was at fault and is not worth repeating."""


class Gone(Failure):
    """The message cannot be edited any more, but a new one may get through."""


class Forbidden(Failure):
    """Nothing can be sent to this address: blocked, removed, closed, deleted or expired."""


class NoPictures(Failure):
    """Text may be sent here, but no picture or other file."""


class Moved(Failure):
    def __init__(self, chat: str) -> None:
        self.chat = chat


class RetryAfter(Failure):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Unavailable(Failure):
    """The call surely had no effect: not connected, or turned away at the door."""


class OutcomeUnknown(Failure):
    """The call may have worked: a timeout, a lost reply, a server error."""


class CannotStart(Exception):
    """Trying again will not help (a wrong token, a busy port). The message is one line for the operator."""


class Platform(Protocol):
    """Calls raise nothing but a `Failure`. Message ids are opaque, and stay good across restarts."""

    @property
    def name(self) -> str: ...

    @property
    def traits(self) -> Traits: ...

    @property
    def links(self) -> Links: ...

    @property
    def healthy(self) -> bool:
        """Whether updates are really arriving."""

    async def serve(self, inbox: Inbox) -> None:
        """Connect and feed `inbox` until cancelled. After any error but `CannotStart` it is called again."""

    async def send(self, to: Address, message: Message) -> str: ...

    async def edit(self, at: Address, message_id: str, message: Message) -> None:
        """Never asked to add or remove the image. An edit that changes nothing succeeds."""

    async def delete(self, at: Address, message_id: str) -> None: ...

    async def standing(self, group: Address, person: Person) -> Standing: ...
