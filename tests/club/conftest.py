"""`room` is a Telegram group, unless a test names its `platform`. Guests need an invitation."""

import pytest

from tests.support.site import open_site


@pytest.fixture
def platform():
    return "telegram"


@pytest.fixture
async def site(platform, tmp_path, caplog):
    async with open_site(tmp_path, platform) as site:
        yield site
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def room(site):
    return site.rooms[0]
