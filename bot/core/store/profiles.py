"""What a person has played, everywhere or in one club."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.rules.game import GameName
from bot.core.store.accounts import NAME
from bot.core.store.archive import Rivalry
from bot.core.store.database import Database
from bot.core.store.time_zones import CLUB_VENUES

IN_SCOPE = f"(?1 IS NULL OR venue IN {CLUB_VENUES})"
OWN_SEATS = "match_seats AS own CROSS JOIN matches ON matches.id = own.match_id"
THEIRS = f"own.player = ?2 AND game = ?3 AND own.place AND {IN_SCOPE}"
CHART_POINTS = 100


class Scope(NamedTuple):
    club: str | None
    """Any one of its venues. None is everything that they have played."""
    player: int
    game: GameName


class Title(NamedTuple):
    month: str
    club: str
    """The group's name, which may be empty."""


class Rating(NamedTuple):
    at: float
    rating: int


@dataclass(frozen=True, slots=True)
class Rival:
    player: int
    name: str
    record: Rivalry


class Profiles:
    def __init__(self, database: Database) -> None:
        self._read = database.reader.run

    async def games(self, club: str | None, player: int) -> list[GameName]:
        """Those that they have played, the latest first."""
        rows = await self._read(
            f"SELECT game FROM {OWN_SEATS} WHERE own.player = ?2 AND {IN_SCOPE} AND (?1 IS NULL OR place)"
            " GROUP BY game ORDER BY max(own.ended_at) DESC",
            (club, player),
        )
        return [GameName(game) for (game,) in rows]

    async def places(self, scope: Scope) -> list[int]:
        """The oldest first. A partner who left is last of two sides, though stored as third."""
        sides = "SELECT count(DISTINCT side) FROM match_seats WHERE match_id = own.match_id"
        find = f"SELECT iif(place = 3, min(3, ({sides})), place) FROM {OWN_SEATS} WHERE {THEIRS}"
        return [place for (place,) in await self._read(f"{find} ORDER BY own.ended_at", scope)]

    async def feats(self, scope: Scope) -> Counter[str]:
        """How many hands they have played, won, opened and so on."""
        find = f"SELECT feat, sum(times) FROM feats WHERE (player, game) = (?2, ?3) AND {IN_SCOPE} GROUP BY 1"
        return Counter(dict(await self._read(find, scope)))

    async def titles(self, scope: Scope) -> list[Title]:
        rows = await self._read(
            "SELECT month, coalesce(title, '') FROM titles LEFT JOIN venues ON venues.id = venue"
            f" WHERE (player, game) = (?2, ?3) AND {IN_SCOPE} ORDER BY month DESC",
            scope,
        )
        return [Title(*row) for row in rows]

    async def ratings(self, player: int, game: GameName) -> list[Rating]:
        """After each rated match, the oldest first. A long history is thinned evenly, and keeps both ends."""
        rows = await self._read(
            f"SELECT own.ended_at, rating FROM {OWN_SEATS} WHERE (own.player, game) = (?, ?)"
            " AND rating IS NOT NULL ORDER BY own.ended_at",
            (player, game),
        )
        if len(rows) > CHART_POINTS:
            rows = [rows[at * (len(rows) - 1) // (CHART_POINTS - 1)] for at in range(CHART_POINTS)]
        return [Rating(*row) for row in rows]

    async def rivals(self, scope: Scope, limit: int, *, skip: int = 0) -> list[Rival]:
        """Their record with each person, the most often met first."""
        against = "sum(own.side != other.side AND own.place {} other.place)".format
        rows = await self._read(
            f"SELECT id, {NAME}, ahead, behind, level, together, won FROM (SELECT other.player AS id,"
            f" {against('<')} AS ahead, {against('>')} AS behind, {against('=')} AS level,"
            " sum(own.side = other.side) AS together, sum(own.side = other.side AND own.place = 1) AS won,"
            f" count(*) AS met FROM {OWN_SEATS}"
            " CROSS JOIN match_seats AS other ON other.match_id = own.match_id"
            f" WHERE {THEIRS} AND +other.player != ?2 AND other.place"
            " GROUP BY other.player ORDER BY met DESC, 1 LIMIT ?4 OFFSET ?5"
            ") JOIN accounts USING (id) ORDER BY met DESC, id",
            (*scope, limit, skip),
        )
        return [Rival(player, name, Rivalry(*record)) for player, name, *record in rows]
