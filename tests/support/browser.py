"""Chromium, started as lightly as it can be."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

PATIENCE = 30
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]
UNWANTED = (
    # Each of these costs a process for every profile.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    # The list replaces Playwright's own, so it repeats those that keep Chromium off the network.
    "MediaRouter,DialMediaRouteProvider,Translate,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,"
    "PreconnectToSearch,LensOverlay,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,"
    "DestroyProfileOnBrowserClose"
)
LIGHT = [
    f"--disable-features={UNWANTED}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
]


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        own = playwright.chromium.executable_path
        program = shutil.which("chromium") or shutil.which("chromium-browser") or own
        if not Path(program).exists():  # noqa: ASYNC240
            pytest.skip("No Chromium: put one on PATH, or run `playwright install chromium`.")
        expect.set_options(timeout=PATIENCE * 1000)
        browser = await playwright.chromium.launch(executable_path=program, args=QUIET + LIGHT)
        try:
            yield browser
        finally:
            await browser.close()
