"""Finished hands and matches, written in the transaction of the move that finished them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from aiosqlite import Connection

from bot.core.store.ratings import Skill, rate

ALL_TIME = "all"


@dataclass(frozen=True, slots=True)
class HandResult:
    match: str
    number: int
    version: int
    record: str
    feats: tuple[tuple[int, str], ...]
    """A player and something to count for them."""


@dataclass(frozen=True, slots=True)
class SeatResult:
    human: bool
    player: int | None
    """None for a computer, and for a person who has asked to be forgotten."""
    side: int
    score: int
    place: int | None
    """None when the match was called off and counts for nobody."""


@dataclass(frozen=True, slots=True)
class MatchResult:
    id: str
    venue: str
    rules: str
    closure: str
    ended_at: float
    rated: bool
    seats: tuple[SeatResult, ...]


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


# Selecting from accounts skips whoever was forgotten while their last table played on.


async def record_hand(connection: Connection, hand: HandResult) -> None:
    await connection.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?)", (hand.match, hand.number, hand.version, hand.record)
    )
    await connection.executemany(
        "INSERT INTO feats SELECT id, ?2, 1 FROM accounts WHERE id = ?1"
        " ON CONFLICT DO UPDATE SET times = times + 1",
        hand.feats,
    )


async def record_match(connection: Connection, match: MatchResult) -> None:
    await connection.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?)",
        (match.id, match.venue, match.rules, match.closure, match.ended_at, match.rated),
    )
    await connection.executemany(
        "INSERT INTO match_seats VALUES (?, ?, ?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?)",
        [
            (match.id, at, match.ended_at, seat.human, seat.player, seat.side, seat.score, seat.place)
            for at, seat in enumerate(match.seats)
        ],
    )
    wins = [(seat.player, seat.place == 1) for seat in match.seats if seat.human and seat.place]
    await connection.executemany(
        "INSERT INTO careers SELECT id, 1, ?2, ?2, ?2, NULL, NULL FROM accounts WHERE id = ?1"
        " ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + ?2, streak = (streak + 1) * ?2,"
        " best_streak = max(best_streak, (streak + 1) * ?2)",
        wins,
    )
    await connection.executemany(
        "INSERT INTO standings SELECT ?3, ?4, id, 1, ?2 FROM accounts WHERE id = ?1"
        " ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + ?2",
        [(*win, match.venue, period) for win in wins for period in (ALL_TIME, month_of(match.ended_at))],
    )
    if match.rated:
        await _rate(connection, match)


async def _rate(connection: Connection, match: MatchResult) -> None:
    # A partner who left has another place than the one who stayed, and so is a team alone.
    teams: dict[tuple[int, int], dict[int, Skill]] = defaultdict(dict)
    for seat in match.seats:
        if seat.player is not None and seat.place is not None:
            rows = await connection.execute_fetchall(
                "SELECT mu, sigma FROM careers WHERE player = ? AND mu IS NOT NULL", (seat.player,)
            )
            teams[seat.place, seat.side][seat.player] = next((Skill(*row) for row in rows), Skill())
    if len({side for _, side in teams}) < 2:
        return
    rated = rate([list(team.values()) for team in teams.values()], [place for place, _ in teams])
    await connection.executemany(
        "UPDATE careers SET mu = ?, sigma = ? WHERE player = ?",
        [
            (*skill, player)
            for team, skills in zip(teams.values(), rated, strict=True)
            for player, skill in zip(team, skills, strict=True)
        ],
    )
