"""An HTTP proxy on loopback, in front of one server there."""

import asyncio
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def proxy_to(port):
    """Gives the proxy's address, and the head of the first request on each connection to it."""
    heads, relays = [], []

    async def copy(reader, writer):
        try:
            while chunk := await reader.read(2**16):
                writer.write(chunk)
        finally:
            writer.close()

    async def relay(reader, writer):
        relays.append(asyncio.current_task())
        with suppress(asyncio.CancelledError, ConnectionError):
            head = await reader.readuntil(b"\r\n\r\n")
            heads.append(head.decode())
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", port)
            server_writer.write(head)
            await asyncio.gather(copy(reader, server_writer), copy(server_reader, writer))

    async with await asyncio.start_server(relay, "127.0.0.1") as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", heads
        for task in relays:
            task.cancel()
        await asyncio.gather(*relays)
