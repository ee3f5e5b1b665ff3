"""Keeps each platform connected, whatever happens to the others."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from bot.chat.platform import CannotStart, Failure, Inbox, Platform

log = logging.getLogger(__name__)

FIRST_WAIT = 1
LONGEST_WAIT = 120
"""Discord resets the token of a bot that logs in 1,000 times in a day; this stays under that."""


@asynccontextmanager
async def serving(
    platforms: Sequence[Platform], inbox: Inbox, *, wait_if_refused: bool = False
) -> AsyncIterator[asyncio.Future[Any]]:
    """Gives a future that is done when every platform has proved unable to start, unless told to wait."""
    tasks = [asyncio.create_task(_keep_serving(platform, inbox, wait_if_refused)) for platform in platforms]
    everyone = asyncio.gather(*tasks, return_exceptions=True)
    try:
        yield everyone
    finally:
        for task in tasks:
            task.cancel()
        await everyone


async def _keep_serving(platform: Platform, inbox: Inbox, wait_if_refused: bool) -> None:
    now, wait = asyncio.get_running_loop().time, FIRST_WAIT
    while True:
        began = now()
        announcement = asyncio.create_task(_announce(platform))
        try:
            await platform.serve(inbox)
        except CannotStart as error:
            log.error("%s", error)
            break
        except Exception as error:
            if now() - began > LONGEST_WAIT:
                wait = FIRST_WAIT
            unforeseen = not isinstance(error, Failure)
            title = platform.name.capitalize()
            log.warning("%s (trying %s again in %g s)", error, title, wait, exc_info=unforeseen)
        finally:
            announcement.cancel()
        if (task := asyncio.current_task()) and task.cancelling():
            return  # An error while hanging up has taken the cancellation's place.
        await asyncio.sleep(wait)
        wait = min(2 * wait, LONGEST_WAIT)
    if wait_if_refused:
        log.info("%s is not tried again until the bot is restarted.", platform.name.capitalize())
        await asyncio.Future()


async def _announce(platform: Platform) -> None:
    while not platform.healthy:  # noqa: ASYNC110 (health is a property, with no event behind it)
        await asyncio.sleep(0.1)
    if link := platform.links.add_to_group:
        log.info("Serving %s. Add the bot to a group: %s", platform.name.capitalize(), link)
