"""Everything around a match: house rules, talk, voting, leaving, rematch, history and replay."""

import json
import re
from pathlib import Path

import pytest

import bot.web
from bot.core.rules.game import GameName
from bot.core.store.results import ALL_TIME
from bot.core.tables.refusals import Denied
from bot.core.tables.timing import LINGER
from bot.people.translator import LANGUAGES, translator_for
from bot.web.refusals import Declined, refusal_text

WINS = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9"


async def win(site, page):
    await site.stack_the_deal(WINS)
    await page.move("finish")
    await site.settle()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_and_phrase_has_words(language):
    words = translator_for(language)
    assert all(refusal_text(words, reason) for reason in (*Denied, *Declined))
    source = "".join(path.read_text("utf-8") for path in Path(bot.web.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'words\(\s*"([a-z0-9-]+)"', source))
    assert len(named) > 60 and all(words._bundle.has_message(name) for name in named)


@pytest.mark.parametrize(("game", "language"), [("classic", "tr"), ("101", "en"), ("101", "tr")])
async def test_every_panel_opens_and_a_hand_can_be_replayed_to_its_last_tile(site, game, language):
    page = await site.page().open(language=language, name="Ayşe")
    await page.tap(f"host-{game}")
    for name, value in ("hands", "1"), ("level", "easy"):
        await page.do("rule", name=name, value=value)
    await page.tap("start")
    id, opened = site.table.id, set()

    async def browse(send):
        if (key := json.dumps(send, sort_keys=True)) not in opened:
            opened.add(key)
            panel = (await page.do(**send))["panel"]
            assert panel["title"] and "/okey" not in json.dumps(panel)
            for each in re.findall(r'\{"do": "panel"[^}]*\}', json.dumps(panel)):
                await browse(json.loads(each))

    await browse({"do": "panel", "name": "menu"})
    while site.tables:
        if "discard" in page.rack["can"]:
            assert (await page.do("hint"))["text"]
        await page.play()
        await site.settle()
    ended = (await site.services.tables.get(id)).match
    await site.skip(LINGER)
    assert page.view["panel"]["name"] == "home"
    opened.remove('{"do": "panel", "name": "history"}')
    await browse({"do": "panel", "name": "history"})
    assert sum('"hand"' in each for each in opened) == ended.number and len(opened) > 18

    first = (await page.do("replay", table=id, hand=ended.number, step=0))["replay"]
    last = (await page.do("replay", table=id, hand=ended.number, step=10**6))["replay"]
    assert not first["board"]["events"] and last["step"] == first["steps"] > 10
    racks = [sorted(tile for group in seat["rack"] for tile in group) for seat in last["board"]["seats"]]
    assert racks == [sorted(tile.name for tile in rack) for rack in ended.hand.racks]
    assert [seat["score"] for seat in last["board"]["seats"]] == list(ended.scores)


async def test_talk_is_heard_unless_muted_and_languages_follow(site, seated):
    ayse, can = await seated("Ayşe", "Can")
    await ayse.do("panel", name="talk")
    await ayse.tap("say-tea")
    await can.do("language", language="tr")
    assert (can.board["seats"][0]["name"], can.board["seats"][0]["says"]) == (
        "Ayşe",
        translator_for("tr")("talk-tea"),
    )
    await can.do("mute", muted=True)
    assert can.board["seats"][0]["says"] is None


async def test_leaving_coming_back_and_voting_the_match_off(site, seated):
    ayse, can = await seated("Ayşe", "Can", rules=["seats=2"])
    await win(site, ayse)
    await can.do("panel", name="leave")
    await can.tap("yes")
    assert can.view["panel"]["name"] == "left" and can.board is None
    await can.tap("return")
    assert (await can.ask("stop", agreed="loss"))["code"] == "cannot-stop"
    await can.do("panel", name="stop")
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
    assert not await site.services.archive.leaders([venue], GameName.CLASSIC, ALL_TIME, site.clock.time)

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
