import shutil
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import pytest

from bot.core.rules.game import GameName
from bot.core.store.accounts import AccountStore
from bot.core.store.archive import ESTABLISHED, Archive, Rivalry
from bot.core.store.chats import ChatStore
from bot.core.store.database import Database, StoreError
from bot.core.store.results import Departure, MatchResult, SeatResult
from bot.core.store.snapshots import Snapshots

MAY, JUNE, AUGUST = (datetime(2026, month, 15, tzinfo=UTC).timestamp() for month in (5, 6, 8))
AYSE, CAN, DENIZ, ECE = 1, 2, 3, 4
CLASSIC = GameName.CLASSIC
numbers = count()


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path / "okey.sqlite3") as database:
        for name in "Ayşe", "Can", "Deniz", "Ece":
            await AccountStore(database).add("telegram", name, name, "tr")
        for chat, topic in ("club", ""), ("club", "games"), ("other", ""):
            await ChatStore(database).venue("telegram", "group", chat, topic)
        yield database


def result(*seats, venue="1", at=MAY, rated=True, game=CLASSIC):
    """Each seat is a player, their place, and perhaps their departure."""
    placed = tuple(SeatResult(True, player, player, 0, *rest) for player, *rest in seats)
    return MatchResult(str(next(numbers)), game, venue, "{}", "finished", at, rated, placed)


def won_by(winner, loser=None, **how):
    return result((winner, 1), (loser or AYSE + CAN - winner, 2), **how)


async def record(database, *results):
    for each in results:
        await Snapshots(database).save(each.id, 1, "closed", [each])


async def career(database, player, game=CLASSIC):
    return (await Archive(database).careers(player)).get(game)


async def leaders(database, now=MAY, game=CLASSIC):
    found = await Archive(database).leaders("1", game, now)
    return [(leader.place, leader.name, leader.wins, leader.matches) for leader in found]


async def test_matches_and_wins(database):
    await record(database, *map(won_by, (AYSE, AYSE, AYSE, CAN, AYSE)))
    own = await career(database, AYSE)
    assert (own.matches, own.wins) == (5, 4)


async def test_only_a_rated_match_moves_ratings(database):
    await record(database, won_by(CAN, rated=False))
    assert (await career(database, CAN)).rating is None
    await record(database, won_by(AYSE))
    assert (await career(database, AYSE)).rating > 1000 > (await career(database, CAN)).rating


async def test_a_stopper_loses_rating_while_those_who_stayed_keep_theirs(database):
    await record(database, won_by(CAN))
    before = [await career(database, player) for player in (AYSE, CAN)]
    await record(database, result((AYSE, 4, Departure.STOPPED), (CAN, None)))
    assert (await career(database, AYSE)).rating < before[0].rating and await career(database, CAN) == before[
        1
    ]


async def test_each_game_has_its_own_records(database):
    await record(database, won_by(AYSE), won_by(CAN, game=GameName.OKEY101))
    assert [(await career(database, AYSE, game)).wins for game in GameName] == [1, 0]
    assert (await leaders(database, game=GameName.OKEY101))[0][1] == "Can"


async def test_the_leaderboard_covers_every_topic_of_one_chat(database):
    await record(
        database, won_by(AYSE), won_by(AYSE, venue="2"), won_by(CAN, at=JUNE), won_by(CAN, venue="3")
    )
    assert sorted(row[1:] for row in await leaders(database)) == [("Ayşe", 2, 3), ("Can", 1, 3)]


async def test_equal_players_share_a_place(database):
    await record(database, *(each for _ in range(ESTABLISHED) for each in (won_by(AYSE), won_by(DENIZ, ECE))))
    assert [row[0] for row in await leaders(database)] == [1, 1, 3, 3]


async def test_one_lucky_win_or_an_old_record_is_listed_below_the_rest(database):
    await record(database, *map(won_by, (AYSE, CAN) * 3), won_by(DENIZ, ECE))
    assert (await career(database, DENIZ)).rating > 1000
    assert [(place, name) for place, name, *_ in await leaders(database)][2:] == [
        (None, "Deniz"),
        (None, "Ece"),
    ]
    assert [row[0] for row in await leaders(database, now=AUGUST)] == [None] * 4


async def test_a_result_cannot_be_counted_twice_and_fails_with_its_snapshot(database):
    await record(database, once := won_by(AYSE))
    with pytest.raises(StoreError):
        await Snapshots(database).save(once.id, 1, "closed again", [once])
    assert (await career(database, AYSE)).matches == 1
    assert await Snapshots(database).awake() == [(once.id, 1, b"closed")]


async def test_forgetting_erases_the_matches_that_nobody_else_can_look_at(database):
    await record(database, shared := won_by(AYSE), alone := result((AYSE, 1), rated=False))
    await AccountStore(database).forget(AYSE, "telegram", "Ayşe")
    assert (await Archive(database).match(shared.id)).names == (None, "Can")
    assert await Archive(database).match(alone.id) is None


async def test_format_1s_records_are_classic_ones(tmp_path):
    shutil.copy(
        Path(__file__).parents[1] / "scenarios" / "releases" / "1.sqlite3", path := tmp_path / "okey.sqlite3"
    )
    async with Database.open(path) as database:
        assert await leaders(database) == [(None, "Ayşe", 1, 1), (None, "Can", 0, 1)]
        assert await database.run("SELECT rated FROM careers") == [(1,), (1,)]
        assert (await Archive(database).last_matches(AYSE, 1))[0].result.game is CLASSIC


async def test_a_rivalry_counts_the_matches_that_placed_both_and_keeps_partnerships_apart(database):
    partners = result((AYSE, 1), (CAN, 1), (DENIZ, 2))
    partners = replace(
        partners, seats=(partners.seats[0], replace(partners.seats[1], side=AYSE), partners.seats[2])
    )
    level, unplaced = result((AYSE, 1), (CAN, 1)), result((AYSE, None), (CAN, 2, Departure.LEFT))
    await record(
        database, won_by(AYSE), won_by(AYSE), won_by(CAN), won_by(AYSE, ECE), level, unplaced, partners
    )
    archive = Archive(database)
    assert await archive.rivalry(AYSE, CAN) == Rivalry(ahead=2, behind=1, level=1, together=1, won_together=1)
    assert await archive.rivalry(DENIZ, AYSE) == Rivalry(0, 1, 0, 0, 0)
