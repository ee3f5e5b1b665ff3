"""The local table as the conversation sees it."""

import asyncio
import errno
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from bot.adapters.local import wire
from bot.adapters.local.chats import Chats
from bot.adapters.local.guard import guarded_application, issue_cookie, visitor_of
from bot.adapters.local.history import History, open_history
from bot.adapters.local.pages import page_routes
from bot.adapters.local.sockets import Sockets
from bot.chat.platform import (
    Address,
    Budget,
    CannotStart,
    Inbox,
    Links,
    Message,
    Person,
    Standing,
    Traits,
    Unavailable,
)
from bot.people.accounts import Account
from bot.people.translator import Language

HISTORY_FILE = "local-chats.sqlite3"
# An open page never hangs up by itself, so this is always waited out. It lets a tap under way finish.
CLOSING_SECONDS = 0.2


class Local:
    name = wire.PLATFORM
    traits = Traits(group=Budget(30, 1), private=Budget(30, 1), overall=Budget(200, 1))
    links = Links(private="#private")
    issue_cookie, visitor_of = staticmethod(issue_cookie), staticmethod(visitor_of)

    def __init__(
        self, host: str, port: int, data_dir: Path, language: Language, on_ready: Callable[[str], None]
    ) -> None:
        self.other_routes: list[web.RouteDef] = []
        """The web table's, which shares this port."""
        self._host = host
        self._port = port
        self._file = data_dir / HISTORY_FILE
        self._language = language
        self._on_ready = on_ready
        self._open: tuple[History, Chats] | None = None

    @property
    def healthy(self) -> bool:
        return self._open is not None

    async def serve(self, inbox: Inbox) -> None:
        async with open_history(self._file) as history:
            chats = Chats(history)
            application = guarded_application()
            application.add_routes([*page_routes(inbox, self._language), *self.other_routes])
            application.router.add_get("/live", Sockets(history, chats, inbox, self._language).serve)
            async with self._listening(application) as port:
                self._open = history, chats
                try:
                    self._on_ready(f"http://127.0.0.1:{port}")
                    await asyncio.Event().wait()
                finally:
                    self._open = None

    async def send(self, to: Address, message: Message) -> str:
        _, chats = self._serving()
        return await chats.post(to, wire.from_bot(message))

    async def edit(self, at: Address, message_id: str, message: Message) -> None:
        _, chats = self._serving()
        await chats.edit(at, message_id, wire.from_bot(message))

    async def delete(self, at: Address, message_id: str) -> None:
        _, chats = self._serving()
        await chats.delete(at, message_id)

    async def standing(self, group: Address, person: Person) -> Standing:
        history, _ = self._serving()
        return Standing.ADMIN if person.id == await history.first_visitor() else Standing.MEMBER

    async def renamed(self, account: Account) -> None:
        """Follow a name that was chosen on the web table."""
        if account.platform == self.name and self._open:
            history, chats = self._open
            await history.sign_in(account.user, account.name)
            news = {"type": "you", "id": account.user, "name": account.name}
            chats.tell(wire.private_chat(account.user), news)

    def _serving(self) -> tuple[History, Chats]:
        if self._open is None:
            raise Unavailable("The local table is not being served.")
        return self._open

    @asynccontextmanager
    async def _listening(self, application: web.Application) -> AsyncIterator[int]:
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=CLOSING_SECONDS)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, self._host, self._port).start()
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    why = "another program is using it. Set OKEY_LOCAL_PORT to a free one"
                else:
                    why = f"{error.strerror}. Check OKEY_LOCAL_HOST and OKEY_LOCAL_PORT"
                raise CannotStart(f"The local table cannot use port {self._port}: {why}.") from error
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()
