"""python-telegram-bot's HTTP layer on aiohttp, whose cost per call stays flat with many in flight."""

import json
from typing import Any
from urllib.parse import quote

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData

ECHOES = ("reply_markup", "photo", "caption_entities")
"""Telegram repeats these in every reply and tap. Nothing reads them, and as objects they are costly."""


class NotSent(NetworkError):
    """The request never reached the Bot API."""


def make_bot(token: str, api_url: str, timeout: float) -> Bot:
    # The library logs its token and quotes it in errors, so only the transport is told the real one.
    transport = Transport(f"{api_url.rstrip('/')}/bot{quote(token, safe=':')}", timeout)
    return Bot("withheld", base_url=api_url, request=transport, get_updates_request=transport)


class Transport(BaseRequest):
    def __init__(self, root: str, timeout: float) -> None:
        self._root = root
        self._timeout = timeout
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._timeout

    async def initialize(self) -> None:
        if self._session is None:
            # The outbox bounds the calls in flight; a full pool would hold up the answers to taps.
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            reply: dict[str, Any] = json.loads(payload, object_hook=_without_echoes)
        except ValueError:
            raise TelegramError("Invalid server response") from None
        return reply

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NotSent("Not connected")
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._timeout
        try:
            async with self._session.post(
                f"{self._root}/{url.rpartition('/')[2]}",
                data=await _form(request_data) if request_data else None,
                timeout=aiohttp.ClientTimeout(total=seconds, connect=self._timeout / 2),
                allow_redirects=False,
            ) as response:
                body = await response.read()
        # aiohttp's messages quote the URL, and the URL holds the token: only an error's kind is passed on.
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL) as error:
            raise NotSent(f"No connection ({type(error).__name__})") from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(f"No reply ({type(error).__name__})") from None
        if response.content_type != "application/json":
            # A proxy's error page may quote the URL too, and its 404 says nothing about the token.
            kind = NotSent if 300 <= response.status < 500 else NetworkError
            raise kind(f"HTTP {response.status} from something other than the Bot API")
        return response.status, body


def _without_echoes(fields: dict[str, Any]) -> dict[str, Any]:
    if "message_id" in fields:
        for name in ECHOES:
            fields.pop(name, None)
    return fields


async def _form(request: RequestData) -> aiohttp.BytesPayload:
    """In one piece, since aiohttp would write a multipart form to the socket in a dozen."""
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    body = form()
    return aiohttp.BytesPayload(await body.as_bytes(), content_type=body.content_type)
