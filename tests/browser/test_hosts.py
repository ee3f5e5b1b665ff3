"""Inside Telegram and Discord, whose clients are stood in for."""

import pytest

from bot.web import launches, server
from bot.web.launches import Launch, Platforms, Unanswered
from tests.browser.visitor import TELEGRAM_APP, mini_app_address
from tests.support.bot import until

pytestmark = pytest.mark.asyncio(loop_scope="session")

FRAMING_CLIENT = """<!doctype html><body style="margin: 0"><script>
window.heard = [];
addEventListener("message", ({{ data, source }}) => {{
  heard.push(data);
  {answer}
}});
</script><iframe src="{address}" style="border: 0; width: 100vw; height: 100vh"></iframe>"""
DISCORD_ANSWERS = """
  if (data[0] === 0) source.postMessage([1, { cmd: "DISPATCH", evt: "READY", data: {} }], "*");
  else if (heard.length === 2) source.postMessage([1, { nonce: data[1].nonce, evt: "ERROR", data: {} }], "*");
  else source.postMessage([1, { nonce: data[1].nonce, data: { code: `code ${heard.length}` } }], "*");
"""


async def framed(site, visitors, address, answer="", *, clock=False):
    me, body = await visitors.new(), FRAMING_CLIENT.format(address=address, answer=answer)
    if clock:
        await me.page.clock.install()
    await me.page.route(
        f"{site.url}/client", lambda route: route.fulfill(content_type="text/html", body=body)
    )
    await me.page.goto(f"{site.url}/client")
    me.frame = me.page.frames[1]
    return me


async def test_telegrams_app_signs_in_and_is_spoken_to_and_obeyed(site, telegram, visitors):
    ayse, _ = await telegram.seat("Ayşe", "Can")
    me = await visitors.new(sound=True)
    await me.page.add_init_script(TELEGRAM_APP)
    await me.page.goto(await mini_app_address(site, ayse, version="10.0"))
    await me.sees("#seat-me", "Ayşe")
    assert "#" not in me.page.url
    posted = await me.page.evaluate("posted")
    assert posted["web_app_ready"] == posted["web_app_expand"] == ""
    assert posted["web_app_setup_swipe_behavior"] == {"allow_vertical_swipe": False}

    tell = "([name, data]) => Telegram.WebView.receiveEvent(name, data)"
    await me.page.evaluate(tell, ["safe_area_changed", {"top": 20, "bottom": 16, "left": 0, "right": 0}])
    await me.page.evaluate(
        tell, ["content_safe_area_changed", {"top": 30, "bottom": 0, "left": 0, "right": 0}]
    )
    assert await me.find("#board").bounding_box() == {"x": 0, "y": 50, "width": 360, "height": 550}

    await me.drag(".piece", "stock")
    await me.until("posted.web_app_trigger_haptic_feedback?.notification_type === 'error'")
    await me.push("menu")
    await me.until("posted.web_app_setup_back_button?.is_visible")
    await me.page.evaluate("TelegramGameProxy.receiveEvent('back_button_pressed')")
    await me.until("!posted.web_app_setup_back_button.is_visible")

    (tab,) = site.services.web.tabs.of(site.table.seats[0].player)
    await me.page.evaluate(tell, ["visibility_changed", {"is_visible": False}])
    await until(lambda: not tab.visible)
    await me.page.reload()
    await me.sees("#seat-me", "Ayşe")
    assert "web_app_ready" in await me.page.evaluate("posted")


async def test_an_old_telegram_web_is_sent_only_what_it_knows(site, telegram, visitors, monkeypatch):
    monkeypatch.setattr(server, "TELEGRAM_WEB", site.url)
    await site.restart()
    ayse, _ = await telegram.seat("Ayşe", "Can")
    me = await framed(site, visitors, await mini_app_address(site, ayse, version="6.0"))
    await me.sees("#seat-me", "Ayşe")
    assert await me.page.evaluate("heard.map((text) => JSON.parse(text).eventType)") == [
        "web_app_ready",
        "web_app_expand",
    ]


async def test_a_discord_activity_asks_who_is_playing_and_may_ask_again(site, discord, visitors, monkeypatch):
    (ela, _), tried = await discord.seat("Ela", "Can"), []

    async def check(code, instance):
        tried.append((code, instance))
        if len(tried) == 1:
            raise Unanswered
        return Launch("discord", str(ela.user.id), "Ela", "en")

    monkeypatch.setattr(server, "DISCORD_WEB", site.url)
    monkeypatch.setattr(launches, "Platforms", lambda token: Platforms(token, "42", check))
    await site.restart()
    me = await framed(site, visitors, "/?frame_id=f&instance_id=i", DISCORD_ANSWERS)
    await me.sees("[data-panel=refused]")
    await me.push("again")
    await me.sees("#seat-me", "Ela")
    assert tried == [("code 3", "i"), ("code 4", "i")], "Each try has a code of its own, and needs no reload"
    greeting, asking, *_ = await me.page.evaluate("heard")
    assert greeting == [0, {"v": 1, "encoding": "json", "client_id": "42", "frame_id": "f"}]
    assert (asking[1]["cmd"], asking[1]["args"]["scope"]) == ("AUTHORIZE", ["identify"])


async def test_a_discord_that_never_answers_is_given_up_on(site, discord, visitors, monkeypatch):
    monkeypatch.setattr(server, "DISCORD_WEB", site.url)
    monkeypatch.setattr(launches, "Platforms", lambda token: Platforms(token, "42"))
    await site.restart()
    me = await framed(site, visitors, "/?frame_id=f&instance_id=i", clock=True)
    await me.until("() => parent.heard.length === 1")
    await me.sees("#offline", "Asking Discord")
    await me.page.clock.fast_forward(10_000)
    await me.sees("[data-panel=refused]", "did not answer")
    await me.push("again")
    await me.until("() => parent.heard.length === 2")
