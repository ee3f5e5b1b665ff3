"""A screen, and the place where one message keeps showing the newest."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.platform import Address, Document, Keyboard
from bot.chat.text import Text, lines
from bot.render.pictures import Picture


@dataclass(frozen=True, slots=True)
class Screen:
    text: Text
    picture: Picture | None = None
    buttons: Keyboard = ()
    alt: str = ""
    """What the picture shows, or what to say where the document cannot be sent."""
    turn: tuple[int, int] | None = None
    """The hand and turn, if this screen tells its reader to move."""
    document: Document | None = None

    @property
    def in_words(self) -> Text:
        return lines(self.text, "", self.alt)


class Urgency(Enum):
    ANSWER = auto()
    """Answers a tap or a command, or starts a turn."""
    RESULT = auto()
    VIEW = auto()
    TIDY = auto()
    """Deletes."""
    CHORE = auto()
    """Only when nothing else waits: redrawing after a restart, replying to someone who hammers."""

    def rank(self, now: float) -> tuple[int, float]:
        """Lowest first. Between answers and chores, waiting makes up for being less urgent."""
        return _TIER.get(self, 1), now + _HANDICAP.get(self, 0)

    @property
    def ease(self) -> float:
        """How far below a budget's full rate this stays, leaving room for what is urgent."""
        return _EASE.get(self, 0)


_TIER = {Urgency.ANSWER: 0, Urgency.CHORE: 2}
_HANDICAP = {Urgency.VIEW: 20, Urgency.TIDY: 40}
_EASE = {Urgency.VIEW: 1.05, Urgency.TIDY: 1.05, Urgency.CHORE: 2}


@dataclass(frozen=True, slots=True)
class Posted:
    address: Address
    message: str
    sent_at: float
    pictured: bool


@dataclass(slots=True)
class Order:
    """A slot's place in the queue."""

    rank: tuple[int, float]
    ease: float
    anew: bool
    """Replace the message, which rings the phone, instead of editing it."""

    @property
    def chore(self) -> bool:
        return self.rank[0] == _TIER[Urgency.CHORE]

    def merged(self, other: "Order | None") -> "Order":
        if other is None:
            return self
        return Order(min(self.rank, other.rank), min(self.ease, other.ease), self.anew or other.anew)


class Slot(ABC):
    """Subclasses say where and what; the attributes are the outbox's bookkeeping."""

    lasting = False
    """Whether it matters so much that a third copy is better than none."""

    def __init__(self, posted: Posted | None = None) -> None:
        self.posted = posted
        self.shown: int | None = None
        """The hash of the screen known to be up."""
        self.replaced: str | None = None
        """The message before `posted`, whose deletion is seen to."""
        self.order: Order | None = None
        self.sending = False
        self.unsure_sends = 0

    @property
    @abstractmethod
    def address(self) -> Address | None:
        """None while there is nowhere to send it."""

    async def prepare(self) -> None:  # noqa: B027
        """Whatever `screen` is about to need that is too slow for the event loop."""

    @abstractmethod
    def screen(self) -> Screen | None:
        """The newest, built when its turn comes. None takes the message down."""

    def without_picture(self, screen: Screen) -> Text:
        """For a chat that allows none."""
        return screen.in_words

    async def remember(self) -> None:  # noqa: B027
        """`posted` has changed."""

    def delivered(self, screen: Screen) -> None:  # noqa: B027
        """This screen is up."""

    def forbidden(self, address: Address) -> None:  # noqa: B027
        """Nothing can be sent there, and the outbox has given up."""


class Note(Slot):
    """A message that belongs to no table, and is forgotten once it is up."""

    def __init__(self, address: Address, content: Screen | None, posted: Posted | None = None) -> None:
        super().__init__(posted)
        self._address = address
        self.content = content
        self.done = asyncio.Event()
        """It is up, or never will be."""

    @property
    def address(self) -> Address:
        return self._address

    def screen(self) -> Screen | None:
        return self.content

    def delivered(self, screen: Screen) -> None:
        self.done.set()

    def forbidden(self, address: Address) -> None:
        self.done.set()
