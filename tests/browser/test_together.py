"""Whole matches among people who came in by different ways, and all that surrounds a match."""

import pytest

from bot.core.tables.table import Closure
from tests.browser.visitor import PHONE_ON_ITS_SIDE, TELEGRAM_APP, mini_app_address

pytestmark = pytest.mark.asyncio(loop_scope="session")

QUICK_TURN = """async (turn) => {
  const $ = (selector) => document.querySelector(selector);
  const until = async (condition) => {
    for (const end = Date.now() + 30000; !condition(); await new Promise((go) => setTimeout(go, 5)))
      if (Date.now() > end) throw new Error(`Still waiting for ${condition}`);
  };
  const mine = () => $(`#board[data-my-turn][data-at^="${turn},"]`);
  const click = async (button) => {
    button?.click();
    await until(() => !$("#board[aria-busy]"));
  };
  await until(() => $(`#board[data-at^="${turn},"]`));
  // This skips the playing out of the others' turns.
  document.dispatchEvent(new Event("visibilitychange"));
  await until(mine);
  for (const name of ["draw", "finish", "open", "lay-off"]) await click($(`#actions [name=${name}]:enabled`));
  if (!mine()) return;
  await click($(".piece:last-child"));
  await click($("#discard"));
  await click($("dialog[open] [name=yes]"));
  await until(() => !mine() && !$("dialog[open]"));
}"""
"""It clicks the page's own buttons from inside, which costs far less than a finger."""


@pytest.mark.parametrize("game", ["classic", "101"])
async def test_a_mini_app_a_link_a_guest_and_chat_buttons_finish_a_match_through_a_restart(
    site, telegram, discord, visitors, game
):
    ayse, can = await telegram.seat("Ayşe", "Can", rules=f"{game} single hand", deal=False)
    mini_app = await visitors.new()
    await mini_app.page.add_init_script(TELEGRAM_APP)
    await mini_app.page.goto(await mini_app_address(site, ayse))
    await mini_app.push("invite")
    invitation = await mini_app.find(".share code").inner_text()
    await mini_app.push("close")

    ela = await discord.member("Ela")
    await ela.command(f"join code={await site.invitation_code()}", private=True)
    link = await visitors.open(await site.address_for(ela), touch=False)
    guest = await visitors.open(invitation, PHONE_ON_ITS_SIDE, "tr-TR")
    await guest.find("input").fill("Işıl")
    await guest.page.keyboard.press("Enter")
    await mini_app.sees(".lobby-seats", "Işıl")
    await mini_app.push("start")
    pages = {0: mini_app, 2: link, 3: guest}
    await guest.sees(".piece")
    id = site.table.id
    if game == "classic":
        # So that the third turn of the first seat finishes. A hand of 101 is short as it is.
        rack = "R1 Y1 K1 B1 B2 B3 K9 K10 K11 K12 Y7 Y8 Y9 B12 Y4"
        await site.stack_the_deal(rack, top="R2 R3 R6 R10 R7 R8 R9 K13")

    async def play(until):
        await site.settle()
        while site.tables and not until(match := site.table.match):
            if match.mover not in pages:
                await can.tap(can.choice())
            elif match.turn > 3:
                await pages[match.mover].page.evaluate(QUICK_TURN, f"{match.number},{match.turn}")
            else:
                await (page := pages[match.mover]).follows(site)
                if match.turn:
                    await page.drag("stock", (0, 0))
                await page.drag(".piece:last-child", "discard")
                if await page.find("dialog[open]").count():
                    await page.push("yes")
                    await page.sees_no("dialog[open]")
            await site.settle()

    await play(lambda match: match.turn == 4)
    for page in pages.values():
        await page.follows(site)
    racks = [await page.rack() for page in pages.values()]
    await site.stop()
    for page in pages.values():
        await page.sees("#offline:not(:empty)")
    await site.restart(down_for=600)
    for page in pages.values():
        await page.sees_no("#offline:not(:empty)")
    assert [await page.rack() for page in pages.values()] == racks

    await play(lambda match: False)
    table = await site.services.tables.get(id)
    assert table.closure is Closure.FINISHED
    assert all(seat.own_turns and not seat.covered_turns for seat in table.seats)
    assert can.rack.button("Rematch")
    for page in pages.values():
        await page.sees("[data-panel=result]")

    if game == "101":
        await link.push("replay")
        await link.sees("[data-panel=replay]", "dealt")
        assert await link.find("dialog figure .tile").count() == 85
        await link.push("next")
        await link.sees("[data-panel=replay]", ":")
        await link.push("close")
    await link.push("scores", "all-matches")
    await link.sees("[data-panel=history]", "Işıl")
    await mini_app.push("rematch")
    await mini_app.sees("[data-panel=lobby]")
    await guest.push("rematch")
    await mini_app.sees(".lobby-seats", "Işıl")


async def test_watching_talking_changing_language_leaving_and_being_forgotten(site, telegram, visitors):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    onlooker = await telegram.member("Seyirci")
    await onlooker.tap("Watch", telegram.board)
    watcher = await visitors.open(await mini_app_address(site, onlooker))
    await watcher.sees("#seat-me", "Ayşe")
    assert await watcher.tiles() == []

    me = await visitors.open(await mini_app_address(site, ayse))
    await me.push("talk", "say-tea")
    await watcher.sees("#seat-me .speech", "Tea's on me")
    await me.push("menu", "language-tr")
    await me.sees("[name=sort-melds]", "Seri diz")
    await me.push("menu", "leave", "yes")
    await me.sees("[data-panel=left]")
    await watcher.sees("#seat-me[data-away]")
    await me.push("return")
    await me.sees(".piece")
    await ayse.command("unut", private=True)
    await ayse.tap("Evet", ayse.asked("Evet"))
    await me.sees("[data-panel=forgotten]")
    assert await me.page.evaluate("localStorage.getItem('okey-token')") is None
