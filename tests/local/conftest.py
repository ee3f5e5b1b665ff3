"""Tests here share one event loop a module, since a browser takes a while to start."""

import shutil
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.support.local import LAPTOP, PATIENCE, Server, Visitor

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]


@pytest_asyncio.fixture(loop_scope="module")
async def server(tmp_path):
    server = Server(tmp_path)
    await server.start()
    yield server
    await server.stop()


@pytest_asyncio.fixture(loop_scope="module")
async def visitor(server):
    """Makes a new visitor each time it is called."""
    visitors = []

    def make():
        visitors.append(Visitor(server))
        return visitors[-1]

    yield make
    for each in visitors:
        await each.http.close()


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        own = playwright.chromium.executable_path
        program = shutil.which("chromium") or shutil.which("chromium-browser") or own
        if not Path(program).exists():  # noqa: ASYNC240
            pytest.skip("No Chromium: put one on PATH, or run `playwright install chromium`.")
        expect.set_options(timeout=PATIENCE * 1000)
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="module")
async def open_page(browser):
    """Opens a page in a new browser profile. A script error or a breach of the CSP fails the test."""
    profiles, faults = [], []

    async def open_(url, size=LAPTOP, locale="en-GB"):
        profiles.append(
            await browser.new_context(viewport={"width": size[0], "height": size[1]}, locale=locale)
        )
        page = await profiles[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        await page.goto(url)
        return page

    yield open_
    for profile in profiles:
        await profile.close()
    assert faults == []
