"""The daily deal, from the day's message to the comparison on the next day."""

import json
import re
from contextlib import aclosing
from dataclasses import replace
from random import Random

import pytest

from bot.core.computer import Level, simple_move
from bot.core.daily import deals
from bot.core.rules.games import ClassicOptions, Options101
from bot.core.store.daily import Try
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure
from bot.play.actions import daily
from tests.simulation.deals import short_hands
from tests.support.daily import (
    HOUR,
    TO_MIDNIGHT,
    TODAY,
    account_of,
    actors,
    as_computer,
    begin,
    club_of,
    message,
    play,
)
from tests.support.local_room import LocalRoom
from tests.support.people import TILE
from tests.support.reviews import stacked_deals
from tests.support.site import open_site

DAY = deals.Day("1", TODAY, 0, None)


@pytest.fixture
async def room(request, tmp_path):
    async with open_site(tmp_path, request.param) as site:
        if request.param != "local":
            yield getattr(site, request.param)
            return
        async with aclosing(LocalRoom(tmp_path)) as room:
            room.bot, site.rooms = site, [room]
            await site.restart()
            yield room


@pytest.fixture
def stacked():
    """A short hand for two. The hard computer plays every deal, and a whole hand takes it seconds."""
    with stacked_deals():
        yield


@pytest.fixture
def short():
    with short_hands(1):
        yield


def first_discarding(tiles, index):
    """A player who draws, and first discards that tile of their rack, which is noted in `tiles`."""

    def choose(view):
        move = simple_move(view)
        if move.act == "take" and index not in tiles:
            return type(move)(type(move.act).DRAW)
        if move.act != "discard" or index in tiles:
            return move
        tiles[index] = sorted(set(view.rack))[index]
        return type(move)(move.act, tiles[index])

    return choose


@pytest.mark.parametrize(
    ("room", "rules", "language"),
    [
        ("telegram", "seats=2", "en"),
        ("discord", "game=101 seats=2 feeding=on", "tr"),
        ("local", "2 kişi", "tr"),
    ],
    indirect=["room"],
)
async def test_three_people_play_at_different_hours_and_next_day_see_where_they_parted(
    room, stacked, rules, language
):
    site, discards, tries = room.bot, {}, []
    people = ayse, burak, can = [await room.member(name, language) for name in ("Ayşe", "Burak", "Can")]
    await ayse.command(f"settings {rules}")
    await ayse.command(f"language language={language}")
    for at, player in enumerate(people):
        tries.append(table := await begin(site, player))
        assert player.rack and not player.rack.button(player.key("hint"))
        await play(site, table.id, first_discarding(discards, at), moves=1)
        await site.restart(down_for=HOUR) if player is burak else await site.skip(2 * HOUR)
        await player.tap(player.key("play"), message(room))
        assert (await play(site, table.id, first_discarding(discards, at))).closure is Closure.FINISHED
        assert player.sees(player.words("daily-opens-later"))
    assert (
        len(
            {
                (table.match.hand.secret, table.match.hand.starter, table.find(table.players[0]))
                for table in tries
            }
        )
        == 1
    )
    text = message(room).text
    assert all(player.name in text for player in people) and "🤖" in text and "…" not in text
    assert not TILE.search(text) and not message(room).photo

    posts = len(room.posts)
    await site.skip(TO_MIDNIGHT)
    assert len(room.posts) == posts
    await can.tap(can.key("daily-parting"), message(room))
    assert can.sees(can.words("daily-parting-title", date={"en": "15 January", "tr": "15 Ocak"}[language]))

    actor, *_ = await actors(site, can)
    club, lines = (await club_of(site)).id, set()
    for at in range(3):
        page = (await daily.parting(actor, club, TODAY, at)).page(can.words)
        lines |= {block.text for block in page.blocks if hasattr(block, "text")}
    for at, player in enumerate(people):
        assert any(player.name in line and f"[{discards[at].name}]" in line for line in lines)


async def test_it_is_played_on_the_page_and_the_same_moves_meet_the_same_replies(site, telegram, stacked):
    ayse, burak = await telegram.member("Ayşe"), await telegram.member("Burak")
    await ayse.command("settings 2 seats hard")
    first = await play(site, (await begin(site, ayse)).id, as_computer(Level.HARD))
    deal = await site.services.daily.store.deal(first.event.id)
    hard = await site.services.daily._played_by_hard(deal)
    assert first.match.hand == hard.match.hand

    id = (await begin(site, burak)).id
    page = await site.go_to_table(burak)
    assert not page.rack["hints"] and not (await page.ask("hint"))["ok"]
    while site.tables:
        await page.play()
        await site.settle()
    assert page.buttons.keys() == {"home", "more", "daily-results"}
    assert not any(deal.secret.hex() in text for text in page.received)
    assert "Burak" in json.dumps((await page.tap("daily-results"))["panel"])

    for player in ayse, burak:
        assert not await site.services.archive.careers((await account_of(site, player)).id)
    assert not await site.database.run("SELECT 1 FROM standings UNION ALL SELECT 1 FROM place_points")
    await site.skip(TO_MIDNIGHT)
    await page.do("daily", club=int(deal.club), day=TODAY)
    await page.tap("daily-parting")
    assert (await page.do("replay", match=id, hand=1))["panel"]["name"] == "replay"


@pytest.mark.parametrize(
    "rules", ["classic partners stacked", "101 partners rising feeding okey fine two a side"]
)
async def test_it_is_one_hand_under_the_groups_rules_at_the_first_play(site, telegram, short, rules):
    ayse, burak = await telegram.member("Ayşe"), await telegram.member("Burak")
    await ayse.command(f"settings {rules} easy 5 hands 30 s")
    usual, first = (await club_of(site)).rules, await play(site, (await begin(site, ayse)).id)
    assert first.rules.options.partners and first.rules == deals.rules_for(usual)
    assert (first.closure, first.match.number, first.rules.clock) == (Closure.FINISHED, 1, None)
    assert ayse.sees("Your points, against the average opponent")
    await ayse.command("settings classic hard")
    await burak.tap("Play", message(telegram))
    assert site.services.tables.awake_with((await account_of(site, burak)).id)[0].rules == first.rules


async def test_a_hand_that_nobody_finishes_ends_the_try(site, telegram):
    ayse = await telegram.member("Ayşe")
    await ayse.command("settings 2 seats easy")
    id = (await begin(site, ayse)).id

    def leave_one_tile(table):
        return replace(
            table,
            match=replace(table.match, hand=replace(table.match.hand, stock=table.match.hand.stock[:1])),
        )

    await site.services.tables.change(id, leave_one_tile)
    table = await play(site, id)
    assert (table.closure, table.match.number, table.match.hand.outcome.winner) == (Closure.FINISHED, 1, None)
    assert ayse.sees("Nobody finished") and "Ayşe · Points: 0" in message(telegram).text


async def test_neither_leaving_nor_erasing_brings_a_second_try(site, telegram, stacked):
    ayse = await telegram.member("Ayşe")
    await ayse.command("settings 2 seats")
    await begin(site, ayse)
    await ayse.command("leave", private=True)
    assert ayse.sees(ayse.words("daily-leave"))
    await ayse.tap("Yes", ayse.asked("Yes"))
    assert "Did not play it out: Ayşe" in message(telegram).text
    assert await ayse.tap("Play", message(telegram)) == ayse.words("daily-tried")

    await ayse.confirm("forget", private=True)
    assert "Ayşe" not in message(telegram).text
    await site.restart()
    assert await ayse.tap("Play", message(telegram)) == ayse.words("daily-tried")
    await site.skip(TO_MIDNIGHT)
    assert not await site.database.run("SELECT 1 FROM daily_digests")
    assert (await begin(site, ayse)).event.id.endswith("01-16")


async def test_it_keeps_nobody_from_a_real_table(site, telegram, stacked):
    await site.restart(max_tables=1)
    ayse = await telegram.member("Ayşe")
    await ayse.command("settings 2 seats")
    table = await play(site, (await begin(site, ayse)).id, moves=1)
    await ayse.command("start")
    assert ayse.sees(ayse.words("daily-parked"))
    assert await ayse.tap("Play", message(telegram)) == ayse.words("seated-elsewhere")
    await ayse.command("leave")
    await ayse.tap("Play", message(telegram))
    assert site.table.match == table.match and not site.table.parked


@pytest.mark.parametrize("how", ["waiting", "downtime", "the date steps", "west", "east"])
async def test_a_day_ends_when_it_was_to_and_closes_its_tries_before_it_opens(site, telegram, stacked, how):
    ayse = await telegram.member("Ayşe")
    await ayse.command("settings 2 seats")
    table, days = await begin(site, ayse), site.services.daily
    club = (await club_of(site)).key
    if zone := {"west": "America/New_York", "east": "Asia/Tokyo"}.get(how):
        await site.services.time_zones.set(club, zone)
    await site.restart(down_for=TO_MIDNIGHT - 60)
    days = site.services.daily
    assert (await days.today(club)).date == TODAY and not (await days.store.deal(table.event.id)).over

    if how == "downtime":
        await site.restart(down_for=3 * HOUR)
    elif how == "the date steps":
        site.clock.step = 60
        await ayse.command("daily")
    else:
        await site.skip(60)
    days = site.services.daily
    assert (await days.store.deal(table.event.id)).over and not site.tables
    assert ayse.sees("The day is over")
    site.clock.step = -HOUR
    assert (await days.today(club)).date == "2027-01-16"


async def test_a_try_lasts_its_day_though_the_date_stepped_before_a_restart(site, telegram, stacked):
    ayse = await telegram.member("Ayşe")
    site.clock.step = HOUR
    table = await begin(site, ayse)
    await site.restart(down_for=TO_MIDNIGHT - HOUR / 2)
    await site.skip(60)
    assert site.table.id == table.id


async def test_a_streak_counts_the_days_in_a_row_that_were_played_out(site, telegram, stacked):
    ayse = await telegram.member("Ayşe")
    await ayse.command("settings 2 seats easy")
    streaks, on_club_page = [], []
    for played_out in True, True, False, True:
        table = await begin(site, ayse)
        if played_out:
            await play(site, table.id)
        streaks.append("2 days in a row" in message(telegram).text)
        actor, *_ = await actors(site, ayse)
        _, said, _ = (await daily.on_club_page(actor, await club_of(site)))(ayse.words)
        on_club_page.append("2 days in a row" in said)
        await site.restart(down_for=24 * HOUR)
    assert streaks == [False, True, False, False]
    assert on_club_page == [False, True, True, False]  # On the third day it can still be kept.


@pytest.mark.parametrize(
    ("options", "won", "lost", "gain"),
    [
        (ClassicOptions(), (0, -2, -2, -2), (-2, 0, -2, -2), 2),
        (ClassicOptions(partners=True), (0, -2, 0, -2), (-2, 0, -2, 0), 2),
        (Options101(seats=3), (-101, 202, 40), (30, -101, 202), 222),
    ],
)
def test_the_list_goes_by_points_and_then_by_least_loss(options, won, lost, gain):
    deal = replace(deals.draw(DAY, HouseRules(options), Random(1)), seat=0)
    tries = [
        Try(name, 0, name, 1, closure, scores, loss)
        for name, closure, scores, loss in [
            ("left", "deserted", (0,) * len(won), None),
            ("playing", None, (), None),
            ("lost", "finished", lost, 0),
            ("careless", "finished", won, 9),
            ("careful", "finished", won, 1),
            ("as careful", "finished", won, 1),
        ]
    ]
    listed = deals.ranked(deal, tries)
    assert [it.entry.name for it in listed] == ["careful", "as careful", "careless", "lost"]
    assert [it.place for it in listed] == [1, 1, 3, 4] and listed[0].points == gain


def test_no_seat_is_drawn_that_could_move_out_of_turn():
    chance = Random(1)
    drawn = [deals.draw(DAY, HouseRules(), chance) for _ in range(100)]
    may_show = [deal for deal in drawn if deals.dealt(deal).hand.may_show == deal.seat]
    assert may_show and all(deal.seat == deal.starter for deal in may_show)


@pytest.mark.parametrize("room", ["telegram"], indirect=True)
async def test_history_gives_a_try_the_points_that_its_result_gave(room, short):
    ayse = await room.member("Ayşe")
    await play(room.bot, (await begin(room.bot, ayse)).id)
    points = re.search(r"against the average opponent: (\S+)", ayse.rack.text)[1]
    await ayse.command("history", private=True)
    assert f"Daily deal · Points: {points}\n" in ayse.private[-1].text
