"""Keeps other sites out, and tells one browser profile from another."""

import hashlib
import re
import secrets

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

# Any port, since a container may be published at another than the one it listens on.
LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:[0-9]{1,5})?", re.IGNORECASE)

COOKIE = "okey_player"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
SECRET = re.compile(r"[0-9a-f]{64}")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cache-Control": "no-store",
}


def guarded_application() -> web.Application:
    application = web.Application(middlewares=[_loopback_only])
    application.on_response_prepare.append(_add_headers)
    return application


@web.middleware
async def _loopback_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """A site that points its own name at 127.0.0.1 would otherwise count as our origin."""
    if not LOOPBACK.fullmatch(request.headers.get(hdrs.HOST, "")):
        raise web.HTTPForbidden(text="The local table answers only at 127.0.0.1 or localhost.")
    return await handler(request)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)


def issue_cookie(request: web.Request, response: web.StreamResponse) -> None:
    # Lax, because a link from another site would arrive without a Strict cookie, and we would replace it.
    secret = _secret(request) or secrets.token_hex(32)
    response.set_cookie(COOKIE, secret, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")


def admit(request: web.Request) -> str:
    """The id of the person behind a request from our own page. Any other request is refused."""
    if request.headers.get(hdrs.ORIGIN) != f"http://{request.host}":
        raise web.HTTPForbidden(text="Only the local table's own page may connect.")
    visitor = visitor_of(request)
    if visitor is None:
        raise web.HTTPForbidden(text="The local table needs its cookie to tell players apart.")
    return visitor


def visitor_of(request: web.Request) -> str | None:
    secret = _secret(request)
    return secret and hashlib.sha256(secret.encode()).hexdigest()[:20]


def _secret(request: web.Request) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None
