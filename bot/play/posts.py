"""What each kind of post shows. A post is a chat message that outlives tables and restarts."""

from collections.abc import Awaitable, Callable

from bot.play.pages.blocks import Describe
from bot.play.services import Services

Source = Callable[[Services, str], Awaitable[Describe | None]]
"""Given what follows the colon of a post's key, it works the page out afresh. None takes the post down."""

SOURCES: dict[str, Source] = {}


def post(kind: str) -> Callable[[Source], Source]:
    """Register the source of every post whose key is `kind:…`. Stored keys hold the kind."""

    def register(source: Source) -> Source:
        SOURCES[kind] = source
        return source

    return register
