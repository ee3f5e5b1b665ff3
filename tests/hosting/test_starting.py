"""What keeps the real process from starting, and how it says so."""

import sqlite3
from codecs import BOM_UTF8
from contextlib import closing

import pytest

from bot.core.store.database import FILENAME
from tests.hosting.players import play_steps, playing_alone


async def refusal(okey, **settings):
    code, output = await okey.run(**settings)
    assert code == 1 and len(output.splitlines()) == 1, output
    return output


async def test_a_wrong_token_gets_one_line_without_it(okey):
    line = await refusal(okey, telegram_token="654321:not-the-secret")
    assert "Telegram rejected OKEY_TELEGRAM_TOKEN" in line and "not-the-secret" not in line


@pytest.mark.parametrize("setting", ["local_port", "health_port"])
async def test_a_busy_port_is_named_with_its_setting(okey, busy_port, setting):
    line = await refusal(okey, **{setting: busy_port})
    assert f"port {busy_port}: another program is using it. Set OKEY_{setting.upper()}" in line


async def test_a_database_from_a_newer_release_is_refused_untouched(okey):
    database = okey.folder / FILENAME
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("CREATE TABLE future (wonder); PRAGMA user_version = 999;")
    before = database.read_bytes()
    assert "newer release" in await refusal(okey, data_dir=".")
    assert database.read_bytes() == before


async def test_a_second_process_is_refused_and_the_first_plays_on(okey, api):
    settings = f'OKEY_TELEGRAM_TOKEN="{api.token}" \r\nOKEY_LANGUGE=en\r\n'
    (okey.folder / ".env").write_bytes(BOM_UTF8 + settings.encode())
    first = await okey.start()
    await first.says("There is no setting OKEY_LANGUGE. Did you mean OKEY_LANGUAGE")
    await first.says(f"Serving Telegram. .*t.me/{api.username}")
    ayse = await playing_alone(api)

    (okey.folder / ".env").unlink()
    assert "Another okey process is already using data" in await refusal(okey, telegram_token=api.token)
    await play_steps(ayse, 2)
    assert {file.stat().st_mode & 0o077 for file in (okey.folder / "data").glob(f"{FILENAME}*")} == {0}
