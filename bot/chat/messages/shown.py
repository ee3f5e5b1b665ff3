"""What all of a table's messages share: the table as last announced, its venue and its people."""

import logging
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.chat.buttons import Key, Verb
from bot.chat.delivery.outbox import Outbox
from bot.chat.delivery.slots import Posted, Screen, Slot, Urgency
from bot.chat.platform import Address, Button, Links, Place, Platform
from bot.chat.screens import lobby, notices, overlays
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.page import draw
from bot.chat.screens.table import public_table
from bot.chat.text import Text, lines
from bot.core.background import Background
from bot.core.rules.game import Game
from bot.core.store.chats import ChatStore, MessageRow
from bot.core.store.queues import Queues
from bot.core.tables.honours import Honoured
from bot.core.tables.table import Table
from bot.people.accounts import Account, Accounts
from bot.people.arrangements import Arrangements
from bot.people.attention import Attention
from bot.people.translator import Language, translator_for
from bot.people.venues import Venue, Venues
from bot.people.web_links import WebLinks
from bot.play.hand.assistant import Assistant
from bot.play.pages import results, seats
from bot.play.views.seating import Seating

log = logging.getLogger(__name__)

FAULT_RETRIED_AFTER = 60


@dataclass(frozen=True, slots=True)
class Chat:
    """The parts that messages are kept with."""

    platforms: Mapping[str, Platform]
    outbox: Outbox
    store: ChatStore
    venues: Venues
    accounts: Accounts
    arrangements: Arrangements
    queues: Queues
    attention: Attention
    web_links: WebLinks | None
    background: Background
    assistant: Assistant
    honours: Mapping[str, Honoured]

    def links(self, platform: str) -> Links:
        return self.platforms[platform].links if platform in self.platforms else Links()

    def whispers(self, platform: str) -> bool:
        return platform in self.platforms and self.platforms[platform].traits.whispers


@dataclass(eq=False)
class ShownTable:
    chat: Chat
    table: Table
    venue: Venue | None
    accounts: dict[int, Account] = field(default_factory=dict)
    shut: set[int] = field(default_factory=set)
    """The people whose private chats have refused a message."""
    whispers: dict[int, Address] = field(default_factory=dict)
    """Where their racks can go instead."""
    queue: dict[int, Account] = field(default_factory=dict)
    """Those who wait for a seat in its chat, in order."""
    retired: bool = False

    @property
    def group(self) -> Address | None:
        """Where the public side of the table can be shown."""
        return self.venue.address if self.venue and self.table.public and not self.venue.shut else None

    @property
    def language(self) -> Language:
        return (self.venue and self.venue.language) or self.chat.accounts.language

    @property
    def quiet(self) -> bool:
        return self.venue is not None and self.venue.quiet

    def can_mention(self, player: int) -> bool:
        """Whether the player can be called in the group, and have their rack whispered there."""
        group, platform = self.group, self.accounts[player].platform
        return self.chat.whispers(platform) and group is not None and group.platform == platform

    def cut_off(self, player: int) -> bool:
        return player in self.shut and not (self.can_mention(player) or player in self.whispers)

    def out_of_reach(self, player: int) -> bool:
        """Whether no chat can show them their rack until they open the private one."""
        account = self.accounts.get(player)
        if account is None or account.guest:
            return False
        return self.cut_off(player) if self.chat.whispers(account.platform) else not account.reachable

    def waiting(self, player: int) -> bool:
        return self.out_of_reach(player) and not self.chat.attention.on_page(self.table.id, player)

    def seating(self, context: ScreenContext, reader: Account | None = None) -> Seating:
        return Seating.of(self.table, context.words, reader, self.chat.queues.of(self.table.venue))

    def in_place_of_board(self, context: ScreenContext, reader: Account | None = None) -> Screen | None:
        links = self.chat.links(self.group.platform if self.group else "")
        whispered = reader is not None and reader.id in self.shut
        return lobby.in_place_of_board(context, self.seating(context, reader), links, whispered=whispered)

    def for_visitor(self, reader: Account) -> Screen:
        """A note for someone outside the group who may come, and has no message of their own yet."""
        context = self.context(reader)
        page = seats.in_place_of_board(context, self.seating(context, reader), on_web=False)
        return draw(page) if page else notices.line(context.words("no-table"))

    def context(self, reader: Account | None = None, language: Language | None = None) -> ScreenContext:
        """For one reader, or for the group."""
        context = ScreenContext.of(
            self.table,
            self.accounts | self.queue,
            translator_for(language or (reader.language if reader else self.language)),
            reader.id if reader else None,
            waiting=self.waiting,
            muted=reader.muted if reader else self.quiet,
            queue=tuple(self.queue),
        )
        if reader is None or (links := self.chat.web_links) is None:
            return context
        label, platform = context.words("key-go-to-table"), self.chat.platforms.get(reader.platform)
        in_app = platform is not None and platform.traits.mini_apps
        to_page = (
            Button(label, url=links.table(self.table.id), mini_app=True)
            if in_app
            else Key(label, Verb.WEB_LINK)
        )
        return replace(context, to_page=to_page, web_base=links.base)

    def match_for(self, context: ScreenContext, match: Game) -> Screen:
        """The public side of a match: the hand in play, its result, or the standings."""
        if context.closure:
            offers, honoured = results.afterwards_in_chat(context), self.chat.honours.get(self.table.id)
            page = results.standings(context, match, *offers, on_web=False, honoured=honoured)
        elif match.hand_over:
            ready = context.me is not None and self.table.seats[context.me].ready
            page = results.between_hands(context, match, ready=ready, on_web=False)
        else:
            return public_table(context, match.public_view())
        return overlays.result(context, page)


class TableSlot(Slot):
    """A message that follows a table, and whose id is stored."""

    KIND: str
    """As stored."""
    lasting = True

    def __init__(self, shown: ShownTable, reader: Account | None = None) -> None:
        super().__init__()
        self.of = shown
        self.reader = reader
        self.player = reader.id if reader else 0
        self.faulty = False
        self._retrying = False

    @property
    def address(self) -> Address | None:
        return None if self.of.retired or self.on_page else self.destination()

    @property
    def on_page(self) -> bool:
        """Whether its reader is following the match on the web table instead."""
        return self.of.table.in_play and self.of.chat.attention.on_page(self.of.table.id, self.player)

    @property
    def language(self) -> Language:
        return self.reader.language if self.reader else self.of.language

    @abstractmethod
    def destination(self) -> Address | None: ...

    @abstractmethod
    def build(self) -> Screen | None: ...

    def refresh(self, urgency: Urgency, *, anew: bool = False) -> None:
        self.of.chat.outbox.refresh(self, urgency, anew=anew)

    def screen(self) -> Screen | None:
        """A fault in showing a table must not end it: say so, and try again."""
        try:
            screen = self.build()
        except Exception:
            if not self.faulty:
                log.exception("A screen of table %s could not be built", self.of.table.id)
            self.faulty = True
            self._retry_later()
            return notices.cannot_show(translator_for(self.language))
        self.faulty = False
        return screen

    def without_picture(self, screen: Screen) -> Text:
        return lines(screen.in_words, translator_for(self.language)("no-pictures"))

    async def remember(self) -> None:
        """A whisper is not kept, since no restart could reach it."""
        key, posted, store = (self.of.table.id, self.KIND, self.player), self.posted, self.of.chat.store
        if posted is None or posted.address.place is Place.WHISPER:
            await store.drop_message(*key)
        else:
            where = *posted.address.whole, posted.address.topic
            await store.save_message(
                MessageRow(*key, *where, posted.message, posted.sent_at, posted.pictured)
            )

    def _retry_later(self) -> None:
        def retry() -> None:
            self._retrying = False
            self.refresh(Urgency.VIEW)

        if not self._retrying:
            self._retrying, background = True, self.of.chat.background
            background.at(background.now() + FAULT_RETRIED_AFTER, retry)


def posted_as(row: MessageRow, now: float) -> Posted:
    address = Address(row.platform, Place(row.place), row.chat, row.topic)
    return Posted(address, row.message, min(row.sent_at, now), bool(row.pictured))
