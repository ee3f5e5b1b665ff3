"""Finished hands and matches, written in the transaction of the move that finished them."""

from collections import defaultdict
from dataclasses import asdict, astuple, dataclass, field
from datetime import UTC, datetime
from enum import StrEnum

from aiosqlite import Connection

from bot.core.rules.game import GameName
from bot.core.store.ratings import Skill, rate

ALL_TIME = "all"
UNPLACED = 1.5
"""Where someone who stayed in a match cut short stands for the others' ratings. Their own does not move."""


class Departure(StrEnum):
    LEFT = "left"
    STOPPED = "stopped"
    ABSENT = "absent"
    """A computer had to play most of their turns, or they abandoned a game against computers."""
    LATE = "late"


@dataclass(frozen=True, slots=True)
class HandResult:
    match: str
    game: GameName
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
    """None if the match does not count for this seat."""
    departure: Departure | None = None
    invited: bool = False
    left: bool = False
    """They got up and did not come back, which `departure` does not say of a latecomer."""


@dataclass(frozen=True, slots=True)
class MatchResult:
    id: str
    game: GameName
    venue: str
    rules: str
    closure: str
    ended_at: float
    rated: bool
    seats: tuple[SeatResult, ...]
    unlisted: bool = field(default=False, compare=False)
    """It counts on no leaderboard. Not stored."""
    event: str | None = None
    """The tournament or the day that it was played for."""


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


# Selecting from accounts skips whoever was forgotten while their last table played on.


async def record_hand(connection: Connection, hand: HandResult) -> None:
    await connection.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?)", (hand.match, hand.number, hand.version, hand.record)
    )
    await connection.executemany(
        "INSERT INTO feats SELECT id, ?3, ?2, 1 FROM accounts WHERE id = ?1"
        " ON CONFLICT (player, game, feat) DO UPDATE SET times = times + 1",
        [(*feat, hand.game) for feat in hand.feats],
    )


async def record_match(connection: Connection, match: MatchResult) -> None:
    await connection.execute(
        "INSERT INTO matches (id, venue, rules, closure, ended_at, rated, game, event)"
        " VALUES (:id, :venue, :rules, :closure, :ended_at, :rated, :game, :event)",
        asdict(match),
    )
    await connection.executemany(
        "INSERT INTO match_seats"
        " VALUES (?, ?, ?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?, ?, ?)",
        [(match.id, at, match.ended_at, *astuple(seat)) for at, seat in enumerate(match.seats)],
    )
    wins = [(seat.player, seat.place == 1, match.game) for seat in match.seats if seat.human and seat.place]
    await connection.executemany(
        "INSERT INTO careers SELECT id, ?3, 1, ?2, ?2, ?2, NULL, NULL, 0, NULL FROM accounts WHERE id = ?1"
        " ON CONFLICT (player, game) DO UPDATE SET matches = matches + 1, wins = wins + ?2,"
        " streak = (streak + 1) * ?2, best_streak = max(best_streak, (streak + 1) * ?2)",
        wins,
    )
    periods = () if match.unlisted else (ALL_TIME, month_of(match.ended_at))
    await connection.executemany(
        "INSERT INTO standings SELECT ?4, ?3, ?5, id, 1, ?2 FROM accounts WHERE id = ?1 ON CONFLICT"
        " (venue, game, period, player) DO UPDATE SET matches = matches + 1, wins = wins + ?2",
        [(*win, match.venue, period) for win in wins for period in periods],
    )
    if match.rated:
        await _rate(connection, match)


async def _rate(connection: Connection, match: MatchResult) -> None:
    # A partner who left has another place than the one who stayed, and so is a team alone.
    teams: dict[tuple[float, int], dict[int, Skill]] = defaultdict(dict)
    for seat in match.seats:
        if seat.player is not None and seat.departure is not Departure.LATE:
            rows = await connection.execute_fetchall(
                "SELECT mu, sigma FROM careers WHERE (player, game) = (?, ?) AND mu IS NOT NULL",
                (seat.player, match.game),
            )
            skill = next((Skill(*row) for row in rows), Skill())
            teams[seat.place or UNPLACED, seat.side][seat.player] = skill
    places = [place for place, _ in teams]
    rated = rate([list(team.values()) for team in teams.values()], places)
    gave_up = {seat.player for seat in match.seats if seat.departure}
    await connection.executemany(
        "UPDATE careers SET mu = ?, sigma = ?, rated = rated + 1, last_rated_at = ?"
        " WHERE (player, game) = (?, ?)",
        [
            (
                *(_no_gain(team[player], skill) if player in gave_up else skill),
                match.ended_at,
                player,
                match.game,
            )
            for place, team, skills in zip(places, teams.values(), rated, strict=True)
            for player, skill in zip(team, skills, strict=True)
            if place != UNPLACED
        ],
    )


def _no_gain(before: Skill, after: Skill) -> Skill:
    """A rating can rise even in a loss, as it grows more certain. Giving up must not do that."""
    return min(before, after, key=lambda skill: skill.rating)
