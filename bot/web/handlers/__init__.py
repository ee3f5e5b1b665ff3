"""What each request does. A handler's parameters are its request's fields, and are checked as annotated."""

from collections.abc import Awaitable, Callable

from pydantic import validate_call

from bot.web.handlers import playing, presence, seating
from bot.web.wire import Json

Handler = Callable[..., Awaitable[Json | None]]
"""Given a reader, it gives what it has to add to the ack."""

PASSIVE: dict[str, Handler] = {
    "ping": presence.ping,
    "visible": presence.set_visible,
    "shape": playing.reshape,
}
"""Sent with nobody touching the page, so they are no sign of life."""
DELIBERATE: dict[str, Handler] = {
    "move": playing.move,
    "hint": playing.hint,
    "go": seating.go,
}
HANDLERS: dict[str, Handler] = {
    name: validate_call(config={"arbitrary_types_allowed": True})(handler)
    for name, handler in (PASSIVE | DELIBERATE).items()
}
COSTS = {"move": 2, "hint": 4}
"""In requests, for those that take more work than one."""
