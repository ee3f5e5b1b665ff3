"""Tests here share one event loop, since a browser takes a while to start."""

import shutil
from contextlib import aclosing
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.local import PATIENCE, Profiles, Server, Visitor

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
LIGHT = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]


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
    async with async_playwright() as playwright:
        own = playwright.chromium.executable_path
        program = shutil.which("chromium") or shutil.which("chromium-browser") or own
        if not Path(program).exists():  # noqa: ASYNC240
            pytest.skip("No Chromium: put one on PATH, or run `playwright install chromium`.")
        expect.set_options(timeout=PATIENCE * 1000)
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET + LIGHT)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def open_page(browser):
    async with aclosing(Profiles(browser)) as profiles:
        yield profiles.open
