"""The web table's routes and headers, on its own port or beside the local chat."""

import logging
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Protocol

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from bot.people.translator import LANGUAGES, language_of
from bot.web.assets import Asset, load_assets
from bot.web.callers import Caller
from bot.web.session import Sessions
from bot.web.sockets import Sockets
from bot.web.tabs import Entrance

log = logging.getLogger(__name__)
# Anybody can send a malformed request, and the record of one quotes it.
log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError)))

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; frame-ancestors {}"
)
TELEGRAM_WEB = "https://web.telegram.org https://webk.telegram.org"
DISCORD_WEB = "https://discord.com https://*.discord.com"
HEADERS = {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff", "X-Robots-Tag": "noindex"}
FOR_GOOD = "public, max-age=31536000, immutable"
CLOSING_SECONDS = 0.2

Admit = Callable[[web.Request], Entrance | None]
"""None for a socket that another site's page has opened."""


class LocalChat(Protocol):
    """It shares its port with the page, and its cookie says who a visitor is to both."""

    def issue_cookie(self, request: web.Request, response: web.StreamResponse) -> None: ...

    def visitor_of(self, request: web.Request) -> str | None: ...


class WebServer:
    def __init__(self, sessions: Sessions) -> None:
        self._language = sessions.services.accounts.language
        self._discord_client = sessions.platforms.discord_client
        self._assets = load_assets(self._discord_client)
        base = links.base if (links := sessions.services.web_links) else ""
        self._index = {language: self._assets.index(language, base) for language in LANGUAGES}
        self.sockets = Sockets(sessions)

    def local_routes(self, chat: LocalChat, public_url: str | None) -> list[web.RouteDef]:
        def admit(request: web.Request) -> Entrance | None:
            own = f"http://{request.host}"
            entrance = Entrance(public_url or own, guests_open_tables=True, beside_local_chat=True)
            return entrance if request.headers.get(hdrs.ORIGIN) == own else None

        return self._routes(admit, "'none'", "/table", chat=chat)

    @asynccontextmanager
    async def listening(self, entrance: Entrance, host: str, port: int) -> AsyncIterator[int]:
        """Raises `OSError` if the port cannot be had."""
        origins, framers = {"/".join(entrance.url.split("/")[:3])}, TELEGRAM_WEB
        if self._discord_client:
            origins.add(f"https://{self._discord_client}.discordsays.com")
            framers += f" {DISCORD_WEB}"

        def admit(request: web.Request) -> Entrance | None:
            # A browser always names its origin. Anything else could name any, and still has to sign in.
            return entrance if request.headers.get(hdrs.ORIGIN, next(iter(origins))) in origins else None

        application = web.Application()
        application.add_routes(self._routes(admit, framers, "/table", "/"))
        runner = web.AppRunner(application, access_log=None, logger=log, shutdown_timeout=CLOSING_SECONDS)
        await runner.setup()
        try:
            await web.TCPSite(runner, host, port, backlog=1024).start()
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()

    def _routes(
        self, admit: Admit, framers: str, *pages: str, chat: LocalChat | None = None
    ) -> list[web.RouteDef]:
        headers = HEADERS | {"Content-Security-Policy": POLICY.format(framers)}

        async def index(request: web.Request) -> web.Response:
            preferred = re.split("[,;]", request.headers.get(hdrs.ACCEPT_LANGUAGE, ""))[0]
            page = self._index[language_of(preferred, self._language)]
            response = _response(request, page, headers | {"Cache-Control": "no-store"})
            if chat:
                chat.issue_cookie(request, response)
            return response

        async def asset(request: web.Request) -> web.Response:
            found = self._assets.files.get(request.match_info["name"])
            if found is None or request.match_info["version"] != self._assets.version:
                raise web.HTTPNotFound
            return _response(request, found, headers | {"Cache-Control": FOR_GOOD})

        async def socket(request: web.Request) -> web.StreamResponse:
            if (entrance := admit(request)) is None:
                raise web.HTTPForbidden(text="Only the web table's own page may connect.")
            return await self.sockets.serve(
                request, entrance, Caller.of(request, chat.visitor_of(request) if chat else None)
            )

        return [
            *(web.get(path, index) for path in pages),
            web.get("/table/socket", socket, allow_head=False),
            web.get("/table/{version}/{name:.+}", asset),
        ]


def _response(request: web.Request, asset: Asset, headers: dict[str, str]) -> web.Response:
    headers |= {"Content-Type": asset.kind, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, "") and len(asset.gzipped) < len(asset.plain):
        return web.Response(body=asset.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=asset.plain, headers=headers)
