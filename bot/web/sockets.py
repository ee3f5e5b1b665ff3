"""WebSockets: how many there may be, and that none can hold the bot up."""

import asyncio
from collections import Counter
from contextlib import nullcontext, suppress
from ipaddress import IPv6Address, ip_address, ip_network

from aiohttp import WSMsgType, hdrs, web

from bot.web.refusals import Declined
from bot.web.session import Session, Sessions
from bot.web.tabs import Entrance

GOODBYES_WITHIN = 0.5


class Socket:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse, patience: float) -> None:
        self._request, self._socket, self._patience = request, socket, patience
        self._closing: asyncio.Task[None] | None = None

    async def send(self, text: bytes) -> None:
        try:
            # Only a reader who is behind can keep us waiting, and a timer costs as much as the sending.
            async with asyncio.timeout(self._patience) if self._behind else nullcontext():
                await self._socket.send_frame(text, WSMsgType.TEXT)
        except (TimeoutError, ConnectionError):
            self._abort()

    def close(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._close())

    async def closed(self) -> None:
        self.close()
        assert self._closing
        await self._closing

    async def _close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                await self._socket.close()
        # Closing gently would wait for ever on a reader who takes nothing.
        if self._behind:
            self._abort()

    @property
    def _behind(self) -> bool:
        transport = self._request.transport
        return transport is not None and transport.get_write_buffer_size() > 0

    def _abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()


class Sockets:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions, self._limits = sessions, sessions.limits
        self._open: set[Session] = set()
        self._from = Counter[str | None]()

    async def serve(self, request: web.Request, entrance: Entrance) -> web.StreamResponse:
        limits, address = self._limits, client_address(request)
        if self._from.total() >= limits.sockets or (
            address and self._from[address] >= limits.sockets_an_address
        ):
            raise web.HTTPServiceUnavailable(text="Too many connections.")
        self._from[address] += 1
        try:
            # A compressor for each socket would take more memory than everything else together.
            socket = web.WebSocketResponse(
                heartbeat=limits.heartbeat_seconds,
                max_msg_size=limits.message_bytes,
                compress=False,
                timeout=1,
            )
            await socket.prepare(request)
            connection = Socket(request, socket, limits.send_seconds)
            session = Session(self._sessions, connection, entrance, address)
            self._open.add(session)
            try:
                await self._listen(socket, session)
            finally:
                self._open.remove(session)
                session.end()
            await connection.closed()
        finally:
            self._from[address] -= 1
            if not self._from[address]:
                del self._from[address]
        return socket

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(GOODBYES_WITHIN):
                await asyncio.gather(*(session.say_goodbye(Declined.RESTART) for session in self._open))

    async def _listen(self, socket: web.WebSocketResponse, session: Session) -> None:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                message = await socket.receive()
        except TimeoutError:
            return
        while message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            await session.receive(message.data)
            message = await socket.receive()


def client_address(request: web.Request) -> str | None:
    """None for this machine. A peer on a private network is the operator's proxy, and is believed."""
    try:
        address = ip_address(request.remote or "")
        if address.is_private and (forwarded := request.headers.getall(hdrs.X_FORWARDED_FOR, None)):
            address = ip_address(forwarded[-1].rpartition(",")[2].strip())
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return None
    # One household has a whole /64.
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)
