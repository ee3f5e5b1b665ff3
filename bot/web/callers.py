"""What the request for a socket says about who is calling, before they have signed in."""

from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from aiohttp import hdrs, web

# Most browsers also name those that they descend from, so the order matters.
BROWSERS = {
    "Telegram": "Telegram",
    "discord": "Discord",
    "Edg": "Edge",
    "OPR": "Opera",
    "YaBrowser": "Yandex",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "Chromebook",
    "Linux": "Linux",
}


class Caller(NamedTuple):
    address: str | None = None
    """None for the operator's own machine."""
    device: str = ""
    """Such as "Chrome, Android". It is made of our words only, since it is shown to others."""
    local_user: str | None = None
    """Who they are in the local chat, if the page is served beside it."""

    @classmethod
    def of(cls, request: web.Request, local_user: str | None = None) -> "Caller":
        return cls(_address(request), device_of(request.headers.get(hdrs.USER_AGENT, "")), local_user)


def device_of(user_agent: str) -> str:
    def first(names: dict[str, str]) -> str:
        return next((name for sign, name in names.items() if sign in user_agent), "")

    return ", ".join(filter(None, (first(BROWSERS), first(SYSTEMS))))


def _address(request: web.Request) -> str | None:
    """A peer on a private network is the operator's proxy, and is believed."""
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
