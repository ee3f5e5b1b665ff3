"""python-telegram-bot's HTTP layer on aiohttp, whose cost per call stays flat with many in flight."""

import json
import re
from typing import Any
from urllib.parse import quote

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData

from bot.adapters.proxy import proxy_for

TOKEN = re.compile(r"\d+:[\w-]+", re.ASCII)
RAW = "raw"
"""Where in its `api_kwargs` an update keeps its JSON, unparsed. The library would fail a batch for one."""
ECHOES = ("reply_markup", "photo", "caption_entities")
"""Telegram repeats these in every reply and tap. Nothing reads them, and as objects they are costly."""


class NotSent(NetworkError):
    """The request never reached the Bot API."""


def make_bot(token: str, api_url: str, timeout: float) -> Bot:
    # The library logs its token and quotes it in errors, so only the transport is told the real one.
    transport = Transport(api_url, token, timeout)
    return Bot("withheld", base_url=api_url, request=transport, get_updates_request=transport)


class Transport(BaseRequest):
    def __init__(self, api_url: str, token: str, timeout: float) -> None:
        self._token = quote(token, safe=":")
        self._root = f"{api_url.rstrip('/')}/bot{self._token}"
        self._timeout = timeout
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._timeout

    async def initialize(self) -> None:
        if self._session is None:
            # The outbox bounds the calls in flight; a full pool would hold up the answers to taps.
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                proxy=proxy_for(self._root),
            )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session is not None:
            await session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        try:
            reply: dict[str, Any] = json.loads(payload.decode(errors="replace"), object_hook=_for_the_library)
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
        except aiohttp.ClientHttpProxyError as error:
            raise NotSent(f"HTTP {error.status} from the proxy") from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(f"No reply ({type(error).__name__})") from None
        if response.status >= 300 or response.content_type != "application/json":
            self._check_source(response.status, body)
        return response.status, body

    def _check_source(self, status: int, body: bytes) -> None:
        """Raises unless this is the Bot API's own refusal. The library blames any 401 or 404 on the token."""
        try:
            description = str(json.loads(body)["description"])
        except (ValueError, KeyError, TypeError):
            # A proxy's error page may quote the URL too.
            kind = NotSent if 300 <= status < 500 else NetworkError
            raise kind(f"HTTP {status} from something other than the Bot API") from None
        # Telegram itself answers 404 only to what does not even look like a token.
        if status == 404 and TOKEN.fullmatch(self._token):
            said = " ".join(description.replace(self._token, "<token>").split())[:100]
            raise NotSent(f"HTTP 404, “{said}”. Check OKEY_TELEGRAM_API_URL and any proxy")


def _for_the_library(fields: dict[str, Any]) -> dict[str, Any]:
    if "update_id" in fields:
        return {"update_id": fields["update_id"], RAW: fields}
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
