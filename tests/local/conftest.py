"""Tests here share one event loop, since a browser takes a while to start."""

from contextlib import aclosing

import pytest_asyncio

from tests.support.browser import chromium
from tests.support.local import Profiles, Server, Visitor


@pytest_asyncio.fixture(loop_scope="session")
async def server(tmp_path):
    server = Server(tmp_path)
    await server.start()
    yield server
    await server.stop()


@pytest_asyncio.fixture(loop_scope="session")
async def visitor(server):
    """Makes a new visitor each time it is called."""
    visitors = []

    def make():
        visitors.append(Visitor(server))
        return visitors[-1]

    yield make
    for each in visitors:
        await each.http.close()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def open_page(browser):
    async with aclosing(Profiles(browser)) as profiles:
        yield profiles.open
