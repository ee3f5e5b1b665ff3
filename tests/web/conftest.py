"""`site` is the bot with its web table. Asking for `telegram` or `discord` adds a group there."""

import logging

import pytest

from tests.support.site import open_site


@pytest.fixture
async def site(request, tmp_path, caplog):
    platforms = {"telegram", "discord"} & set(request.fixturenames)
    async with open_site(tmp_path, *platforms, web_guests_open_tables=not platforms) as site:
        yield site
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.fixture
def telegram(site):
    return site.telegram


@pytest.fixture
def discord(site):
    return site.discord


@pytest.fixture
def seated(site):
    """Guests at one table, the first as its host."""

    async def seat(*names, game="classic", rules=(), deal=True, **hello):
        host = await site.page().open(name=names[0], **hello)
        await host.tap(f"host-{game}")
        for name, value in (rule.split("=") for rule in rules):
            await host.do("rule", name=name, value=value)
        link = await site.invitation(host)
        pages = [host, *[await site.guest(link, name, **hello) for name in names[1:]]]
        if deal:
            await host.tap("start")
        await site.settle()
        return pages

    return seat
