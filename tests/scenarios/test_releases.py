"""What a release stored, and the buttons that it sent, work in every later one.

Never regenerate a release's files. When a format changes, add a pair with
python -m tests.scenarios.test_releases NAME
"""

import asyncio
import json
import re
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.core.computer import simple_move
from bot.core.store.database import FILENAME, back_up
from bot.core.tables import turns
from tests.support import daily
from tests.support.bot import Bot
from tests.support.nights import live_post, organise, press
from tests.support.people import TelegramRoom, play_out, tiles_on
from tests.support.telegram.standin import StandIn

RELEASES = Path(__file__).with_name("releases")


def results_in(text):
    """The people that a message names, each with the figures that follow, however it is worded."""
    lines = re.findall(r"(?:Ayşe|Can|Gül|Hale)\b.*", text)
    return [" ".join(re.findall(r"Ayşe|Can|Gül|Hale|−?[\d.]*\d", line)) for line in lines]


@pytest.mark.parametrize("release", sorted(path.stem for path in RELEASES.glob("*.sqlite3")))
async def test_a_released_database_opens_whole_and_plays_on(telegram, bot, release):
    sent = json.loads((RELEASES / f"{release}.json").read_text(encoding="utf-8"))
    await bot.stop()
    shutil.copy(RELEASES / f"{release}.sqlite3", bot.folder / FILENAME)
    api, players = telegram.api, {}
    api.ids = count(-sent["group"])
    telegram.group = api.group()
    for name, id in sent["people"].items():
        api.ids = count(id)
        players[name] = await telegram.member(name, opened=False)
        players[name].user.chat.opened = True
    api.ids = count(5_000_000)
    await bot.restart()
    ayse, can, deniz, ece, *_ = players.values()
    mover = players[sent["mover"]]
    await mover.command("rack", private=True)
    assert sorted(key.label for key in tiles_on(mover.rack)) == sorted(sent["rack"])

    await ayse.command("history", private=True)
    await ayse.tap("1", ayse.private[-1])
    await ayse.tap("1", ayse.private[-1])
    await ayse.tap("Proof", ayse.private[-1])
    assert sent["proof"] in ayse.private[-1].text
    await ayse.tap("Racks", ayse.private[-1])
    await ayse.tap("Review", ayse.private[-1])
    await bot.skip(1)
    assert "Tiles: " in ayse.private[-1].text
    assert ("judged as yours too" in ayse.private[-1].text) == (release == "1")
    await ayse.command("stats", private=True)
    profile = ayse.private[-1].text
    assert [line for line in sent["stats"].splitlines() if line not in profile] == []

    for command, shown in sent.get("club", {}).items():
        await deniz.command(command)
        await bot.skip(1)
        assert results_in(telegram.posts[-1].text) == shown

    await deniz.command("table")
    await ece.forge(telegram.board, sent["join"])
    await deniz.forge(telegram.board, sent["start"])
    assert tiles_on(deniz.rack) and tiles_on(ece.rack)

    for player in ayse, can:
        await player.command("rack", private=True)
    assert await mover.forge(mover.rack, sent["draw"]) == "" and len(tiles_on(mover.rack)) == 15
    await play_out(ayse, can)


async def play_101(player, bot):
    async def step():
        table = next(table for table in bot.tables if table.solo)
        move = simple_move(table.match.seat_view(table.match.mover))
        table = await bot.services.tables.change(
            table.id, lambda it: turns.play(it, it.awaited, move, it.turn)
        )
        await bot.settle()
        return table.match.hand_over or table.match.seat_view(0).pending

    await player.command("start 101 2 hands", private=True)
    while not player.rack.button("Continue"):
        await step()
    await player.tap("Continue")
    while not await step():
        pass


async def be_a_club(room, bot, gul, hale):
    """Gives what the group's commands then show."""
    shown = {}
    await daily.play(bot, (await daily.begin(bot, gul)).id)
    await daily.play(bot, (await daily.begin(bot, hale)).id, moves=2)
    await organise(gul, "tomorrow 21:00 101 partners weekly")
    for player in gul, hale:
        await press(player, "join", live_post(room))
    for command in "season", "daily", "tournament":
        await gul.command(command)
        await bot.skip(1)
        shown[command] = results_in(room.posts[-1].text)
    return shown


async def record(name, folder):
    """Of each game, a finished hand and one in play; a finished match, a lobby, talk, a vote and a club."""
    async with StandIn() as api:
        room = TelegramRoom(api)
        bot = room.bot = Bot(folder, [room])
        await bot.start()
        ayse, can = await room.seat("Ayşe", "Can", rules="single")
        await play_out(ayse, can)
        await ayse.tap("Proof")
        proof = ayse.rack.text.split()[-1]
        await ayse.tap("Back")
        await ayse.tap("Rematch")
        await can.tap("Join")
        await ayse.tap("Start")
        await play_out(ayse, can, enough=lambda: bot.table.turn[1] > 6 and (ayse.choice() or can.choice()))
        await bot.settle()
        mover = ayse if ayse.choice() else can
        other = can if mover is ayse else ayse
        await other.tap("💬")
        await other.tap("Tea")
        await other.command("stop", private=True)
        await other.tap("Call a vote", other.private[-1])
        await mover.tap("No", mover.private[-1])
        await play_101(await room.member("Fuat"), bot)
        gul, hale = await room.member("Gül"), await room.member("Hale")
        club, rack = await be_a_club(room, bot, gul, hale), mover.rack
        await ayse.command("stats", private=True)
        (deniz,), ece = await room.seat("Deniz", rules="10", deal=False), await room.member("Ece")
        sent = {
            "group": room.group.id,
            "people": {player.name: player.user.id for player in (ayse, can, deniz, ece, gul, hale)},
            "proof": proof,
            "stats": ayse.private[-1].text,
            "club": club,
            "mover": mover.name,
            "rack": [key.label for key in tiles_on(rack)],
            "draw": rack.button("Draw").data,
            "join": room.board.button("Join").data,
            "start": room.board.button("Start").data,
        }
        await bot.stop()
    back_up(folder / FILENAME, RELEASES / f"{name}.sqlite3")
    (RELEASES / f"{name}.json").write_text(json.dumps(sent, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(record(sys.argv[1], Path(scratch)))
