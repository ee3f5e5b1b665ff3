"""What the operator can see of a running bot."""

import json

from typer.testing import CliRunner

from bot.cli import app
from tests.support.people import TelegramRoom, play_out


def chats(folder, *arguments):
    return CliRunner().invoke(app, ["chats", *arguments], env={"OKEY_DATA_DIR": str(folder)})


async def test_the_chats_served_are_listed_while_the_bot_is_in_them(telegram, bot):
    assert "No group" in chats(bot.folder).output
    telegram.group.title = "Köşe\x1b[2J kahvesi"
    await play_out(*await telegram.seat("Ayşe", rules="single"))
    await TelegramRoom(telegram.api, bot).seat("Can", deal=False)
    listed = [json.loads(line) for line in chats(bot.folder, "--json").output.splitlines()]
    assert [(each["matches"], each["title"][:4]) for each in listed] == [(1, "Köşe"), (0, "Kahv")]
    assert "Köşe" in chats(bot.folder).output and "\x1b" not in chats(bot.folder).output

    telegram.remove_bot()
    await telegram.heard()
    assert "Köşe" not in chats(bot.folder).output
    telegram.group.add_bot()
    await telegram.heard()
    assert "Köşe" in chats(bot.folder).output


def test_with_no_database_it_says_so(tmp_path):
    result = chats(tmp_path)
    assert result.exit_code == 1 and "there is none" in result.output and not list(tmp_path.iterdir())
