"""Tests here share one event loop, since a browser takes a while to start."""

import logging
from contextlib import aclosing

import pytest_asyncio

from tests.browser.deals import LOOSE, tiles_in
from tests.browser.visitor import Visitors
from tests.support.browser import chromium
from tests.support.site import open_site


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def visitors(browser):
    async with aclosing(Visitors(browser)) as visitors:
        yield visitors


@pytest_asyncio.fixture(loop_scope="session")
async def site(request, tmp_path, caplog):
    """Computers move only when the clock is moved. `telegram` and `discord` add a group there."""
    platforms = {"telegram", "discord"} & set(request.fixturenames)
    async with open_site(tmp_path, *platforms, web_guests_open_tables=True, computer_pause=1) as site:
        yield site
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest_asyncio.fixture(loop_scope="session")
async def telegram(site):
    return site.telegram


@pytest_asyncio.fixture(loop_scope="session")
async def discord(site):
    return site.discord


@pytest_asyncio.fixture(loop_scope="session")
async def play(site, visitors):
    """A newcomer at a table of computers. In classic it is their turn to discard from `rack`."""

    async def play(game="classic", rack=LOOSE, before=None, **how):
        visitor = await visitors.new(**how)
        if before:
            await before(visitor.page)
        await visitor.page.goto(f"{site.url}/table")
        await visitor.push(f"play-{game}")
        await visitor.sees(".piece")
        if game == "classic":
            await site.stack_the_deal(tiles_in(rack))
            await visitor.follows(site)
            await visitor.arrange(site, rack)
        return visitor

    return play
