"""Keeps posts current. Each is written down as owed before it is sent, so a crash loses none."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.chat.buttons import MessageKind
from bot.chat.delivery.slots import Posted, Screen, Slot, Urgency
from bot.chat.messages.shown import Chat
from bot.chat.platform import Address
from bot.chat.screens.page import draw
from bot.core.store.database import StoreError
from bot.core.store.posts import PostRow, PostStore
from bot.people.accounts import Account
from bot.people.translator import translator_for
from bot.people.venues import Venue, private_chat
from bot.play.posts import SOURCES
from bot.play.services import Services

RETRY_AFTER = 5


class PostMessage(Slot):
    lasting = True

    def __init__(self, posts: "ChatPosts", row: PostRow, reader: Venue | Account) -> None:
        super().__init__()
        self.reader = reader
        self._posts, self._chat, self._key = posts, posts.chat, row.key
        self._screen: Screen | None = None
        if row.chat and row.message:
            sent_at = min(row.sent_at, self._chat.background.now())
            self.posted = Posted(replace(self._home, chat=row.chat), row.message, sent_at, bool(row.pictured))

    @property
    def _home(self) -> Address:
        return self.reader.address if isinstance(self.reader, Venue) else private_chat(self.reader)

    @property
    def address(self) -> Address | None:
        return None if isinstance(self.reader, Venue) and self.reader.shut else self._home

    async def prepare(self) -> None:
        kind, _, id = self._key.partition(":")
        chat = self._chat
        try:
            describe = await SOURCES[kind](self._posts.services, id)
        except StoreError:
            chat.background.at(
                chat.background.now() + RETRY_AFTER, lambda: chat.outbox.refresh(self, Urgency.VIEW)
            )
            raise
        words = translator_for(self.reader.language or chat.accounts.language)
        self._screen = describe and draw(describe(words), on=MessageKind.NOTICE)
        if self._screen is None and self.posted is None:
            await self._save()

    def screen(self) -> Screen | None:
        return self._screen

    async def remember(self) -> None:
        await self._save()

    def delivered(self, screen: Screen) -> None:
        if isinstance(self.reader, Account):
            self._chat.accounts.note(self.reader, reachable=True)
        self._chat.background.spawn(self._save())

    def forbidden(self, address: Address) -> None:
        if isinstance(self.reader, Venue):
            self._chat.venues.set_shut(self.reader, True)
        else:
            self._chat.accounts.note(self.reader, reachable=False)
        self._chat.background.spawn(self._save())

    async def _save(self) -> None:
        at = self.posted
        where = (at.address.chat, at.message, at.sent_at, at.pictured) if at else (None, None, 0, False)
        with suppress(StoreError):
            await self._posts.store.save(self._key, *where, owed=self.order is not None)


class ChatPosts:
    """The chat's side of `Posts`."""

    services: Services
    """Set once they exist, since these posts are among them."""

    def __init__(self, chat: Chat, store: PostStore) -> None:
        self.chat, self.store = chat, store
        self._messages = WeakValueDictionary[str, PostMessage]()
        """Those that the outbox holds. Any other is read from its row."""
        self._lock = asyncio.Lock()

    async def start(self) -> None:
        for key in await self.store.owed():
            await self.refresh(key)

    async def once(self, to: Venue | Account, key: str) -> None:
        if isinstance(to, Account) and to.guest:
            return
        venue, player = (to.key, None) if isinstance(to, Venue) else (None, to.id)
        async with self._lock:
            if await self.store.add(key, venue, player) and (message := await self._message(key)):
                self.chat.outbox.refresh(message, Urgency.RESULT)

    async def show(self, venue: Venue, key: str) -> None:
        async with self._lock:
            await self.store.add(key, venue.key, None)
            message = await self._message(key)
            await self.store.mark_owed(key, venue.key)
            if message:
                message.reader = venue
                self.chat.outbox.refresh(message, Urgency.ANSWER, anew=message.posted is not None)

    async def refresh(self, key: str) -> None:
        async with self._lock:
            if message := await self._message(key):
                await self.store.mark_owed(key)
                self.chat.outbox.refresh(message, Urgency.VIEW if message.posted else Urgency.RESULT)

    async def venue_of(self, key: str) -> str | None:
        row = await self.store.get(key)
        return row.venue if row else None

    async def forget(self, prefix: str) -> None:
        await self.store.forget(prefix)

    async def _message(self, key: str) -> PostMessage | None:
        if (message := self._messages.get(key)) or (row := await self.store.get(key)) is None:
            return message
        reader: Venue | Account | None
        if row.venue:
            reader = await self.chat.venues.get(row.venue)
        else:
            reader = next(iter(await self.chat.accounts.fetch([row.player or 0])), None)
        if reader is not None:
            message = self._messages[key] = PostMessage(self, row, reader)
        return message
