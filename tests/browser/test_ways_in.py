"""Getting in and back in, with what real browsers keep and forget."""

from urllib.parse import quote

import pytest

from bot.web.launches import LAUNCH_LIFE
from tests.browser.visitor import LAPTOP, TELEGRAM_APP, mini_app_address

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def type_in(visitor, text):
    await visitor.find("input:visible").fill(text)
    await visitor.page.keyboard.press("Enter")


async def test_an_invitation_stays_in_the_address_until_it_seats_and_a_code_moves_the_guest(site, visitors):
    host = await site.page().open(name="Ayşe")
    await host.tap("host-classic")
    invitation = await site.invitation(host)
    in_app = await visitors.open(invitation)
    await in_app.sees("[data-panel=name-needed]")
    assert in_app.page.url == invitation

    phone = await visitors.open(in_app.page.url)
    await type_in(phone, "Can")
    await phone.sees("[data-panel=lobby]", "Can")
    assert "#" not in phone.page.url

    await phone.push("menu", "browsers", "other-device")
    code = await phone.find(".copyable code").filter(has_not_text="http").inner_text()
    laptop = await visitors.open(f"{site.url}/table#code", LAPTOP, touch=False)
    await type_in(laptop, "wrong")
    await laptop.sees("[data-panel=code-wrong]")
    await type_in(laptop, code.lower())
    await laptop.sees("[data-panel=awaiting-yes]")
    await phone.push("yes")
    await laptop.sees("[data-panel=lobby] [data-me]", "Can")

    await laptop.push("menu", "browsers", "ask-sign-out", "sign-out")
    await phone.sees("[data-panel=signed-out]")
    await laptop.push("menu", "forget", "yes")
    await laptop.sees("[data-panel=forgotten]")
    assert "No connection" not in await laptop.find("#toast").text_content()
    assert await laptop.page.evaluate("localStorage.getItem('okey-token')") is None
    await laptop.push("home")
    await laptop.sees("[data-panel=home]")


async def test_a_mini_app_with_an_old_launch_is_led_to_the_chat_and_shares_through_telegram(
    site, telegram, visitors
):
    (ayse,) = await telegram.seat("Ayşe", deal=False)
    me, old = await visitors.new(), site.launch(ayse, at=site.clock.time - LAUNCH_LIFE)
    await me.page.add_init_script(TELEGRAM_APP)
    await me.page.goto(f"{site.url}/table#tgWebAppData={quote(old, safe='')}&tgWebAppVersion=8.0")
    await me.push("send-link")
    await me.find("[data-panel=link-sent] a").tap()
    await me.until(f"posted.web_app_open_tg_link?.path_full.startsWith('/{telegram.api.username}')")
    await site.skip(1)
    assert ayse.private[-1].button("Open the table")

    await me.page.goto(await mini_app_address(site, ayse))
    await me.push("invite")
    await (
        me.find(
            "dialog button",
        )
        .filter(has_text="Share")
        .tap()
    )
    await me.until("posted.web_app_open_tg_link?.path_full.startsWith('/share/url?url=http')")


async def test_a_guests_game_is_still_reached_after_go_to_table_in_the_same_browser(site, discord, visitors):
    ela, _ = await discord.seat("Ela", "Can")
    me = await visitors.open(f"{site.url}/table")
    await me.push("play-101")
    await me.sees('#board[data-game="101"]')

    tab = await me.another_tab()
    await tab.page.goto(await site.address_for(ela))
    await tab.sees("#seat-me", "Ela")
    await tab.push("menu", "browsers", "become")
    await tab.sees('#board[data-game="101"]')
    await tab.page.reload()
    await tab.push("menu", "browsers", "become")
    await tab.sees("#seat-me", "Ela")
