"""Seasons and profiles over simulated months, against a plain reference."""

import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import astuple, replace
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.core.computer import Level
from bot.core.rules.game import GameName
from bot.core.store.accounts import AccountStore
from bot.core.store.database import Database, StoreError
from bot.core.store.profiles import Profiles, Scope
from bot.core.store.results import place_points
from bot.core.store.schema import MIGRATIONS
from bot.core.store.seasons import Season, Seasons
from bot.core.store.time_zones import TimeZones
from bot.core.tables.table import Presence, Seat
from tests.seasons.club import ISTANBUL, Played, Reference, at, duel

RELEASES = Path(__file__).parents[1] / "scenarios" / "releases"
CLASSIC = GameName.CLASSIC
ERASED = 3


def random_match(chance, ended_at, without=()):
    def seat(player):
        if chance.random() < 0.12:
            return Seat()
        return Seat(
            player,
            Presence.LEFT if chance.random() < 0.08 else Presence.HERE,
            guest=player > 10,
            regular=player == 11,
            outsider=player == 10,
            counts_it=chance.random() < 0.85,
            late=player < 10 and chance.random() < 0.05,
        )

    seats, sides = chance.choice([(2, 2), (3, 3), (4, 4), (4, 4), (4, 2)])
    players = chance.sample([player for player in range(1, 13) if player not in without], seats)
    return Played(
        list(map(seat, players)),
        [chance.randrange(4) for _ in range(sides)],
        ended_at,
        chance.choice("1123"),
        chance.choice(["classic", "classic", "101"]),
        chance.choice([1, 2, 3, 5, 5]),
        chance.choice([Level.EASY, Level.NORMAL, Level.NORMAL]),
    )


async def standings(seasons, game, month, venue="1"):
    found = await seasons.standings(Season(venue, GameName(game), month))
    assert [it.place for it in found] == sorted(it.place for it in found)
    return {it.player: (it.place, it.matches, it.points) for it in found}


async def test_three_months_with_a_new_time_zone_and_an_erased_person(database):
    chance, reference, seasons = Random(1), Reference(), Seasons(database, str(ISTANBUL))
    zone, played, gone = ISTANBUL, [], []
    # Many end within hours of a month's end, where the zones disagree.
    edges = [at(f"2027-0{month}-01") + chance.uniform(-9, 9) * 3600 for month in (2, 3) for _ in range(25)]
    moments = sorted([*edges, *(chance.uniform(at("2027-01-01"), at("2027-03-25")) for _ in range(350))])
    for moment in moments:
        if moment > at("2027-02-15") and not gone:
            await seasons.standings(Season("1", CLASSIC, "2027-02"))
            for season in await seasons.uncrowned(before="2027-02"):
                await seasons.end(season)
            await TimeZones(database).set("2", str(zone := ZoneInfo("America/New_York")))
            await AccountStore(database).forget(ERASED, "telegram", str(ERASED))
            gone.append(ERASED)
            for (_, month), lines in reference.lines.items():
                lines[:] = [(-1, *it[1:]) if it[0] == ERASED else it for it in lines]
                lines[:] = [it for it in lines if it[0] != -1 or month == "2027-01"]
            assert await standings(seasons, "classic", "2027-02") == reference.standings("classic", "2027-02")
        played.append(match := await random_match(chance, moment, gone).store(database))
        if match.venue != "3":
            reference.add(match, f"{datetime.fromtimestamp(moment, zone):%Y-%m}")

    assert len(reference.lines) == 6 and -1 in reference.standings("classic", "2027-01")
    for game, month in reference.lines:
        assert await standings(seasons, game, month) == reference.standings(game, month), (game, month)
    for club, venues in (None, "123"), ("2", "12"), ("3", "3"):
        for player in 1, 2, 11:
            await check_profile(
                database, Scope(club, player, CLASSIC), [it for it in played if it.venue in venues]
            )
    champions = {player for player, line in reference.standings("classic", "2027-01").items() if line[0] == 1}
    titles = await database.run("SELECT player FROM titles WHERE game = 'classic' AND venue != '3'")
    assert {player for (player,) in titles} == champions - {-1}


async def check_profile(database, scope, played):
    places, records = [], defaultdict(lambda: [0] * 5)
    for match in (it for it in played if it.game == scope.game):
        placed = [seat for seat in match.stored.seats if seat.human and seat.place]
        for own in (seat for seat in placed if seat.player == scope.player):
            places.append(min(own.place, len(match.merits)))
            for other in (seat for seat in placed if seat.player not in (own.player, ERASED)):
                if other.side == own.side:
                    records[other.player][3] += 1
                    records[other.player][4] += own.place == 1
                else:
                    records[other.player][
                        0 if own.place < other.place else 1 + (own.place == other.place)
                    ] += 1
    profiles = Profiles(database)
    assert await profiles.places(scope) == places
    rivals = [*await profiles.rivals(scope, 4), *await profiles.rivals(scope, 20, skip=4)]
    assert {rival.player: list(astuple(rival.record)) for rival in rivals} == records


@pytest.mark.parametrize(
    ("merits", "seats", "points"),
    [
        ([4, 3, 2, 1], 4, [3, 2, 1, 0]),
        ([2, 1], 4, [3, 0, 3, 0]),
        ([3, 1, 1, 1], 4, [3, 1, 1, 1]),
        ([2, 2, 1], 3, [2.25, 2.25, 0]),
        ([1, 1], 2, [1.5, 1.5]),
    ],
)
def test_place_points(merits, seats, points):
    result = Played([Seat(player) for player in range(1, seats + 1)], merits, 0).result()
    assert [place_points(result, seat) for seat in result.seats] == points


@pytest.mark.parametrize(("merits", "points"), [([2, 3, 1], [3, 0, None]), ([1, 3, 2], [None, 0, None])])
def test_a_match_that_was_given_up_scores_only_for_those_it_places(merits, points):
    result = Played([Seat(1), Seat(2, Presence.LEFT), Seat()], merits, 0, finished=False).result()
    assert [place_points(result, seat) for seat in result.seats] == points


async def test_a_season_that_is_over_takes_no_match_when_the_clock_or_the_zone_goes_back(database):
    seasons = Seasons(database, str(ISTANBUL))
    await duel(1, 2, at("2027-12-31 23:59")).store(database)
    await seasons.end(Season("1", CLASSIC, "2027-12"))
    await TimeZones(database).set("1", "UTC-05:00")
    await duel(2, 1, at("2028-01-01 00:30"), venue="2").store(database)
    assert await standings(seasons, "classic", "2027-12") == {1: (1, 1, 3), 2: (2, 1, 0)}
    assert await standings(seasons, "classic", "2028-01") == {2: (1, 1, 3), 1: (2, 1, 0)}


async def test_the_second_connection_cannot_write_and_does_not_wait_for_a_transaction(database):
    async with database.transaction() as connection:
        await connection.execute("DELETE FROM accounts")
        assert await database.reader.run("SELECT count(*) FROM accounts") == [(20,)]
    with pytest.raises(StoreError, match="readonly"):
        await database.reader.run("DELETE FROM venues")


@pytest.mark.parametrize("release", [1, 2])
async def test_a_releases_months_appear_and_its_ratings_stay(tmp_path, release):
    shutil.copy(RELEASES / f"{release}.sqlite3", path := tmp_path / "okey.sqlite3")
    ratings = "SELECT player, mu, sigma FROM careers ORDER BY 1, 2"
    with closing(sqlite3.connect(path)) as old:
        before = old.execute(ratings).fetchall()
        rated = old.execute("SELECT venue, ended_at FROM matches WHERE rated").fetchall()
    async with Database.open(path) as database:
        seasons = Seasons(database, str(ISTANBUL))
        assert await database.run(ratings) == before and rated
        for venue, ended_at in rated:
            month = f"{datetime.fromtimestamp(ended_at, UTC):%Y-%m}"
            assert month in await seasons.months(venue, CLASSIC)
            assert len(await standings(seasons, "classic", month, venue)) >= 2
        assert [await seasons.end(it) for it in await seasons.uncrowned(before="9999")].count(None) >= 1
        assert not await database.run("SELECT 1 FROM seasons WHERE announce")
        assert await database.run("SELECT 1 FROM titles")


async def test_an_upgrade_gives_old_matches_the_points_that_new_ones_get(tmp_path):
    chance, path = Random(2), tmp_path / "okey.sqlite3"
    matches = [replace(random_match(chance, 0), finished=chance.random() < 0.8).result() for _ in range(300)]
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript(f"{''.join(MIGRATIONS[:2])} PRAGMA user_version = 2;")
        old.execute("INSERT INTO venues (platform, place, chat, topic) VALUES ('telegram', 'group', '', '')")
        for match in matches:
            old.execute("INSERT INTO matches VALUES (?, 1, '', '', 0, ?, 'classic')", (match.id, match.rated))
            rows = [(match.id, n, *astuple(seat)[:6]) for n, seat in enumerate(match.seats)]
            old.executemany("INSERT INTO match_seats VALUES (?, ?, 0, ?, ?, ?, ?, ?, ?, 0)", rows)
    async with Database.open(path) as database:
        assert set(await database.run("SELECT match_id, entrant, points FROM place_points")) == {
            (match.id, seat.player, place_points(match, seat))
            for match in matches
            for seat in match.seats
            if match.rated and seat.player and seat.place
        }
