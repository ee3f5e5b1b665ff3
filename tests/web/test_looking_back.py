"""The menu on the page, all that it leads to, and who may look at which match."""

import json

import pytest

from bot.core.rules.records import write_record
from bot.core.tables.timing import LINGER
from bot.people.translator import translator_for

WINS = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9"
LOOKS = {"menu", "talk", "discards", "history", "stats", "top", "sheet", "hand", "proof", "record", "replay"}


def requests(value):
    if isinstance(value, dict) and "do" in value:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from requests(each)


async def browse(page, send, opened):
    """Follow every offer that only looks, and keep each kind of panel in `opened`."""
    if send["do"] in LOOKS and (key := json.dumps(send, sort_keys=True)) not in opened:
        panel = opened[key] = (await page.do(**send))["panel"]
        assert panel["title"] and "/okey" not in json.dumps(panel)
        for each in requests(panel):
            if each.get("step", 0) < 3:
                await browse(page, each, opened)
    return {panel["name"]: panel for panel in opened.values()}


@pytest.mark.parametrize(("game", "language"), [("classic", "tr"), ("101", "en")])
async def test_every_panel_that_is_offered_opens_during_a_match_and_after_it(site, telegram, game, language):
    ayse = await telegram.member("Ayşe", language)
    await ayse.command(f"start {game} single hand easy")
    await ayse.tap(ayse.key("start"), telegram.board)
    page, id = await site.go_to_table(ayse), site.table.id
    await page.do("language", language=language)
    during = await browse(page, {"do": "menu"}, {})
    assert during.keys() == {"menu", "talk", "discards", "history", "stats", "top", "season"}
    while site.tables:
        await page.play()
        await site.settle()
    assert "Ayşe" in json.dumps((await page.do("top"))["panel"], ensure_ascii=False)
    ended = (await site.services.tables.get(id)).match
    await site.skip(LINGER)

    after = await browse(page, {"do": "menu"}, {})
    assert after.keys() == LOOKS - {"talk", "discards", "top"}
    (file,) = (
        block
        for block in (await page.do("record", match=id, hand=ended.number))["panel"]["blocks"]
        if "name" in block
    )
    assert file["text"].endswith(write_record(ended).partition("secret:")[2])


async def test_a_match_is_open_to_its_people_and_a_leaderboard_to_no_guest(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can", rules="single hand", deal=False)
    host = await site.go_to_table(ayse)
    guest, id = await site.guest(await site.invitation(host)), site.table.id
    await host.tap("start")
    await site.stack_the_deal(WINS)
    await host.move("finish")
    await site.settle()
    assert "A guest was at the table" in json.dumps(guest.view["panel"])
    await guest.tap("more")
    assert "top" not in guest.buttons and (await guest.ask("top"))["code"] == "groups-only"
    assert "does not count" in json.dumps(await host.do("top"))

    deniz = await telegram.member("Deniz")
    telegram.group.leave(deniz.user)
    stranger = await site.page().open(telegram=site.launch(deniz))
    for _ in "while its table lingers", "and from the archive":
        for look in "sheet", "hand", "proof", "record", "replay":
            assert (await stranger.ask(look, match=id, hand=1))["code"] == "no-match"
        await guest.do("hand", match=id, hand=1)
        assert (await guest.ask("hand", match=id, hand=2))["code"] == "stale"
        await site.skip(LINGER)


async def test_talk_is_heard_in_ones_own_language_unless_muted(site, seated):
    ayse, can = await seated("Ayşe", "Can")
    await ayse.do("talk")
    await ayse.tap("say-tea")
    await can.do("language", language="tr")
    assert can.board["seats"][0]["says"] == translator_for("tr")("talk-tea")
    await can.do("talk")
    await can.tap("mute")
    assert can.board["seats"][0]["says"] is None


async def test_the_menu_offers_stop_only_while_it_would_be_accepted(site, seated):
    ayse, can = await seated("Ayşe", "Can")
    await can.do("menu")
    await can.tap("stop")
    await can.tap("call-vote")
    await ayse.do("vote", yes=False)
    await can.do("menu")
    assert "leave" in can.buttons and "stop" not in can.buttons and not (await can.ask("stop"))["ok"]
