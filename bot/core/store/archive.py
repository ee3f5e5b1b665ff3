"""Reading the past: careers, leaderboards, and matches that have ended."""

from dataclasses import dataclass

from bot.core.store.database import Database
from bot.core.store.ratings import Skill
from bot.core.store.results import ALL_TIME, MatchResult, SeatResult


@dataclass(frozen=True, slots=True)
class Career:
    matches: int
    wins: int
    streak: int
    best_streak: int
    rating: int | None
    feats: dict[str, int]


@dataclass(frozen=True, slots=True)
class Leader:
    name: str
    matches: int
    wins: int
    rating: int | None


@dataclass(frozen=True, slots=True)
class PastMatch:
    result: MatchResult
    names: tuple[str | None, ...]
    """By seat; None for a computer or a forgotten person."""

    def seat_of(self, player: int) -> int | None:
        return next((at for at, seat in enumerate(self.result.seats) if seat.player == player), None)


class Archive:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    async def career(self, player: int) -> Career:
        feats = dict(await self._run("SELECT feat, times FROM feats WHERE player = ?", (player,)))
        rows = await self._run(
            "SELECT matches, wins, streak, best_streak, mu, sigma FROM careers WHERE player = ?", (player,)
        )
        matches, wins, streak, best, mu, sigma = rows[0] if rows else (0, 0, 0, 0, None, None)
        return Career(matches, wins, streak, best, _rating(mu, sigma), feats)

    async def leaders(self, platform: str, chat: str, period: str, limit: int) -> list[Leader]:
        """A chat's best, over all its topics: by rating for all time, by wins for a month."""
        by_rating = "mu - 3 * sigma DESC NULLS LAST," if period == ALL_TIME else ""
        rows = await self._run(
            "SELECT name, sum(standings.matches) AS played, sum(standings.wins) AS won, mu, sigma"
            " FROM standings JOIN careers USING (player) JOIN accounts ON accounts.id = player"
            " WHERE period = ?"
            " AND venue IN (SELECT CAST(id AS TEXT) FROM venues WHERE platform = ? AND chat = ?)"
            f" GROUP BY player ORDER BY {by_rating} won DESC, played, player LIMIT ?",
            (period, platform, chat, limit),
        )
        return [Leader(name, played, won, _rating(mu, sigma)) for name, played, won, mu, sigma in rows]

    async def last_matches(self, player: int, limit: int) -> list[PastMatch]:
        rows = await self._run(
            "SELECT match_id FROM match_seats WHERE player = ? ORDER BY ended_at DESC LIMIT ?",
            (player, limit),
        )
        return [match for (id,) in rows if (match := await self.match(id))]

    async def match(self, id: str) -> PastMatch | None:
        found = await self._run(
            "SELECT venue, rules, closure, ended_at, rated FROM matches WHERE id = ?", (id,)
        )
        if not found:
            return None
        rows = await self._run(
            "SELECT human, player, side, score, place, name FROM match_seats"
            " LEFT JOIN accounts ON accounts.id = player WHERE match_id = ? ORDER BY seat",
            (id,),
        )
        seats = tuple(SeatResult(bool(row[0]), *row[1:5]) for row in rows)
        venue, rules, closure, ended_at, rated = found[0]
        result = MatchResult(id, venue, rules, closure, ended_at, bool(rated), seats)
        return PastMatch(result, tuple(row[5] for row in rows))

    async def hands(self, match: PastMatch) -> list[tuple[int, str]]:
        """Each hand's version and record. Taking a `PastMatch` keeps running matches out of reach."""
        return await self._run(
            "SELECT version, record FROM hands WHERE match_id = ? ORDER BY number", (match.result.id,)
        )


def _rating(mu: float | None, sigma: float | None) -> int | None:
    return None if mu is None or sigma is None else Skill(mu, sigma).rating
