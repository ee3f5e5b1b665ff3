"""WebSockets, kept so that none can hold the bot up."""

import asyncio
from contextlib import nullcontext, suppress

from aiohttp import WSMsgType, web

from bot.core.buckets import Bucket
from bot.web.callers import Caller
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
            self.abort()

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
            self.abort()

    @property
    def _behind(self) -> bool:
        transport = self._request.transport
        return transport is not None and transport.get_write_buffer_size() > 0

    def abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()


class Sockets:
    def __init__(self, sessions: Sessions) -> None:
        self._sessions, self._limits = sessions, sessions.limits
        self._open: set[Session] = set()

    async def serve(self, request: web.Request, entrance: Entrance, caller: Caller) -> web.StreamResponse:
        limits, crowd = self._limits, self._sessions.crowd
        # A compressor for each socket would take more memory than everything else together.
        socket = web.WebSocketResponse(
            heartbeat=limits.heartbeat_seconds,
            max_msg_size=limits.message_bytes,
            autoping=False,
            compress=False,
            timeout=1,
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            # A page that is reloaded hangs up at any moment, and that is no error of ours.
            return web.Response()
        connection = Socket(request, socket, limits.send_seconds)
        session = Session(self._sessions, connection, entrance, caller)
        self._open.add(session)
        crowd.arrive(session, caller.address, connection.abort)
        try:
            with suppress(TimeoutError, ConnectionError):
                await self._listen(socket, session)
        finally:
            self._open.remove(session)
            session.end()
        # It takes up a place until it has closed, and the other side can make that slow.
        crowd.arrive(connection, caller.address, connection.abort)
        try:
            await connection.closed()
        finally:
            crowd.leave(connection)
        return socket

    async def close(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(GOODBYES_WITHIN):
                await asyncio.gather(*(session.say_goodbye(Declined.RESTART) for session in self._open))

    async def _listen(self, socket: web.WebSocketResponse, session: Session) -> None:
        control_frames, loop = Bucket(self._limits.control_frames), asyncio.get_running_loop()

        async def next_text() -> str | bytes | None:
            while (message := await socket.receive()).type in (WSMsgType.PING, WSMsgType.PONG):
                if control_frames.holds_at() > loop.time():
                    return None
                control_frames.spend(loop.time())
                if message.type is WSMsgType.PING:
                    await socket.pong(message.data)
            return message.data if message.type in (WSMsgType.TEXT, WSMsgType.BINARY) else None

        text = await asyncio.wait_for(next_text(), self._limits.hello_seconds)
        while text is not None:
            await session.receive(text)
            text = None if session.ended else await next_text()
