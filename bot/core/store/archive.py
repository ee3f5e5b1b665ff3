"""Reading the past: careers, leaderboards, and matches that have ended."""

from dataclasses import dataclass

from bot.core.rules.game import GameName
from bot.core.store.accounts import NAME
from bot.core.store.database import Database
from bot.core.store.ratings import SCALE, Skill
from bot.core.store.results import Belonging, Departure, MatchResult, SeatResult, Worth
from bot.core.store.time_zones import CLUB_VENUES

ESTABLISHED = 5
"""Rated matches needed for a place on the all-time leaderboard."""
LATELY_DAYS = 30


@dataclass(frozen=True, slots=True)
class Career:
    matches: int
    wins: int
    rating: int | None


@dataclass(frozen=True, slots=True)
class Leader:
    name: str
    matches: int
    wins: int
    rating: int | None
    place: int | None
    """None for someone with few rated matches, or none lately."""


@dataclass(frozen=True, slots=True)
class Rivalry:
    """One person's record with another, over the matches that gave both a place."""

    ahead: int
    behind: int
    level: int
    together: int
    """Matches as partners, which the figures above leave out."""
    won_together: int

    @property
    def against(self) -> int:
        return self.ahead + self.behind + self.level


@dataclass(frozen=True, slots=True)
class PastMatch:
    result: MatchResult
    names: tuple[str | None, ...]
    """By seat; None for a computer or a forgotten person."""
    points: tuple[float | None, ...]
    """What each seat's person got for their season, if it counted there."""

    def seat_of(self, player: int) -> int | None:
        return next((at for at, seat in enumerate(self.result.seats) if seat.player == player), None)


class Archive:
    def __init__(self, database: Database) -> None:
        self._run = database.reader.run

    async def careers(self, player: int) -> dict[GameName, Career]:
        """For each game in which they have had a place."""
        rows = await self._run(
            "SELECT game, matches, wins, mu, sigma FROM careers WHERE player = ?", (player,)
        )
        return {
            GameName(game): Career(matches, wins, _rating(*skill)) for game, matches, wins, *skill in rows
        }

    async def leaders(self, club: str, game: GameName, now: float) -> list[Leader]:
        """The best ten of all time, by rating. Equals share a place."""
        merit = "established DESC, rating DESC NULLS LAST, won DESC, played"
        rows = await self._run(
            f"SELECT {NAME}, played, won, mu, sigma, established, rank() OVER (ORDER BY {merit}) AS place"
            f" FROM (SELECT *, round({SCALE} * (mu - 3 * sigma)) AS rating,"
            f" rated >= {ESTABLISHED} AND last_rated_at > ?3 AS established"
            " FROM (SELECT player, sum(matches) AS played, sum(wins) AS won FROM standings"
            f" WHERE venue IN {CLUB_VENUES} AND game = ?2 GROUP BY player)"
            f" JOIN careers USING (player) WHERE game = ?2 ORDER BY {merit}, player LIMIT 10"
            ") JOIN accounts ON accounts.id = player ORDER BY place, player",
            (club, game, now - LATELY_DAYS * 86400),
        )
        return [
            Leader(name, played, won, _rating(mu, sigma), place if established else None)
            for name, played, won, mu, sigma, established, place in rows
        ]

    async def last_matches(self, player: int, limit: int, *, skip: int = 0) -> list[PastMatch]:
        rows = await self._run(
            "SELECT match_id FROM match_seats WHERE player = ? ORDER BY ended_at DESC LIMIT ? OFFSET ?",
            (player, limit, skip),
        )
        return [match for (id,) in rows if (match := await self.match(id))]

    async def has_played(self, player: int) -> bool:
        return bool(await self._run("SELECT 1 FROM match_seats WHERE player = ? LIMIT 1", (player,)))

    async def last_in_club(self, venue: str, limit: int) -> list[PastMatch]:
        """Of an event's matches only the rated, which leaves out each person's daily deal."""
        rows = await self._run(
            f"SELECT id FROM matches WHERE venue IN {CLUB_VENUES} AND (event IS NULL OR rated)"
            " ORDER BY ended_at DESC LIMIT ?2",
            (venue, limit),
        )
        return [match for (id,) in rows if (match := await self.match(id))]

    async def rivalry(self, player: int, other: int) -> Rivalry:
        # The plus sign makes SQLite find the other seat by its match, and not among all that person's seats.
        rows = await self._run(
            "SELECT own.side = other.side, own.place, other.place, count(*) FROM match_seats AS own"
            " CROSS JOIN match_seats AS other ON other.match_id = own.match_id"
            " WHERE own.player = ? AND +other.player = ? AND own.place AND other.place GROUP BY 1, 2, 3",
            (player, other),
        )
        against = [(own - theirs, times) for partners, own, theirs, times in rows if not partners]
        together = [(own, times) for partners, own, _, times in rows if partners]
        return Rivalry(
            ahead=sum(times for lead, times in against if lead < 0),
            behind=sum(times for lead, times in against if lead > 0),
            level=sum(times for lead, times in against if lead == 0),
            together=sum(times for _, times in together),
            won_together=sum(times for place, times in together if place == 1),
        )

    async def match(self, id: str) -> PastMatch | None:
        found = await self._run(
            "SELECT game, venue, rules, closure, ended_at, rated, worth, event FROM matches WHERE id = ?",
            (id,),
        )
        if not found:
            return None
        rows = await self._run(
            f"SELECT human, player, side, score, place, departure, invited, left_seat, belonging, {NAME},"
            " (SELECT points FROM place_points WHERE (entrant, match_id) = (player, ?1))"
            " FROM match_seats LEFT JOIN accounts ON accounts.id = player WHERE match_id = ?1 ORDER BY seat",
            (id,),
        )
        seats = tuple(
            SeatResult(
                bool(human),
                player,
                side,
                score,
                place,
                departure and Departure(departure),
                bool(invited),
                bool(left),
                Belonging(belonging),
            )
            for human, player, side, score, place, departure, invited, left, belonging, *_ in rows
        )
        game, venue, rules, closure, ended_at, rated, worth, event = found[0]
        result = MatchResult(
            id, GameName(game), venue, rules, closure, ended_at, bool(rated), seats, Worth(worth), event
        )
        return PastMatch(result, tuple(row[-2] for row in rows), tuple(row[-1] for row in rows))

    async def hands(self, match: str) -> list[tuple[int, str]]:
        """Each hand's version and record. Only those that have ended are here."""
        return await self._run(
            "SELECT version, record FROM hands WHERE match_id = ? ORDER BY number", (match,)
        )


def _rating(mu: float | None, sigma: float | None) -> int | None:
    return None if mu is None or sigma is None else Skill(mu, sigma).rating
