"""The usual proxy variables: HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY, in either case."""

import logging
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

log = logging.getLogger(__name__)


def proxy_for(url: str) -> str | None:
    """Asked once a connection. discord.py has no `trust_env`, and aiohttp's costs a thread's work a call."""
    target, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(target.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(target.netloc):
        return None
    if "://" not in proxy:
        return f"http://{proxy}"
    if proxy.lower().startswith(("http://", "https://")):
        return proxy
    # The proxy's address may hold a password.
    log.warning("Only HTTP proxies are supported, so %s is reached without one.", target.hostname)
    return None
