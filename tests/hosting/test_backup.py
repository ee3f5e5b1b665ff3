import asyncio
import re
import signal
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.store.database import FILENAME, migrate
from tests.hosting.players import play_steps, playing_alone, tiles
from tests.support.process import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


async def restore_as_documented(folder):
    commands = re.search(r"### Restoring\n.*?```sh\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    shell = await asyncio.create_subprocess_exec("sh", "-ec", commands, cwd=folder)
    assert await shell.wait() == 0


async def test_a_live_backup_is_restored_over_a_crashed_database_and_played_on(okey, api, command):
    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    ayse = await playing_alone(api)
    await play_steps(ayse, 3)
    at_backup = ayse.rack
    result = await command("backup", "okey-backup.sqlite3")
    assert result.exit_code == 0, result.output
    await play_steps(ayse, 4)
    while tiles(ayse.rack) == tiles(at_backup):  # She may have dropped the very tiles that she drew.
        await play_steps(ayse, 1)
    await running.stop(signal.SIGKILL)

    await restore_as_documented(okey.folder)

    running = await okey.start(telegram_token=api.token)
    await running.says("Serving Telegram")
    await eventually(lambda: tiles(ayse.rack) == tiles(at_backup))
    await play_steps(ayse, 4)


@pytest.mark.parametrize(
    ("data_dir", "file", "reason"),
    [
        ("sound", "kept", "overwrites nothing"),
        ("sound", "no-folder/copy", "No backup was written"),
        ("damaged", "copy", "not a database"),
        pytest.param("sound", "x" * 300, "File name too long", id="long name"),
        ("emptied", "copy", "it is empty"),
        ("absent", "copy", "There is no database"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_writes_nothing(elsewhere, data_dir, file, reason):
    for folder in ("sound", "damaged", "emptied"):
        Path(folder).mkdir()
    migrate(Path("sound", FILENAME))
    Path("damaged", FILENAME).write_text("Not a database at all. " * 100)
    Path("emptied", FILENAME).touch()
    Path("kept").write_text("Last year's")

    result = CliRunner().invoke(app, ["backup", file], env={"OKEY_DATA_DIR": data_dir})

    assert result.exit_code == 1 and reason in result.output
    assert {path.name for path in elsewhere.iterdir()} == {"sound", "damaged", "emptied", "kept"}
    assert Path("kept").read_text() == "Last year's"
