"""Everything around a match: house rules, talk, voting, leaving, rematch, history and replay."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import bot.web
from bot.core.rules.game import GameName
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import Tile
from bot.core.tables.refusals import Denied
from bot.people.translator import LANGUAGES, translator_for
from bot.play.pages.blocks import Shelf
from bot.play.pages.blocks import page as described
from bot.web.panels import draw
from bot.web.refusals import Declined, refusal_text

WINS = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9"


async def win(site, page):
    await site.stack_the_deal(WINS)
    await page.move("finish")
    await site.settle()


@pytest.mark.parametrize(
    ("group", "stands"),
    [
        ("K7 K8 R5 K10", [None, None, "K9", None]),
        ("B12 B13 R5", [None, None, "B1"]),
        ("R5 F R6", ["R4", None, None]),
        ("R5 Y9 K9", ["9", None, None]),
        ("Y9 R5 Y9", [None, None, None]),
        ("K2 R5", [None, None]),
    ],
)
def test_an_okey_in_a_shown_meld_says_what_it_stands_for_but_not_among_discards(group, stands):
    melds = Shelf("", (read_tiles(group),), Tile.R4)
    shown, piled = draw(described("racks", "", [melds, replace(melds, own_faces=True)]))["blocks"]
    assert shown["stands"] == [stands] and piled["stands"] == [[None] * len(stands)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_and_phrase_has_words(language):
    words = translator_for(language)
    assert all(refusal_text(words, reason) for reason in (*Denied, *Declined))
    source = "".join(path.read_text("utf-8") for path in Path(bot.web.__file__).parents[1].rglob("*.py"))
    named = set(re.findall(r'words\(\s*"([a-z0-9-]+)"', source))
    assert len(named) > 60 and all(words._bundle.has_message(name) for name in named)


async def test_leaving_coming_back_and_voting_the_match_off(site, seated):
    ayse, can = await seated("Ayşe", "Can", rules=["seats=2"])
    await win(site, ayse)
    await can.do("leave")
    await can.tap("yes")
    assert can.view["panel"]["name"] == "left" and can.board is None
    await can.tap("return")
    assert (await can.ask("stop", agreed="loss"))["code"] == "cannot-stop"
    await can.do("stop")
    await can.tap("call-vote")
    await site.settle()
    await ayse.tap("yes")
    assert ayse.view["panel"]["title"] == "The match was called off by a vote."


async def test_a_rematch_keeps_a_guests_seat_and_a_match_with_a_guest_is_on_no_leaderboard(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can", rules="single hand", deal=False)
    host = await site.go_to_table(ayse)
    guest, venue = await site.guest(await site.invitation(host)), site.table.venue
    await host.tap("start")
    await win(site, host)
    assert "rematch" not in guest.buttons and (await guest.ask("rematch"))["code"] == "invitation-only"
    assert not await site.services.archive.leaders(venue, GameName.CLASSIC, site.clock.time)

    await ayse.tap("Rematch")
    assert host.view["panel"]["name"] == "lobby"
    await (await guest.open()).tap("rematch")
    assert site.table.guests == (site.table.seats[2].player,)
    (career,) = (await site.services.archive.careers(site.table.host)).values()
    assert (career.wins, career.rating) == (1, None)


async def test_guests_who_may_open_tables_play_again_among_themselves(site, seated):
    ayse, can = await seated("Ayşe", "Can", rules=["hands=1"])
    await win(site, ayse)
    await can.tap("rematch")
    await site.settle()
    await ayse.tap("rematch")
    await can.tap("start")
    assert (ayse.view["table"], len(site.table.guests)) == (site.table.id, 2)
