import asyncio
import logging
import os
import socket

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.hosting.logs import VERBOSE_LIBRARIES
from tests.support.process import HURRIED, Okey
from tests.support.telegram.standin import StandIn


@pytest.fixture
async def api():
    async with StandIn() as api:
        yield api


@pytest.fixture
async def okey(tmp_path, api):
    okey = Okey(tmp_path, api.url)
    okey.command = HURRIED
    yield okey
    await okey.close()


@pytest.fixture
def elsewhere(tmp_path, monkeypatch, caplog):
    """For commands run in this process: an empty folder, no settings, and logging put back afterwards."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ:
        if name.upper().startswith("OKEY_"):
            monkeypatch.delenv(name)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    for name in (None, *VERBOSE_LIBRARIES):
        caplog.set_level(logging.WARNING, name)
    return tmp_path


@pytest.fixture
def command(elsewhere):
    """Runs a command in this process. An exception that would be a traceback fails the test."""

    async def command(*arguments, **settings):
        environment = {f"OKEY_{name.upper()}": str(value) for name, value in settings.items()}
        return await asyncio.to_thread(
            CliRunner().invoke, app, arguments, env=environment, catch_exceptions=False
        )

    return command


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server.getsockname()[1]


@pytest.fixture
def nobody_there():
    """An address that refuses connections."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}"
