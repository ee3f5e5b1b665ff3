import asyncio
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.core.store.database import FILENAME, migrate
from bot.hosting.folder import claim_folder
from tests.discord.test_connection import TOKEN as DISCORD_TOKEN
from tests.discord.test_connection import rest  # noqa: F401 (a fixture)


@pytest.fixture
def doctor(elsewhere, api, rest):  # noqa: F811
    """Both platforms are on loopback. Gives the lines that say FAIL, and all the output."""

    async def doctor(**settings):
        settings = {"data_dir": ".", "telegram_api_url": api.url} | settings
        environment = {f"OKEY_{name.upper()}": value for name, value in settings.items()}
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["doctor"], env=environment, catch_exceptions=False
        )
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
