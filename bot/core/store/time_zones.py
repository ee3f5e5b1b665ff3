"""Each club's time zone, and so the month that it is in."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import tzinfo
from typing import Any

from bot.core.store.database import Database
from bot.core.time_zones import DEFAULT_ZONE, month_of, zone_named

Run = Callable[[str, Sequence[object]], Awaitable[Iterable[Any]]]

CLUB_VENUES = (
    "(SELECT CAST(id AS TEXT) FROM venues WHERE place = 'group' AND platform != 'web'"
    " AND (platform, chat) = (SELECT platform, chat FROM venues WHERE id = ?1))"
)
"""Every topic of the chat that holds venue ?1. A private chat and a person's web page are no club."""


class TimeZones:
    def __init__(self, database: Database, default: str = DEFAULT_ZONE) -> None:
        self._database, self.default = database, default

    async def of(self, venue: str) -> tzinfo:
        """Its `str` is its name."""
        return await _zone(self._database.run, venue, self.default)

    async def set(self, venue: str, zone: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(f"DELETE FROM time_zones WHERE venue IN {CLUB_VENUES}", (venue,))
            await connection.execute("INSERT OR REPLACE INTO time_zones VALUES (?, ?)", (venue, zone))


async def season_month(run: Run, venue: str, moment: float, default_zone: str) -> str:
    """The club's month at that moment, but never one whose season is over.

    Otherwise a move to a zone further west, or a clock set back, would change a past season.
    """
    ((first_open,),) = await run(
        "SELECT strftime('%Y-%m', max(month) || '-01', '+1 month') FROM seasons"
        f" WHERE venue IN {CLUB_VENUES} AND over",
        (venue,),
    )
    return max(month_of(moment, await _zone(run, venue, default_zone)), str(first_open or ""))


async def _zone(run: Run, venue: str, default: str) -> tzinfo:
    rows = await run(f"SELECT zone FROM time_zones WHERE venue IN {CLUB_VENUES}", (venue,))
    return zone_named(next((zone for (zone,) in rows), default))
