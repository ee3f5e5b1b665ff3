from datetime import UTC, datetime
from itertools import count

import pytest

from bot.core.store.archive import Archive
from bot.core.store.chats import ChatStore
from bot.core.store.database import Database, StoreError
from bot.core.store.results import ALL_TIME, MatchResult, SeatResult
from bot.core.store.snapshots import Snapshots

MAY, JUNE = (datetime(2026, month, 15, tzinfo=UTC).timestamp() for month in (5, 6))
AYSE, CAN = 1, 2
numbers = count()


@pytest.fixture
async def database(tmp_path):
    async with Database.open(tmp_path / "okey.sqlite3") as database:
        chats = ChatStore(database)
        for name in "Ayşe", "Can":
            await chats.add_account("telegram", name, name, "tr")
        for chat, topic in ("kahve", ""), ("kahve", "7"), ("başka", ""):
            await chats.venue("telegram", "group", chat, topic)
        yield database


def won_by(winner, *, venue="1", at=MAY, rated=True):
    seats = tuple(SeatResult(True, player, player, 0, 1 if player == winner else 2) for player in (AYSE, CAN))
    return MatchResult(str(next(numbers)), venue, "{}", "finished", at, rated, seats)


async def record(database, *results):
    for result in results:
        await Snapshots(database).save(result.id, 1, "closed", [result])


async def test_wins_and_streaks(database):
    await record(database, *map(won_by, (AYSE, AYSE, AYSE, CAN, AYSE)))
    career = await Archive(database).career(AYSE)
    assert (career.matches, career.wins, career.streak, career.best_streak) == (5, 4, 1, 3)


async def test_only_a_rated_match_moves_ratings(database):
    archive = Archive(database)
    await record(database, won_by(CAN, rated=False))
    assert (await archive.career(CAN)).rating is None
    await record(database, won_by(AYSE))
    assert (await archive.career(AYSE)).rating > 1000 > (await archive.career(CAN)).rating


async def test_a_leaderboard_covers_one_chats_topics_in_one_period(database):
    await record(
        database, won_by(AYSE), won_by(AYSE, venue="2"), won_by(CAN, at=JUNE), won_by(CAN, venue="3")
    )

    async def wins(period):
        leaders = await Archive(database).leaders("telegram", "kahve", period, 10)
        return [(leader.name, leader.wins, leader.matches) for leader in leaders]

    assert sorted(await wins(ALL_TIME)) == [("Ayşe", 2, 3), ("Can", 1, 3)]
    assert await wins("2026-06") == [("Can", 1, 1), ("Ayşe", 0, 1)]


async def test_a_result_cannot_be_counted_twice_and_fails_with_its_snapshot(database):
    await record(database, result := won_by(AYSE))
    with pytest.raises(StoreError):
        await Snapshots(database).save(result.id, 1, "closed again", [result])
    assert (await Archive(database).career(AYSE)).matches == 1
    assert await Snapshots(database).load() == [(result.id, 1, b"closed")]
