"""Seasons, worked out from the place points that are stored with each match."""

from dataclasses import dataclass
from typing import NamedTuple

from cachetools import LRUCache

from bot.core.rules.game import GameName
from bot.core.store.database import Database
from bot.core.store.time_zones import CLUB_VENUES, season_month

FEWEST_MATCHES = 10
"""Points are divided by at least this many matches, so that one lucky win tops no season."""
LINES_KEPT = 20_000
SEASON = f"venue IN {CLUB_VENUES} AND (game, month) = (?2, ?3)"


class Season(NamedTuple):
    venue: str
    """Any one of its club's."""
    game: GameName
    month: str


@dataclass(frozen=True, slots=True)
class Entrant:
    place: int
    player: int
    """Negative for somebody who has since erased their data."""
    matches: int
    points: float
    score: float

    @property
    def leads(self) -> bool:
        return self.place == 1 and self.points > 0


class Seasons:
    def __init__(self, database: Database, default_zone: str) -> None:
        self._database, self._read, self._default_zone = database, database.reader.run, default_zone
        self._worked_out = LRUCache[object, list[Entrant]](LINES_KEPT, lambda lines: len(lines) + 1)

    async def month_at(self, venue: str, moment: float) -> str:
        return await season_month(self._read, venue, moment, self._default_zone)

    async def months(self, venue: str, game: GameName) -> list[str]:
        """Those in which a match has counted, the oldest first."""
        find = f"SELECT DISTINCT month FROM seasons WHERE venue IN {CLUB_VENUES} AND game = ?2 ORDER BY month"
        return [month for (month,) in await self._read(find, (venue, game))]

    async def standings(self, season: Season) -> list[Entrant]:
        """Everybody, the best first. It is worked out again only once the season has changed."""
        state = season[1:], *await self._read(f"SELECT venue, changes FROM seasons WHERE {SEASON}", season)
        if (lines := self._worked_out.get(state)) is None:
            rows = await self._read(
                "SELECT rank() OVER (ORDER BY score DESC, matches DESC) AS place, * FROM (SELECT entrant,"
                " count(*) AS matches, total(points),"
                f" total(points) / max(count(*), {FEWEST_MATCHES}) AS score"
                f" FROM place_points WHERE {SEASON} GROUP BY entrant) ORDER BY place, entrant",
                season,
            )
            lines = [Entrant(*row) for row in rows]
            if len(lines) < LINES_KEPT:
                self._worked_out[state] = lines
        return lines

    async def uncrowned(self, before: str) -> list[Season]:
        """The seasons of earlier months whose end has not been dealt with, the oldest first."""
        find = "SELECT venue, game, month FROM seasons WHERE NOT crowned AND month < ? ORDER BY month"
        return [
            Season(venue, GameName(game), month) for venue, game, month in await self._read(find, (before,))
        ]

    async def end(self, season: Season) -> str | None:
        """Close it for good and give its titles. Doing so twice does no harm.

        Gives the venue where its champion is to be announced, which is the club's busiest that month.
        """
        run = self._database.run
        await run(f"UPDATE seasons SET over = 1 WHERE {SEASON}", season)
        champions = [entrant.player for entrant in await self.standings(season) if entrant.leads]
        for player in champions:
            await run(
                "INSERT OR IGNORE INTO titles SELECT accounts.id, min(venue), ?2, ?3 FROM accounts, seasons"
                f" WHERE accounts.id = ?4 AND {SEASON} GROUP BY accounts.id",
                (*season, player),
            )
        rows = await run(
            f"SELECT venue FROM place_points WHERE {SEASON}"
            f" AND EXISTS (SELECT 1 FROM seasons WHERE {SEASON} AND announce AND NOT crowned)"
            " GROUP BY venue ORDER BY count(*) DESC, venue LIMIT 1",
            season,
        )
        return rows[0][0] if rows and champions else None

    async def mark_crowned(self, season: Season) -> None:
        await self._database.run(f"UPDATE seasons SET crowned = 1 WHERE {SEASON}", season)
