"""Keeps each change to a chat, then tells the pages that may see it."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.adapters.local.history import KEPT_PER_CHAT, History
from bot.adapters.local.wire import GROUP, Json
from bot.chat.platform import Address, Gone

Listener = Callable[[Json], None]


class Chats:
    def __init__(self, history: History) -> None:
        self._history = history
        self._listeners: dict[Listener, Address] = {}
        # Without it, a change could fall between a page's first look at the chats and its first news.
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def watched(self, private: Address, listener: Listener) -> AsyncIterator[None]:
        """Give `listener` the group and one private chat as they stand, then every change to them."""
        async with self._lock:
            for chat in (GROUP, private):
                messages = await self._history.messages(chat)
                listener({"type": "history", "chat": chat.place, "messages": messages})
            self._listeners[listener] = private
        try:
            yield
        finally:
            del self._listeners[listener]

    async def post(self, chat: Address, body: Json) -> str:
        # Random, so that an id remembered from before the history file was lost names no other message.
        message_id = secrets.token_hex(8)
        async with self._lock:
            for oldest in (await self._history.ids(chat))[: 1 - KEPT_PER_CHAT]:
                await self._remove(chat, oldest)
            await self._put(chat, message_id, body)
        return message_id

    async def edit(self, chat: Address, message_id: str, body: Json) -> None:
        async with self._lock:
            await self._require(chat, message_id)
            await self._put(chat, message_id, body)

    async def delete(self, chat: Address, message_id: str) -> None:
        async with self._lock:
            await self._require(chat, message_id)
            await self._remove(chat, message_id)

    def tell(self, chat: Address, news: Json) -> None:
        for listener, private in self._listeners.items():
            if chat in (GROUP, private):
                listener(news)

    async def _require(self, chat: Address, message_id: str) -> None:
        if message_id not in await self._history.ids(chat):
            raise Gone(message_id)

    async def _put(self, chat: Address, message_id: str, body: Json) -> None:
        message = {"id": message_id, **body}
        await self._history.put(chat, message)
        self.tell(chat, {"type": "message", "chat": chat.place, "message": message})

    async def _remove(self, chat: Address, message_id: str) -> None:
        await self._history.remove(chat, message_id)
        self.tell(chat, {"type": "deleted", "chat": chat.place, "id": message_id})
