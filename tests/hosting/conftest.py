import logging
import os
import socket

import pytest

from tests.hosting.process import Okey
from tests.telegram.standin import StandIn


@pytest.fixture
async def api():
    async with StandIn() as api:
        yield api


@pytest.fixture
async def okey(tmp_path, api):
    okey = Okey(tmp_path, api.url)
    yield okey
    await okey.close()


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """For commands run in this process: an empty folder, no settings, and logging put back afterwards."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ:
        if name.upper().startswith("OKEY_"):
            monkeypatch.delenv(name)
    root = logging.getLogger()
    monkeypatch.setattr(root, "handlers", [])
    level = root.level
    yield tmp_path
    root.setLevel(level)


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
