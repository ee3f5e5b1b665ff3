import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.app.process import new_workers
from bot.core.store.database import FILENAME, StoreError, migrate
from bot.hosting.folder import claim_folder
from bot.hosting.worker import Worker
from tests.discord.test_connection import TOKEN as DISCORD_TOKEN
from tests.discord.test_connection import rest  # noqa: F401 (a fixture)

RELEASED = Path(__file__).parents[1] / "scenarios" / "releases" / "1.sqlite3"


@pytest.fixture
def database(elsewhere):
    """As a release left it, with games in play."""
    path = shutil.copyfile(RELEASED, elsewhere / FILENAME)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        yield database


@pytest.fixture
def doctor(command, api, rest, monkeypatch):  # noqa: F811
    """Both platforms are on loopback. Gives the lines that say FAIL, and all the output."""

    async def doctor(workers=tuple, **settings):
        monkeypatch.setattr("bot.app.process.new_workers", workers)
        result = await command("doctor", **{"data_dir": ".", "telegram_api_url": api.url} | settings)
        failures = [line for line in result.output.splitlines() if line.startswith("FAIL")]
        assert result.exit_code == bool(failures)
        return failures, result.output

    return doctor


async def test_with_nothing_set_it_says_how_to_go_online(doctor):
    failures, output = await doctor()
    assert failures == [] and "set OKEY_TELEGRAM_TOKEN or OKEY_DISCORD_TOKEN" in output


async def test_good_tokens_get_their_links_and_a_running_bot_is_not_disturbed(doctor, api, elsewhere):
    migrate(elsewhere / FILENAME)
    with claim_folder(elsewhere):
        failures, output = await doctor(telegram_token=api.token, discord_token=DISCORD_TOKEN)
    assert failures == []
    assert "the bot is running" in output and "Database: sound" in output
    assert f"https://t.me/{api.username}?startgroup=" in output
    assert "discord.com/oauth2/authorize?client_id=7&scope=bot+applications.commands&permissions=" in output
    assert {call.method for call in api.calls} == {"getMe"}


async def test_wrong_tokens_are_both_reported_with_where_to_get_one(doctor):
    (telegram, discord), output = await doctor(telegram_token="1:wrong-secret", discord_token="wrong-secret")
    assert "BotFather" in telegram and "Reset Token" in discord and "wrong-secret" not in output


async def test_an_unreachable_platform_is_not_blamed_on_the_token(doctor, api, nobody_there):
    (failure,), _ = await doctor(telegram_token=api.token, telegram_api_url=nobody_there)
    assert "cannot be reached" in failure and "connection" in failure and "TOKEN" not in failure


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"local_port": "eighty"}, "OKEY_LOCAL_PORT"),
        ({"telegram_tokn": "x"}, "Did you mean OKEY_TELEGRAM_TOKEN?"),
        ({"data_dir": "a-file/data"}, "Set OKEY_DATA_DIR"),
    ],
)
async def test_a_bad_setting_is_named(doctor, elsewhere, settings, advice):
    (elsewhere / "a-file").touch()
    (failure,), _ = await doctor(**settings)
    assert advice in failure


async def test_a_newer_or_damaged_database_is_reported(doctor, elsewhere):
    with closing(sqlite3.connect(elsewhere / FILENAME)) as connection:
        connection.execute("PRAGMA user_version = 999")
    (failure,), _ = await doctor()
    assert "newer release" in failure

    (elsewhere / FILENAME).write_text("Not a database at all. " * 100)
    (failure,), _ = await doctor()
    assert "restore a backup" in failure


async def test_an_emptied_database_is_not_called_sound(doctor, elsewhere):
    (elsewhere / FILENAME).touch()
    (failure,), _ = await doctor()
    assert "it is empty" in failure and "restore a backup" in failure


async def test_a_released_database_is_sound_until_it_is_locked(doctor, database):
    assert (await doctor())[0] == []
    database.execute("BEGIN IMMEDIATE")
    (failure,), _ = await doctor()
    assert "is locked" in failure


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("accounts SET sort = 'hush'", "bad sort in `accounts`"),
        ("accounts SET language = 'hush'", "bad language in `accounts`"),
        ("accounts SET name = CAST(x'ff' AS TEXT)", "bad name or address in `accounts`"),
        ("venues SET place = 'hush'", "bad place in `venues`"),
        ("venues SET language = 'hush'", "bad language in `venues`"),
        ("venues SET rules = '{hush'", "bad rules in `venues`"),
        ("tables SET snapshot = 'hush'", "unreadable games"),
        ("tables SET version = 999", "unreadable games"),
        ("tables SET set_aside = 1", "set aside"),
    ],
)
async def test_a_malformed_row_is_named_by_its_id_and_not_quoted(doctor, database, damage, finding):
    (id,) = database.execute(f"SELECT max(id) FROM {damage.split()[0]}").fetchone()
    database.execute(f"UPDATE {damage} WHERE id = ?", (id,))
    (failure,), _ = await doctor()
    assert finding in failure and f"id {id!r}." in failure and "hush" not in failure


async def test_an_old_sqlite_is_refused_here_and_at_the_start(doctor, elsewhere, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 33, 0))
    (failure,), _ = await doctor()
    assert "needs SQLite 3.34 or newer" in failure
    with pytest.raises(StoreError, match="needs SQLite"):
        migrate(elsewhere / FILENAME)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 0))
    assert (await doctor())[0] == []


async def test_each_worker_is_tried(doctor):
    (failure,), output = await doctor(lambda: (*new_workers(), Worker("tests", "no_such_module")))
    assert "No module named 'no_such_module'" in failure
    assert "computer players starts" in output and "pictures starts" in output


async def test_a_running_bot_that_gives_no_report_is_not_called_healthy(doctor, elsewhere, nobody_there):
    with claim_folder(elsewhere):
        (failure,), _ = await doctor(health_port=nobody_there.rpartition(":")[2])
    assert "/healthz gives no report" in failure
