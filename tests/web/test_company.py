"""Turning to another player: reactions, and one's record against them."""

import json
from dataclasses import replace

from bot.play.reactions import RATE

WINS = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9"


def reactions(page):
    return [each for each in map(json.loads, page.received) if each["type"] == "reaction"]


def one_point_each(table):
    return replace(table, match=replace(table.match, scores_at_deal=(1,) * 4))


def said(ack):
    return [block["text"] for block in ack["panel"]["blocks"] if block["type"] == "text"]


async def test_a_tea_reaches_the_unmuted_in_their_language_and_changes_no_table(site, seated):
    ayse, can, deniz = await seated("Ayşe", "Can", "Deniz")
    await can.do("language", language="tr")
    await deniz.do("mute", muted=True)
    await ayse.do("player", seat=1)
    table = site.table
    await ayse.tap("react-tea")
    await site.settle()
    (tea,) = reactions(can)
    assert (tea["seat"], tea["to"], tea["kind"], tea["text"][-3:]) == (0, 1, "tea", "Çay")
    assert len(reactions(ayse)) == 1 and not reactions(deniz) and site.table is table

    assert (await ayse.ask("react", seat=2, kind="clap"))["code"] == "reaction-too-soon"
    await site.skip(RATE.seconds)
    for wrong in {"seat": 0, "kind": "clap"}, {"seat": 4, "kind": "clap"}, {"seat": 1, "kind": "R5"}:
        assert not (await ayse.ask("react", **wrong))["ok"]
    await ayse.do("react", seat=3, kind="clap")


async def test_a_reaction_costs_no_chat_call(site, telegram):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    page = await site.go_to_table(ayse)
    await site.skip(5)
    calls = len(telegram.api.calls)
    await page.do("react", seat=1, kind="rose")
    await site.settle()
    assert (
        reactions(page) and [c.method for c in telegram.api.calls[calls:] if c.method != "getUpdates"] == []
    )


async def test_tapping_a_player_gives_ones_record_against_them(site, seated):
    ayse, can = await seated("Ayşe", "Can")
    assert said(await ayse.do("player", seat=1)) == ["No match has counted for both of you yet."]
    assert said(await ayse.do("player", seat=2)) == ["A computer plays this seat."]
    await site.services.tables.change(site.table.id, one_point_each)
    await site.stack_the_deal(WINS)
    await ayse.move("finish")
    await site.settle()
    assert "ahead in 1, behind in 0" in said(await ayse.do("player", seat=1))[0]
    assert "ahead in 0, behind in 1" in said(await can.do("player", seat=0))[0]
    assert (await ayse.do("player", seat=0))["panel"]["name"] == "stats"
