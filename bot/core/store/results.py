"""Finished hands and matches, written in the transaction of the move that finished them."""

from collections import defaultdict
from dataclasses import asdict, astuple, dataclass, field
from enum import StrEnum

from aiosqlite import Connection

from bot.core.rules.game import GameName
from bot.core.store.ratings import Skill, rate
from bot.core.store.time_zones import CLUB_VENUES, season_month

UNPLACED = 1.5
"""Where someone who stayed in a match cut short stands for the others' ratings. Their own does not move."""
FULL_MATCH = 3
"""Hands. A match of fewer moves ratings in proportion, or quick ones would be the fastest way up."""
LIMITED_A_MONTH = 3
DUELS_REMEMBERED = 30 * 24 * 60 * 60
"""Seconds."""


class Worth(StrEnum):
    """What a match counts for, beyond its players' own statistics."""

    RATED = "rated"
    """It moves ratings, and counts in its club's season."""
    LIMITED = "limited"
    """It is rated, but was easy to arrange, so a season takes only each person's first few like it."""
    NO_SEASON = "no-season"
    """It is rated, but fewer than two sides have members of a club on them."""
    NO_RIVAL = "no-rival"
    """Only one side has people on it. It counts on the all-time leaderboard, but moves no rating."""
    WITH_GUEST = "with-guest"
    """It counts for nothing, since one person can be many guests, and not everybody agreed to count it."""

    @property
    def rated(self) -> bool:
        return self not in (Worth.NO_RIVAL, Worth.WITH_GUEST)

    @property
    def in_season(self) -> bool:
        return self in (Worth.RATED, Worth.LIMITED)


class Belonging(StrEnum):
    """What a seat's person was to the club at the deal."""

    MEMBER = "member"
    """Or a regular."""
    OUTSIDER = "outsider"
    """They have a platform's account and a rating, but no place in this club's season."""
    GUEST = "guest"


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
    venue: str
    number: int
    version: int
    record: str
    feats: tuple[tuple[int, str], ...]
    """A player and something to count for them."""
    players: tuple[tuple[int, int], ...] = ()
    """Each seat whose hand it was, and its player."""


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
    belonging: Belonging = Belonging.MEMBER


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
    worth: Worth = Worth.RATED
    event: str | None = None
    """The tournament or the day that it was played for."""
    hands: int = field(default=FULL_MATCH, compare=False)
    """How many were played to their end. Not stored."""


def place_points(match: MatchResult, seat: SeatResult) -> float | None:
    """From 0 to 3, by the share of the other sides that finished behind. None for a seat with no place."""
    if seat.place is None:
        return None
    if seat.departure:
        return 0

    def is_level(other: SeatResult) -> bool:
        # A latecomer has no place, and nor has anybody else who stayed in a match that was won by forfeit.
        return other.place == seat.place if other.place else other.score == seat.score

    others = {other.side for other in match.seats} - {seat.side}
    level = len(others & {other.side for other in match.seats if is_level(other)})
    behind = len(others) - (seat.place - 1) - level
    return max(0, 3 * (behind + level / 2) / len(others))


# Selecting from accounts skips whoever was forgotten while their last table played on.


async def record_hand(connection: Connection, hand: HandResult) -> None:
    await connection.execute(
        "INSERT INTO hands VALUES (?, ?, ?, ?)", (hand.match, hand.number, hand.version, hand.record)
    )
    await connection.executemany(
        "INSERT INTO feats SELECT id, ?3, ?4, ?2, 1 FROM accounts WHERE id = ?1"
        " ON CONFLICT (player, game, venue, feat) DO UPDATE SET times = times + 1",
        [(*feat, hand.game, hand.venue) for feat in hand.feats],
    )
    await connection.executemany(
        "INSERT INTO hand_seats (match_id, number, game, seat, player)"
        " SELECT ?, ?, ?, ?, id FROM accounts WHERE id = ?",
        [(hand.match, hand.number, hand.game, *player) for player in hand.players],
    )


async def record_match(connection: Connection, match: MatchResult, default_zone: str) -> None:
    await connection.execute(
        "INSERT INTO matches (id, venue, rules, closure, ended_at, rated, game, event, worth)"
        " VALUES (:id, :venue, :rules, :closure, :ended_at, :rated, :game, :event, :worth)",
        asdict(match),
    )
    await connection.executemany(
        "INSERT INTO match_seats (match_id, seat, ended_at, human, player, side, score, place, departure,"
        " invited, left_seat, belonging)"
        " VALUES (?, ?, ?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, ?, ?, ?, ?)",
        [(match.id, at, match.ended_at, *astuple(seat)) for at, seat in enumerate(match.seats)],
    )
    wins = [(seat.player, seat.place == 1, match.game) for seat in match.seats if seat.human and seat.place]
    await connection.executemany(
        "INSERT INTO careers SELECT id, ?3, 1, ?2, NULL, NULL, 0, NULL FROM accounts WHERE id = ?1"
        " ON CONFLICT (player, game) DO UPDATE SET matches = matches + 1, wins = wins + ?2",
        wins,
    )
    if match.worth is not Worth.WITH_GUEST:
        guests = {seat.player for seat in match.seats if seat.belonging is Belonging.GUEST}
        await connection.executemany(
            "INSERT INTO standings SELECT ?4, ?3, id, 1, ?2 FROM accounts WHERE id = ?1"
            " ON CONFLICT (venue, game, player) DO UPDATE SET matches = matches + 1, wins = wins + ?2",
            [(player, won, game, match.venue) for player, won, game in wins if player not in guests],
        )
    if match.rated:
        await _rate(connection, match)
    if match.rated and match.worth.in_season:
        await _add_to_season(connection, match, default_zone)


async def _add_to_season(connection: Connection, match: MatchResult, default_zone: str) -> None:
    month = await season_month(connection.execute_fetchall, match.venue, match.ended_at, default_zone)
    season = match.venue, match.game, month
    limited_so_far = (
        "SELECT total(limited) FROM place_points"
        f" WHERE venue IN {CLUB_VENUES} AND (game, month, entrant) = (?2, ?3, ?4)"
    )
    await connection.executemany(
        "INSERT INTO place_points SELECT ?1, ?2, ?3, id, ?5, ?6, ?7 FROM accounts"
        f" WHERE id = ?4 AND ?1 IN {CLUB_VENUES} AND (NOT ?7 OR ({limited_so_far}) < {LIMITED_A_MONTH})",
        [
            # Giving up always costs, whatever the limit.
            (*season, seat.player, match.id, points, match.worth is Worth.LIMITED and not seat.departure)
            for seat in match.seats
            if seat.belonging is Belonging.MEMBER and (points := place_points(match, seat)) is not None
        ],
    )


async def _rate(connection: Connection, match: MatchResult) -> None:
    # A partner who left has another place than the one who stayed, and so is a team alone.
    teams: dict[tuple[float, int], dict[int, Skill]] = defaultdict(dict)
    for seat in match.seats:
        competed = seat.departure is not Departure.LATE and seat.belonging is not Belonging.GUEST
        if seat.player is not None and competed:
            rows = await connection.execute_fetchall(
                "SELECT mu, sigma FROM careers WHERE (player, game) = (?, ?) AND mu IS NOT NULL",
                (seat.player, match.game),
            )
            skill = next((Skill(*row) for row in rows), Skill())
            teams[seat.place or UNPLACED, seat.side][seat.player] = skill
    places = [place for place, _ in teams]
    rated = rate([list(team.values()) for team in teams.values()], places)
    gave_up = {seat.player for seat in match.seats if seat.departure}
    share = await _weight(connection, match, [player for team in teams.values() for player in team])
    moved = {
        player: _no_gain(team[player], skill) if player in gave_up else team[player].towards(skill, share)
        for place, team, skills in zip(places, teams.values(), rated, strict=True)
        for player, skill in zip(team, skills, strict=True)
        if place != UNPLACED
    }
    await connection.executemany(
        "UPDATE careers SET mu = ?, sigma = ?, rated = rated + 1, last_rated_at = ?"
        " WHERE (player, game) = (?, ?)",
        [(*skill, match.ended_at, player, match.game) for player, skill in moved.items()],
    )
    await connection.executemany(
        "UPDATE match_seats SET rating = ? WHERE match_id = ? AND +player = ?",
        [(skill.rating, match.id, player) for player, skill in moved.items()],
    )


async def _weight(connection: Connection, match: MatchResult, players: list[int]) -> float:
    """How much of a whole match it is for ratings.

    A short one between just two people is worth less each time, or a friend could lose forty in an evening.
    """
    if match.hands >= FULL_MATCH or len(players) != 2:
        return min(1, match.hands / FULL_MATCH)
    duels = await connection.execute_fetchall(
        "SELECT 1 FROM match_seats AS own CROSS JOIN match_seats AS other USING (match_id)"
        " WHERE own.player = ?1 AND own.ended_at > ?3 AND other.rating IS NOT NULL"
        " GROUP BY match_id HAVING count(*) = 2 AND total(other.player IN (?1, ?2)) = 2",
        (*players, match.ended_at - DUELS_REMEMBERED),
    )
    return match.hands / FULL_MATCH / (1 + len(list(duels)))


def _no_gain(before: Skill, after: Skill) -> Skill:
    """A rating can rise even in a loss, as it grows more certain. Giving up must not do that."""
    return min(before, after, key=lambda skill: skill.rating)
