"""Seasons, champions and profiles as people meet them, in the chat and on the page."""

import json
from unittest.mock import AsyncMock

import pytest

from bot.core.store.database import StoreError
from bot.core.store.seasons import Seasons
from bot.people.time_zones import zones_meant
from bot.settings import Settings
from tests.seasons.club import at, duel
from tests.support.site import open_site

WINS = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9"
MIDNIGHT = at("2027-02-01")


@pytest.fixture
def platform():
    return "telegram"


@pytest.fixture
async def site(platform, tmp_path, caplog):
    async with open_site(tmp_path, platform) as site:
        yield site
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def room(site):
    return site.rooms[0]


async def won_by_ayse(site, room):
    ayse, can = await room.seat("Ayşe", "Can", rules="single=on")
    site.venue = site.table.venue
    await site.stack_the_deal(WINS)
    await ayse.tap("Finish")
    return ayse, can


async def run_until(site, moment):
    site.clock.jump(moment - 1000 - site.clock.time)
    await site.skip(1000)


def announcements(room):
    return [post for post in room.posts if "new season has begun" in post.text]


def text_of(ack):
    return json.dumps(ack["panel"], ensure_ascii=False)


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_a_group_with_a_regular_plays_through_the_end_of_a_month(site, room):
    ayse, can = await won_by_ayse(site, room)
    await ayse.command("start single=on")
    await can.join()
    host = await site.go_to_table(ayse)
    link = await site.invitation(host)
    uncle = await site.guest(link, "Dayı")
    await site.services.clubs.set_regular(site.venue, uncle_id := site.table.guests[0], regular=True)
    await uncle.tap("leave")
    await uncle.do("join", table=site.table.id)
    await host.tap("start")
    await site.stack_the_deal(WINS)
    await host.move("finish")

    await run_until(site, MIDNIGHT - 1)
    assert announcements(room) == []
    await site.skip(5)
    await site.restart()
    await site.skip(2000)
    (post,) = announcements(room)
    assert post.photo and "Ayşe is the champion" in post.text and "January 2027" in post.text

    await can.tap("Season", post)
    assert can.sees("Can: place 2 of 3")
    for name in "Ayşe", "Can", "Dayı":
        await can.tap(name, can.asked(name))
        assert can.sees(f"📊 {name}")
        await can.tap("Season", post)

    await uncle.open()
    await uncle.do("season", club=int(site.venue))
    past = await uncle.tap("earlier")
    assert "Ayşe is the champion" in text_of(past) and "Dayı: place 3 of 3" in text_of(past)
    (grid,) = (block for block in past["panel"]["blocks"] if block["type"] == "grid")
    profiles = [text_of(await uncle.do(**line["send"])) for line in grid["rows"]]
    assert ["Titles: 1" in each for each in profiles] == [True, False, False]
    assert grid["rows"][2]["send"]["player"] == uncle_id
    assert not any('"chart"' in each for each in profiles) and '"chart"' in text_of(await uncle.do("stats"))


@pytest.mark.parametrize("dies_at", ["midnight", "once", "mark_crowned"])
async def test_the_champion_is_announced_once_wherever_the_bot_dies(site, room, monkeypatch, dies_at):
    await won_by_ayse(site, room)
    if dies_at != "midnight":
        with monkeypatch.context() as patch:
            where = site.services.posts if dies_at == "once" else Seasons
            patch.setattr(where, dies_at, AsyncMock(side_effect=StoreError))
            await run_until(site, MIDNIGHT + 5)
    await site.restart(down_for=20 * 24 * 3600)
    await site.restart()
    assert len(announcements(room)) == 1


async def test_a_quiet_chat_hears_of_no_champion_then_or_later(site, room):
    await won_by_ayse(site, room)
    admin = await room.member("Ela", admin=True)
    await admin.command("quiet on")
    await run_until(site, MIDNIGHT + 5)
    await admin.command("quiet off")
    await site.restart()
    await admin.command("season")
    await admin.tap("January", room.posts[-1])
    assert announcements(room) == [] and admin.sees("Ayşe is the champion")


async def test_an_admin_sets_the_time_zone_and_the_season_ends_by_it(site, room):
    _, can = await won_by_ayse(site, room)
    admin = await room.member("Ela", admin=True)
    await can.command("timezone Tokyo")
    await admin.command("timezone Australia")
    assert admin.sees("several time zones")
    await can.command("timezone")
    assert can.sees("is Europe/Istanbul")
    await admin.command("saat dilimi Almanya")
    await run_until(site, MIDNIGHT + 7195)
    assert announcements(room) == []
    await site.skip(10)
    assert len(announcements(room)) == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, "Europe/Istanbul")
            for typed in ("İSTANBUL", "ıstanbul", "Türkiye", " europe/istanbul ", "TSİ")
        ),
        *[("new york", "America/New_York"), ("Viyana", "Europe/Vienna"), ("Hollanda", "Europe/Amsterdam")],
        *[("GMT +3", "UTC+03:00"), ("utc−5", "UTC-05:00"), ("+5:30", "UTC+05:30"), ("gmt", "UTC")],
        *((typed, None) for typed in ("", "3", "+15", "Etc/GMT+3", "../../etc/passwd", "Berlin" * 20)),
    ],
)
def test_a_time_zone_is_read_as_people_type_it(typed, meant):
    assert zones_meant(typed) == ([meant] if meant else [])


def test_the_operators_time_zone_is_checked():
    assert Settings(_env_file=None, time_zone="berlin").time_zone == "Europe/Berlin"
    with pytest.raises(ValueError, match="one time zone"):
        Settings(_env_file=None, time_zone="Mars")


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_a_long_season_is_whole_in_pages_and_each_has_ones_own_place(site, room):
    _, can = await won_by_ayse(site, room)
    for number in range(22):
        find = "INSERT INTO accounts (platform, user, name, language) VALUES ('x', ?1, ?2, 'en')"
        await site.database.run(find, (number, f"Ali {number:02} {'Ğ' * 57}"))
        ((player,),) = await site.database.run("SELECT max(id) FROM accounts")
        await duel(player, 1, site.clock.time, venue=site.venue).store(site.database)
    await can.command("season")
    seen = []
    for more in True, True, False:
        post = room.posts[-1]
        assert "Can: place 24 of 24" in post.text and bool(post.button("Next")) == more
        seen += [key for key in post.buttons if "|profile|" in key.data]
        if more:
            await can.tap("Next", post)
    assert len({key.data.split("|")[6] for key in seen}) == 24
    assert {"Can", "1. Ali"} < {key.label for key in seen}


async def test_a_profile_shows_others_nothing_of_another_club(site, room):
    ayse, can = await won_by_ayse(site, room)
    await site.database.run(
        "INSERT INTO venues (id, platform, place, chat, topic, title)"
        " VALUES (77, 'x', 'group', '', '', 'Elsewhere')"
    )
    await site.database.run(
        "INSERT INTO accounts (id, platform, user, name, language) VALUES (9, 'x', 9, 'Gizli', 'en')"
    )
    await duel(1, 9, at("2026-12-05"), venue="77").store(site.database)
    await site.database.run("INSERT INTO feats VALUES (1, 'classic', '77', 'hand-played', 6)")
    await site.restart()
    page = await site.page().open(telegram=site.launch(can))
    await ayse.command("stats")
    for shown in room.posts[-1].text, text_of(await page.do("profile", club=int(site.venue), player=1)):
        assert "Matches won: 1 of 1" in shown and "Rating: 1" in shown
        assert "Hands won: 1 of 1" in shown and "streak: 1 (best 1)" in shown
        assert not any(word in shown for word in ("Gizli", "Elsewhere", "Titles", "chart"))
    assert not room.posts[-1].photo
    assert (await page.ask("profile", club=int(site.venue), player=9))["code"] == "no-profile"
    assert "Gizli" not in text_of(await page.do("rivals", player=1))
    for action in "season", "top", "profile", "rivals":
        assert (await page.ask(action, club=77))["code"] == "not-in-club"

    await ayse.tap("My whole profile", room.posts[-1])
    whole = ayse.private[-1]
    assert whole.photo and "Gizli · Ahead: 1" in whole.text and "December 2026 (Elsewhere)" in whole.text
    assert "Hands won: 1 of 7" in whole.text and "streak: 2 (best 2)" in whole.text
    assert not can.sees("Gizli")


async def test_a_streak_ends_at_any_place_but_the_first(site, room):
    ayse, _ = await won_by_ayse(site, room)
    for later, players in enumerate([(1, 2), (1, 2), (2, 1), (1, 2)], 1):
        await duel(*players, site.clock.time + later, venue=site.venue).store(site.database)
    await ayse.command("stats")
    assert ayse.sees("streak: 1 (best 3)") and ayse.sees("1st: 4 · 2nd: 1")


async def test_the_lobby_history_and_an_old_sheet_say_what_a_match_counts_for(site, room):
    ayse, can = await won_by_ayse(site, room)
    await site.skip(3600)
    await ayse.command("history", private=True)
    assert "rated, season +3" in ayse.private[-1].text
    await ayse.tap("1", ayse.private[-1])
    assert "Only a few matches of this kind" in ayse.private[-1].text
    await ayse.command("start 20 points")
    await can.join()
    assert "counts for the season" in room.board.text
    await ayse.command("settings easy")
    assert "an easy computer" in room.board.text and "moves ratings less" not in room.board.text
    await ayse.command("settings single hand")
    assert "moves ratings less" in room.board.text


async def test_erasing_leaves_a_nameless_line_in_a_past_season_and_nothing_else(site, room):
    ayse, can = await won_by_ayse(site, room)
    await run_until(site, MIDNIGHT + 5)
    await duel(1, 2, site.clock.time, venue=site.venue).store(site.database)
    await ayse.confirm("forget", private=True)
    for rows in "place_points WHERE entrant = 1", "titles", "match_seats WHERE rating AND player IS NULL":
        assert await site.database.run(f"SELECT 1 FROM {rows}") == []
    await can.command("season")
    assert "Can: place 1 of 1" in room.posts[-1].text
    await can.tap("January", room.posts[-1])
    assert (
        "Former player is the champion" in room.posts[-1].text and "Can: place 2 of 2" in room.posts[-1].text
    )
