"""Erasing the tokens that have lapsed, and the guests who have no other."""

from contextlib import suppress

from bot.core.store.database import StoreError
from bot.people.accounts import GUESTS
from bot.web.services import WebServices

HOUR = 60 * 60
HOURS_LAPSED = 72
"""The date may be wrong, so a token must have looked lapsed for this many hours of running, in a row."""
FORGOTTEN_AT_ONCE = 50


def erase_hourly(services: WebServices) -> None:
    """The first time is an hour from now, so that restarts do not count as hours."""

    def erase() -> None:
        services.background.spawn(_erase_the_lapsed(services))
        erase_hourly(services)

    services.background.at(services.now() + HOUR, erase)


async def _erase_the_lapsed(services: WebServices) -> None:
    with suppress(StoreError):
        await services.tokens.count_an_hour(services.background.wall())
        guests = await services.tokens.expire(HOURS_LAPSED, GUESTS, FORGOTTEN_AT_ONCE)
        for account in await services.accounts.fetch(guests):
            if not services.tabs.of(account.id):
                await services.admission.withdraw(account.id)
                await services.accounts.forget(account)
