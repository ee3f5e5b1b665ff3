"""Looking back in the chat: history's pages, a replay, and a record as a file."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.rules.game import GameName
from bot.core.tables.formats import load_hand

WINS = "R1 R2 R3 Y7 K7 B7 K9 K10 K11 K12 B1 B2 B3 B4 Y13"


@pytest.mark.parametrize("game", GameName)
async def test_a_hand_from_history_is_replayed_and_its_record_comes_as_one_file(room, bot, game):
    ayse = await room.member("`Ayşe`, #1")
    await ayse.command(f"start game={game} single=on", private=True)
    id = bot.table.id
    await ayse.play()
    await ayse.command("history", private=True)
    for label in "1", "1", "Replay", "Next":
        await ayse.tap(label, ayse.private[-1])
    assert "discarded" in ayse.private[-1].text
    await ayse.tap("Racks", ayse.private[-1])
    before = ayse.private
    await ayse.tap("Record", before[-1])

    *above, sent = ayse.private
    name, content = sent.document
    assert above == before and name.endswith(".txt") and len(sent.text) < 200
    told = CliRunner().invoke(app, ["replay", "--json"], input=content.decode())
    view = load_hand(*(await bot.services.archive.hands(id))[0]).match.public_view()
    points = [now - then for now, then in zip(view.scores, view.scores_at_deal, strict=True)]
    assert json.loads(told.output)["points"] == points


async def test_a_record_asked_for_in_the_group_or_on_the_rack_buries_neither(telegram, bot):
    ayse, can = await telegram.seat("Ayşe", "Can")
    await bot.stack_the_deal(WINS)
    await ayse.tap("Finish")
    match = bot.table.id
    in_group, rack = len(telegram.posts), can.rack
    await bot.skip(1)
    await can.forge(telegram.board, f"1|b|record|{match}|0|0|{match}.1|0101")
    await bot.skip(1)
    await can.forge(rack, f"1|r|record|{match}|0|0|{match}.1|1212")
    assert len(telegram.posts) == in_group and can.rack == rack
    assert [bool(post.document) for post in can.private[-2:]] == [True, True]


async def test_a_long_history_turns_its_pages(telegram, bot):
    ayse = await telegram.member("Ayşe")
    for _ in range(11):
        await ayse.command("start single hand", private=True)
        await bot.stack_the_deal(WINS)
        await ayse.tap("Finish")
    await ayse.command("history", private=True)
    assert ayse.private[-1].button("10") and not ayse.private[-1].button("Previous")
    await ayse.tap("Next", ayse.private[-1])
    assert [key.label for key in ayse.private[-1].buttons] == ["11", "◀ Previous"]
