"""Ending each season once its month is over, and announcing its champion."""

import logging
from datetime import timedelta, timezone

from bot.core.rules.game import GameName
from bot.core.store.database import StoreError
from bot.core.store.seasons import Season
from bot.core.time_zones import month_of
from bot.play.actions.seasons import names_of
from bot.play.pages import seasons as pages
from bot.play.pages.blocks import Describe
from bot.play.posts import post
from bot.play.services import Services

log = logging.getLogger(__name__)

QUARTER_HOUR = 900
"""Every time zone's midnight falls on one."""
EARLIEST_ZONE = timezone(timedelta(hours=14))


def keep_crowning(services: Services) -> None:
    """Now, since the bot may have been down at midnight, and then at each quarter of an hour."""
    background = services.background

    async def crown_and_wait() -> None:
        try:
            await crown(services)
        except StoreError as error:
            log.warning("A season could not be ended yet: %s", error)
        finally:
            wait = QUARTER_HOUR - background.wall() % QUARTER_HOUR
            background.at(background.now() + max(1, wait), lambda: keep_crowning(services))

    background.spawn(crown_and_wait())


async def crown(services: Services) -> None:
    """Each step can be repeated, and a post is sent only once, so a crash at any point is safe."""
    seasons, now = services.seasons, services.background.wall()
    for season in await seasons.uncrowned(before=month_of(now, EARLIEST_ZONE)):
        if season.month < await seasons.month_at(season.venue, now):
            where = await seasons.end(season)
            if where and (venue := await services.venues.get(where)) and not venue.quiet:
                await services.posts.once(venue, f"champion:{where}:{season.game}:{season.month}")
            await seasons.mark_crowned(season)


@post("champion")
async def announcement(services: Services, id: str) -> Describe:
    venue, game, month = id.split(":")
    season = Season(venue, GameName(game), month)
    standings = await services.seasons.standings(season)
    names = await names_of(services, standings[: pages.ON_A_PAGE])
    return lambda words: pages.champion(words, season, standings, names)
