"""An open page: one WebSocket that carries its taps and commands in, and its two chats out."""

import asyncio
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from bot.adapters.local import wire
from bot.adapters.local.chats import Chats
from bot.adapters.local.guard import admit
from bot.adapters.local.history import History
from bot.adapters.local.wire import GROUP, Json, private_chat
from bot.chat.platform import Address, Answer, Command, GroupDetails, Inbox, Person, Tap
from bot.people.translator import Language, language_of, translator_for

LONGEST_BACKLOG = 200
MOST_SOCKETS = 100
BETWEEN_ACTS = 0.02
"""Seconds, on one socket. Each act is stored before the bot's own limits see it."""
LANGUAGE_TAG = re.compile(r"[A-Za-z0-9-]{2,35}")
PREFIX = re.compile(r"^/?(okey( |$))?", re.IGNORECASE)


class Sockets:
    def __init__(self, history: History, chats: Chats, inbox: Inbox, language: Language) -> None:
        self._history = history
        self._chats = chats
        self._inbox = inbox
        self._language = language
        self._greeted: set[Address] = set()
        self._signing_in = asyncio.Lock()
        self._sockets = 0

    async def serve(self, request: web.Request) -> web.StreamResponse:
        visitor = admit(request)
        if self._sockets >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable(text="Too many pages are open.")
        self._sockets += 1
        try:
            return await self._serve(request, await self._sign_in(visitor, request.query.get("language", "")))
        except ConnectionError:
            # A page that is reloaded hangs up at any moment, and that is no error of ours.
            return web.Response()
        finally:
            self._sockets -= 1

    async def _serve(self, request: web.Request, person: Person) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=30, compress=False, max_msg_size=wire.LONGEST_FRAME)
        await socket.prepare(request)
        backlog: asyncio.Queue[Json] = asyncio.Queue(LONGEST_BACKLOG)

        def push(news: Json) -> None:
            if not backlog.full():
                backlog.put_nowait(news)
            elif request.transport:
                request.transport.abort()  # a page this far behind catches up by reconnecting

        push({"type": "you", "id": person.id, "name": person.name})
        language = await self._language_of(person)
        push({"type": "menus", "menus": wire.menus(language)})
        writer = asyncio.create_task(_write(backlog, socket))
        try:
            async with self._chats.watched(private_chat(person.id), push):
                await self._greet(person)
                while act := await _read(socket):
                    if answer := await self._perform(act, person):
                        push(
                            {"type": "answer", "text": answer.text, "url": answer.url, "alert": answer.alert}
                        )
                    if language != (language := await self._language_of(person)):
                        self._chats.tell(private_chat(person.id), {"type": "language"})
                    await asyncio.sleep(BETWEEN_ACTS)
        finally:
            writer.cancel()
        return socket

    async def _sign_in(self, person_id: str, tag: str) -> Person:
        language = tag if LANGUAGE_TAG.fullmatch(tag) else None
        async with self._signing_in:
            names = await self._history.names()
            if person_id not in names:
                names[person_id] = _unused_name(names.values(), language_of(language, self._language))
                self._greeted.discard(private_chat(person_id))
            await self._history.sign_in(person_id, names[person_id])
            await self._history.forget_the_long_absent()
        return Person(wire.PLATFORM, person_id, names[person_id], language)

    async def _language_of(self, person: Person) -> Language:
        return language_of(await self._inbox.chosen_language(person) or person.language, self._language)

    async def _greet(self, person: Person) -> None:
        if await self._needs_greeting(GROUP):
            await self._inbox.added(GROUP, person)
        if await self._needs_greeting(private_chat(person.id)):
            await self._inbox.opened(person)

    async def _needs_greeting(self, chat: Address) -> bool:
        """Going by emptiness, not by a stored flag, makes up for a greeting lost in a crash."""
        if await self._history.ids(chat) or chat in self._greeted:
            return False
        self._greeted.add(chat)
        return True

    async def _perform(self, act: wire.Act, person: Person) -> Answer | None:
        # The name may have been changed since this page connected, here or in another tab.
        person = replace(person, name=(await self._history.names()).get(person.id, person.name))
        await self._history.sign_in(person.id, person.name)
        match act:
            case wire.Tapped():
                return await self._tap(act, person)
            case wire.Typed():
                await self._command(act, person)
            case wire.Renamed():
                await self._rename(act, person)
        return None

    async def _tap(self, tapped: wire.Tapped, person: Person) -> Answer:
        where = tapped.address_for(person)
        if tapped.message not in await self._history.ids(where):
            return Answer(translator_for(await self._language_of(person))("local-message-gone"))
        return await self._inbox.tap(
            Tap(person, where, tapped.message, tapped.data, details=self._details(where))
        )

    async def _command(self, typed: wire.Typed, person: Person) -> None:
        where = typed.address_for(person)
        text = PREFIX.sub("", _one_line(typed.text)).strip()
        await self._chats.post(where, wire.from_person(person, f"/okey {text}".strip()))
        await self._inbox.command(Command(person, where, text, details=self._details(where)))

    def _details(self, where: Address) -> GroupDetails:
        return GroupDetails(title=translator_for(self._language)("local-subtitle") if where == GROUP else "")

    async def _rename(self, renamed: wire.Renamed, person: Person) -> None:
        name = _one_line(renamed.name) or person.name
        await self._history.sign_in(person.id, name)
        self._chats.tell(private_chat(person.id), {"type": "you", "id": person.id, "name": name})


async def _read(socket: web.WebSocketResponse) -> wire.Act | None:
    """None once the page has gone, or has said something that our page never would."""
    frame = await socket.receive()
    if frame.type is WSMsgType.TEXT:
        with suppress(ValidationError):
            return wire.ACTS.validate_json(frame.data)
    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
    return None


async def _write(backlog: asyncio.Queue[Json], socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_json(await backlog.get())


def _unused_name(taken: Collection[str], language: Language) -> str:
    names = translator_for(language)("local-default-names").split()
    numbered = (f"{name} {lap}" for lap in count(2) for name in names)
    return next(name for name in chain(names, numbered) if name not in taken)


def _one_line(text: str) -> str:
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())
