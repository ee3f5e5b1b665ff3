"""The real process, played in a real browser."""

import asyncio
import math
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.local import LAPTOP, PHONE
from tests.support.people import TILE
from tests.support.process import Okey

pytestmark = pytest.mark.asyncio(loop_scope="session")

LONGEST_HAND = 180
TAPS_AGAIN_AFTER = 0.5
"""A tap that meets its message being replaced is lost, and a person would tap again too."""
RACK = '[...document.querySelectorAll("#private .pictured")].at(-1)'
RACK_KEYS = f'[...({RACK}?.querySelectorAll("button") ?? [])]'
TAP_AND_WAIT = f"""async ([label, before, patience]) => {{
  const keys = () => {RACK_KEYS};
  const unchanged = () => keys().map((key) => key.textContent).join() == before.join();
  if (unchanged()) keys().findLast((key) => key.textContent == label).click();
  const end = Date.now() + patience;
  while (unchanged() && Date.now() < end) await new Promise((go) => setTimeout(go, 15));
  return !unchanged();
}}"""


@pytest_asyncio.fixture(loop_scope="session")
async def okey(browser, tmp_path):
    okey = Okey(tmp_path, api_url="")
    yield okey
    await okey.close()


def button(page, chat, name):
    return page.locator(f"#{chat}").get_by_role("button", name=name, exact=True).last


async def labels(page):
    return await page.evaluate(f"{RACK_KEYS}.map((key) => key.textContent)")


async def tiles(page):
    await expect(page.get_by_alt_text("Your rack:").last).to_be_visible()
    return sorted(label for label in await labels(page) if TILE.fullmatch(label))


def next_label(labels):
    """What a plain player presses: None while waiting, and once the hand is over."""
    for start in ("Show", "Finish", "Yes", "Draw"):
        if label := next((label for label in labels if label.startswith(start)), None):
            return label
    if any("Pick a tile" in label for label in labels):
        return [label for label in labels if TILE.fullmatch(label) and label != "🃏"][-1]
    return None


async def tap_if_due(page, before):
    """Whether the rack has changed after a tap."""
    label = next_label(before)
    return bool(label) and await page.evaluate(TAP_AND_WAIT, [label, before, TAPS_AGAIN_AFTER * 1000])


async def play(*pages, taps=math.inf):
    """For so many taps, or to the end of the hand."""
    async with asyncio.timeout(LONGEST_HAND):
        while taps > 0:
            racks = await asyncio.gather(*map(labels, pages))
            if "Continue" in racks[0]:
                return
            tapped = sum(await asyncio.gather(*map(tap_if_due, pages, racks)))
            taps -= tapped
            await asyncio.sleep(0 if tapped else 0.03)


async def test_two_profiles_play_a_whole_hand_through_a_reload_and_a_restart(okey, open_page):
    running = await okey.start()
    url, port = await running.local_table()
    robin = await open_page(url, LAPTOP)
    await button(robin, "group", "New table").click()
    wren = await open_page(url, PHONE)
    await expect(button(wren, "private", "Play classic")).to_be_visible()
    await wren.get_by_role("button", name="Group").click()
    await button(wren, "group", "Join").click()
    await expect(robin.locator("#group")).to_contain_text("2. Wren")
    await button(robin, "group", "Start").click()

    dealt = await tiles(robin)
    assert dealt != await tiles(wren)
    await expect(robin.get_by_alt_text("Your rack:")).to_have_count(1)
    await robin.reload()
    assert await tiles(robin) == dealt

    await play(robin, wren, taps=1)
    held = [await tiles(page) for page in (robin, wren)]
    assert await running.stop() == 0
    for page in (robin, wren):
        await expect(page.get_by_text("Connection lost")).to_be_visible()
    running = await okey.start(local_port=port)
    for page in (robin, wren):
        await expect(page.get_by_text("Connection lost")).to_be_hidden()
    assert [await tiles(page) for page in (robin, wren)] == held

    await play(robin, wren)
    await expect(robin.locator("#group .pictured").last).to_contain_text("finished")
    for page in (robin, wren):
        await button(page, "private", "Continue").click()
    await expect(robin.locator("#private .pictured").last).to_contain_text("Hand 2")
    assert not re.search("WARNING|ERROR", running.output), running.output


async def test_a_newcomer_takes_a_turn_by_keyboard_alone_and_turns_the_page_turkish(okey, open_page):
    url, _ = await (await okey.start()).local_table()
    page = await open_page(url, PHONE)
    await expect(button(page, "private", "Play classic")).to_be_focused()
    await page.keyboard.press("Enter")

    first_key, rack = page.locator(":focus"), page.locator("#private .pictured").last
    await expect(first_key).to_have_text(re.compile("Draw|Pick a tile"))
    await expect(page.get_by_alt_text("Your rack:").last).to_be_in_viewport(ratio=0.999)
    if "Show indicator" in await labels(page):
        await page.keyboard.press("End")
        await page.keyboard.press("Enter")
        await expect(rack).not_to_contain_text("Show indicator")
        await page.keyboard.press("Home")
    await page.keyboard.press("Enter")
    await expect(first_key).to_contain_text("Pick a tile")

    held = await tiles(page)
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "End"):
        await page.keyboard.press(key)
    while (discarded := await page.locator(":focus").text_content()) == "🃏":
        await page.keyboard.press("ArrowLeft")
    await page.keyboard.press("Enter")
    await expect(rack).not_to_contain_text("Pick a tile")
    assert sorted([*await tiles(page), discarded]) == held

    box = page.locator("#private").get_by_role("combobox")
    await box.fill("language tr")
    await box.press("Enter")
    await expect(page.get_by_label("Adın")).to_be_visible()
