"""The way from a browser to the bot's real web server, in memory: a proxy, and WebSockets through it."""

import asyncio
from collections import deque
from math import inf

from aiohttp import WSMsgType

UPGRADE = (
    "GET /table/socket HTTP/1.1\r\nHost: okey.example\r\nOrigin: https://okey.example\r\n"
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: {}\r\n\r\n"
)
FINAL = MASKED = 0x80
LONG_LENGTHS = {126: 2, 127: 8}
PROBE_PATIENCE = 3


class Proxy:
    """It is up, or has exited and closed every socket, or is frozen and passes nothing on."""

    def __init__(self):
        self.loop = asyncio.get_running_loop()
        self.sockets, self.state, self.down_at, self.up_at = {}, "up", -inf, -inf

    @property
    def up(self):
        return self.state == "up"

    def connect(self, page, address):
        """A socket for the page, or None if nothing answers."""
        return Socket(self, page, address) if self.up and self.loop.server else None

    async def answers(self):
        """The bot's look at its own address."""
        await asyncio.sleep(PROBE_PATIENCE if self.state == "frozen" else 0.05)
        return self.up

    def fail(self, state):
        self.state, self.down_at, self.up_at = state, self.loop.time(), inf
        if state == "exited":
            self._cut_all()

    def recover(self):
        self.state, self.up_at = "up", self.loop.time()
        for socket in list(self.sockets):
            socket.pass_on()

    def lose_server(self):
        self.loop.server = None
        self._cut_all()

    def _cut_all(self):
        for socket in list(self.sockets):
            socket.abort()


class Socket(asyncio.Transport):
    """To the server it is a transport. To a page it is a WebSocket, which calls `hear` and `hung_up`."""

    def __init__(self, proxy, page, address):
        super().__init__({"peername": ("127.0.0.1", 1)})
        self._proxy, self._page, self._server = proxy, page, proxy.loop.server.accept()
        self._to_server, self._to_page = deque(), b""
        self._upgraded = self._closed = False
        self.has_signal = True
        proxy.sockets[self] = None
        self._server.connection_made(self)
        self._queue(UPGRADE.format(address).encode())

    def send(self, payload, kind=WSMsgType.TEXT):
        size = len(payload)
        length = bytes([MASKED | size]) if size < 126 else bytes([MASKED | 126]) + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self._queue(bytes([FINAL | kind]) + length + bytes(4) + payload)

    def leave(self):
        """As when a tab is closed. Without a signal, the server learns of it only from its heartbeat."""
        self._page = None
        if self._passing:
            self.abort()

    def pass_on(self):
        while self._passing and self._to_page and self._read():
            pass
        while self._passing and self._to_server and (self._upgraded or self._to_server[0][:3] == b"GET"):
            self._server.data_received(self._to_server.popleft())

    # What the server calls.

    def write(self, data):
        self._to_page += data
        while self._passing and self._to_page and self._read():
            pass

    def writelines(self, parts):
        self.write(b"".join(parts))

    def abort(self):
        if not self._closed:
            self._closed = True
            del self._proxy.sockets[self]
            self._proxy.loop.call_soon(self._server.connection_lost, None)
            if self._page:
                self._page.hung_up()

    close = abort

    def is_closing(self):
        return self._closed

    def get_write_buffer_size(self):
        return 0

    @property
    def _passing(self):
        return self._proxy.up and self.has_signal and not self._closed

    def _queue(self, data):
        self._to_server.append(data)
        self._proxy.loop.call_soon(self.pass_on)

    def _read(self):
        """Takes the next whole answer or frame, and says whether there was one."""
        data = self._to_page
        if not self._upgraded:
            head, _, self._to_page = data.partition(b"\r\n\r\n")
            self._upgraded = head.startswith(b"HTTP/1.1 101")
            self._proxy.loop.call_soon(self.pass_on if self._upgraded else self.abort)
            return self._upgraded
        start = 2 + LONG_LENGTHS.get(data[1], 0)
        end = start + (int.from_bytes(data[2:start]) or data[1])
        if len(data) < end:
            return False
        kind, payload, self._to_page = data[0] & ~FINAL, data[start:end], data[end:]
        if self._page is None:
            self.abort()
        elif kind == WSMsgType.TEXT:
            self._page.hear(payload.decode())
        else:
            self.send(payload, WSMsgType.PONG if kind == WSMsgType.PING else kind)
        return True
