"""What a release stored, and the buttons that it sent, work in every later one.

Never regenerate a release's files. When a format changes, add a pair with
python -m tests.scenarios.test_releases NAME
"""

import asyncio
import json
import shutil
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.core.store.database import FILENAME, back_up
from tests.support.bot import Bot
from tests.support.people import TelegramRoom, play_out, tiles_on
from tests.support.telegram.standin import StandIn

RELEASES = Path(__file__).with_name("releases")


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
    ayse, can, deniz, ece = players.values()
    mover = players[sent["mover"]]
    await mover.command("rack", private=True)
    assert sorted(key.label for key in tiles_on(mover.rack)) == sorted(sent["rack"])

    await ayse.command("history", private=True)
    await ayse.tap("1", ayse.private[-1])
    await ayse.tap("1", ayse.private[-1])
    await ayse.tap("Proof", ayse.private[-1])
    assert sent["proof"] in ayse.private[-1].text
    await ayse.command("stats", private=True)
    assert sent["stats"] == ayse.private[-1].text

    await deniz.command("table")
    await ece.forge(telegram.board, sent["join"])
    await deniz.forge(telegram.board, sent["start"])
    assert tiles_on(deniz.rack) and tiles_on(ece.rack)

    for player in ayse, can:
        await player.command("rack", private=True)
    assert await mover.forge(mover.rack, sent["draw"]) == "" and len(tiles_on(mover.rack)) == 15
    await play_out(ayse, can)


async def record(name, folder):
    """A finished match, a hand in play and a lobby."""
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
        await ayse.command("stats", private=True)
        (deniz,), ece = await room.seat("Deniz", rules="10", deal=False), await room.member("Ece")
        sent = {
            "group": room.group.id,
            "people": {player.name: player.user.id for player in (ayse, can, deniz, ece)},
            "proof": proof,
            "stats": ayse.private[-1].text,
            "mover": mover.name,
            "rack": [key.label for key in tiles_on(mover.rack)],
            "draw": mover.rack.button("Draw").data,
            "join": room.board.button("Join").data,
            "start": room.board.button("Start").data,
        }
        await bot.stop()
    back_up(folder / FILENAME, RELEASES / f"{name}.sqlite3")
    (RELEASES / f"{name}.json").write_text(json.dumps(sent, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(record(sys.argv[1], Path(scratch)))
