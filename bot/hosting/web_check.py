"""Whether the web table can be reached at its public address, as a player's browser would try."""

import aiohttp

PATIENCE = 8
BRIEF_PATIENCE = 3
"""Seconds, for the running bot's regular look."""


async def page_answers(url: str) -> bool:
    """Over a new connection, as a player who had lost theirs would need."""
    timeout = aiohttp.ClientTimeout(BRIEF_PATIENCE)
    try:
        async with aiohttp.ClientSession(timeout=timeout, trust_env=True) as http:
            return (await http.head(f"{url}/table")).status == 200
    except (aiohttp.ClientError, TimeoutError):
        return False


async def fault_at(url: str) -> str | None:
    """What is wrong and how to mend it, if anything is."""
    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE), trust_env=True) as http:
            async with http.get(f"{url}/table", allow_redirects=False) as page:
                if page.status != 200:
                    return f"it answers {page.status}. Point the proxy at OKEY_WEB_PORT, with no redirect"
            return await _socket_fault(http, url)
    except aiohttp.ClientSSLError:
        return "its certificate is not accepted. See the proxy's log"
    except aiohttp.ClientConnectorDNSError:
        return "its name is not known. Check the spelling and the DNS record"
    except (aiohttp.ClientError, TimeoutError):
        return "nothing answers. Check that the proxy runs and that its port is open"


async def _socket_fault(http: aiohttp.ClientSession, url: str) -> str | None:
    """The table refuses an empty hello in words of its own, which shows that it was the table."""
    origin = "/".join(url.split("/")[:3])
    try:
        async with http.ws_connect(f"{url}/table/socket", origin=origin) as socket:
            await socket.send_str("{}")
            if (await socket.receive_json(timeout=PATIENCE))["type"] == "bye":
                return None
    except aiohttp.WSServerHandshakeError as error:
        if error.status == 403:
            return "its socket is forbidden. If OKEY_WEB_URL has changed, restart the bot"
    except (TypeError, ValueError, KeyError):
        pass
    return "a page loads, but the table's socket does not. Let the proxy pass WebSockets on to OKEY_WEB_PORT"
