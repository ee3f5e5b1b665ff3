"""What keeps the bot from starting, and how it says so."""

import sqlite3
from codecs import BOM_UTF8
from contextlib import closing

import pytest

from bot.core.store.database import FILENAME
from tests.hosting.players import play_steps, playing_alone


@pytest.fixture
def refusal(command, monkeypatch):
    """Of a start in this process, whose signals and file mask are left alone."""
    monkeypatch.setattr("bot.commands.host.STOP_SIGNALS", ())
    monkeypatch.setattr("os.umask", lambda _: None)

    async def refusal(**settings):
        result = await command(**{"local_port": 0} | settings)
        assert result.exit_code == 1 and len(result.output.splitlines()) == 1, result.output
        return result.output

    return refusal


async def test_a_wrong_token_gets_one_line_without_it(okey):
    code, output = await okey.run(telegram_token="654321:not-the-secret")
    (line,) = output.splitlines()
    assert code == 1
    assert "Telegram rejected OKEY_TELEGRAM_TOKEN" in line and "not-the-secret" not in line


@pytest.mark.parametrize("setting", ["local_port", "health_port"])
async def test_a_busy_port_is_named_with_its_setting(refusal, busy_port, setting):
    line = await refusal(**{setting: busy_port})
    assert f"port {busy_port}: another program is using it. Set OKEY_{setting.upper()}" in line


async def test_a_database_from_a_newer_release_is_refused_untouched(refusal, elsewhere):
    database = elsewhere / FILENAME
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("CREATE TABLE future (wonder); PRAGMA user_version = 999;")
    before = database.read_bytes()
    assert "newer release" in await refusal(data_dir=".")
    assert database.read_bytes() == before


async def test_an_emptied_database_is_refused_and_its_log_of_moves_is_kept(refusal, elsewhere):
    (elsewhere / FILENAME).touch()
    (log := elsewhere / f"{FILENAME}-wal").write_text("The latest moves")
    assert "it is empty or cut short; to begin afresh, delete it" in await refusal(data_dir=".")
    assert log.read_text() == "The latest moves"


async def test_a_second_process_is_refused_and_the_first_plays_on(okey, api, refusal):
    settings = f'OKEY_TELEGRAM_TOKEN="{api.token}" \r\nOKEY_LANGUGE=en\r\n'
    (okey.folder / ".env").write_bytes(BOM_UTF8 + settings.encode())
    first = await okey.start()
    await first.says("There is no setting OKEY_LANGUGE. Did you mean OKEY_LANGUAGE")
    await first.says(f"Serving Telegram. .*t.me/{api.username}")
    ayse = await playing_alone(api)

    (okey.folder / ".env").unlink()
    assert "Another okey process is already using data" in await refusal()
    await play_steps(ayse, 2)
    assert {file.stat().st_mode & 0o077 for file in (okey.folder / "data").glob(f"{FILENAME}*")} == {0}
