"""Sets up the web table. Its server is slow to import, so that waits until it is needed."""

import logging
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from bot.chat.platform import CannotStart, Platform
from bot.settings import Settings
from bot.web.limits import Limits
from bot.web.services import WebServices
from bot.web.tabs import Entrance

if TYPE_CHECKING:
    from bot.web.session import Sessions

SOCKETS_A_TABLE = 8
"""With the usual limit on tables, this keeps within the 1,024 files that most systems allow."""

log = logging.getLogger(__name__)


def web_sessions(settings: Settings, services: WebServices, limits: Limits | None = None) -> "Sessions":
    from bot.web.launches import Platforms
    from bot.web.session import Sessions

    platforms = Platforms(settings.telegram_token.get_secret_value() if settings.telegram_token else None)
    if settings.discord_token and settings.discord_client_secret:
        from bot.adapters.discord.activity import Activity

        activity = Activity(
            settings.discord_token.get_secret_value(), settings.discord_client_secret.get_secret_value()
        )
        platforms = platforms._replace(discord_client=activity.client_id, check_activity=activity.check)
    return Sessions(
        services, platforms, limits or Limits(sockets=100 + SOCKETS_A_TABLE * settings.max_tables)
    )


@asynccontextmanager
async def serving_web(
    settings: Settings, sessions: "Sessions", platforms: Sequence[Platform]
) -> AsyncIterator[None]:
    """On its own port if it has an address, and beside the local chat if there is one."""
    from bot.adapters.local import Local
    from bot.web.server import WebServer

    server = WebServer(sessions)
    for platform in platforms:
        if isinstance(platform, Local):
            platform.other_routes = server.local_routes(platform, settings.web_url)
            sessions.services.accounts.on_renamed.append(platform.renamed)
    async with AsyncExitStack() as stack:
        if url := settings.web_url:
            entrance = Entrance(url, settings.web_guests_open_tables)
            try:
                await stack.enter_async_context(
                    server.listening(entrance, settings.web_host, settings.web_port)
                )
            except OSError as error:
                raise CannotStart(
                    f"The web table cannot use port {settings.web_port}: {os.strerror(error.errno or 0)}. "
                    "Check OKEY_WEB_HOST and OKEY_WEB_PORT."
                ) from error
            log.info("Serving the web table on port %d, for %s", settings.web_port, url)
        stack.push_async_callback(server.sockets.close)
        yield
