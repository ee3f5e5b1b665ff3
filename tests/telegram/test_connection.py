import asyncio
import logging
import os
import socket
import traceback
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest

from bot.adapters.telegram import TRAITS, Telegram
from bot.chat.menu import introduction, tagline
from bot.chat.platform import Address, CannotStart, Failure, Links, Message, Place, Unavailable
from bot.chat.text import lines
from tests.support.proxy import proxy_to
from tests.support.telegram.standin import Fault, Refusal

HELLO = Message(lines("Hello"))


def at(group):
    return Address("telegram", Place.GROUP, str(group.id))


def in_full(error):
    return "".join(traceback.format_exception(error))


async def test_links_name_the_bot(telegram):
    link = "https://t.me/okey_test_bot"
    assert telegram.links == Links("/okey@okey_test_bot", f"{link}?start=seat", f"{link}?startgroup=table")


async def test_menus_and_descriptions_are_published_in_both_languages(api, telegram):
    await api.until(lambda: len(api.descriptions) == 4)
    assert {"play", "rack", "forget"} <= api.menus["all_private_chats", None].keys()
    assert {"baslat", "istaka", "gecmis"} <= api.menus["all_private_chats", "tr"].keys()
    assert {"okey", "siralama"} <= api.menus["all_group_chats", "tr"].keys()
    assert "forget" not in api.menus["all_group_chats", None]
    assert api.descriptions["short_description", None] == tagline("en")
    assert api.descriptions["description", "tr"] == introduction("tr")


async def test_refused_menus_do_not_stop_play(api, serve, inbox, ayse):
    api.fail(Fault.SERVER_ERROR, "setMyCommands")
    await serve(Telegram(api.token, api.url, TRAITS))
    await api.until(lambda: api.refused)
    ayse.type("/help")
    assert (await inbox.next())[1].text == "help"


async def test_a_checkup_only_looks(api):
    name, link = await Telegram(api.token, api.url + "/", TRAITS).checkup()
    assert (name, link) == ("@okey_test_bot", "https://t.me/okey_test_bot?startgroup=table")
    assert [call.method for call in api.calls] == ["getMe"]


@pytest.mark.parametrize("token", ["123456:mistyped", "pasted with / and ş\n"])
async def test_a_wrong_token_gets_one_line_without_it(api, inbox, token):
    telegram = Telegram(token, api.url, TRAITS)
    for attempt in (telegram.checkup(), telegram.serve(inbox)):
        with pytest.raises(CannotStart, match=r"^.*OKEY_TELEGRAM_TOKEN.*BotFather.*$") as raised:
            await attempt
        assert token not in in_full(raised.value)


async def test_a_token_revoked_in_play_stops_the_adapter(api, serve, ayse):
    telegram = Telegram(api.token, api.url, TRAITS)
    serving = await serve(telegram)
    api.token = "123456:new"
    ayse.type("/help")
    with pytest.raises(CannotStart):
        await serving
    assert not telegram.healthy


async def test_an_unreachable_server_is_unavailable():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(Unavailable):
            await Telegram("1:a", f"http://127.0.0.1:{unheard.getsockname()[1]}", TRAITS).checkup()


async def test_a_wrong_address_is_not_blamed_on_the_token(api):
    with pytest.raises(Unavailable, match="404"):
        await Telegram(api.token, f"{api.url}/elsewhere", TRAITS).checkup()


@pytest.mark.parametrize(
    ("fault", "said"),
    [(Fault.WRONG_PATH, "HTTP 404, “No route to /bot<token>/getMe”"), (Fault.LOG_IN_FIRST, "HTTP 401")],
)
async def test_what_a_proxy_answers_in_json_is_reported_as_that(api, fault, said):
    api.fail(fault, "getMe")
    with pytest.raises(Unavailable, match=said):
        await Telegram(api.token, api.url, TRAITS).checkup()


@pytest.mark.parametrize(
    ("variables", "used"),
    [
        ({"http_proxy": "http://ayse:parola@{}"}, True),
        ({"ALL_PROXY": "ayse:parola@{}"}, True),
        ({"http_proxy": "http://{}", "no_proxy": "127.0.0.1"}, False),
        ({"ALL_PROXY": "socks5://ayse:parola@{}"}, False),
    ],
)
async def test_the_usual_proxy_variables(api, caplog, variables, used):
    async with proxy_to(urlsplit(api.url).port) as (address, heads):
        with patch.dict(os.environ, {k: v.format(address) for k, v in variables.items()}, clear=True):
            name, _ = await Telegram(api.token, api.url, TRAITS).checkup()
    assert name == "@okey_test_bot"
    assert ["Proxy-Authorization: Basic" in head for head in heads] == [True] * used
    assert ("Only HTTP proxies" in caplog.text) is ("socks" in str(variables))
    assert "parola" not in caplog.text


async def test_an_old_webhook_is_removed(api, serve):
    api.webhook = "https://example.org/hook"
    await serve(Telegram(api.token, api.url, TRAITS))
    assert not api.webhook


async def test_calls_are_unavailable_before_and_after_serving(api, serve, group):
    telegram = Telegram(api.token, api.url, TRAITS)
    with pytest.raises(Unavailable):
        await telegram.send(at(group), HELLO)
    serving = await serve(telegram)
    serving.cancel()
    await asyncio.wait([serving])
    with pytest.raises(Unavailable):
        await telegram.send(at(group), HELLO)
    assert not telegram.healthy


async def test_one_dropped_poll_does_not_end_serving(api, telegram, inbox, ayse):
    api.fail(Fault.BAD_GATEWAY, "getUpdates")
    ayse.type("one")
    await api.until(lambda: any(call.status == 502 for call in api.calls))
    ayse.type("two")
    assert [(await inbox.next())[1].text for _ in range(2)] == ["one", "two"]


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Refusal(409, "Conflict: terminated by other")])
async def test_serving_again_neither_loses_nor_repeats_updates(api, serve, inbox, ayse, fault):
    telegram = Telegram(api.token, api.url, TRAITS)
    serving = await serve(telegram)
    api.fail(fault, "getUpdates", times=2)
    ayse.type("before")
    with pytest.raises(Unavailable):
        await serving
    api.mend()
    ayse.type("meanwhile")
    await serve(telegram)
    assert [(await inbox.next())[1].text for _ in range(2)] == ["before", "meanwhile"]


async def test_silence_ends_the_health(api, serve, ayse):
    telegram = Telegram(api.token, api.url, TRAITS, timeout=0.2)
    serving = await serve(telegram)
    api.fail(Fault.TIMEOUT, "getUpdates", times=2)
    ayse.type("the last update to arrive")
    await api.until(lambda: not telegram.healthy)
    with pytest.raises(Unavailable):
        await serving


async def test_the_token_reaches_no_log_and_no_error(api, serve, group, caplog):
    caplog.set_level(logging.DEBUG)
    telegram = Telegram(api.token, api.url, TRAITS)
    await serve(telegram)
    for fault in (Fault.BAD_GATEWAY, Fault.LOST_REPLY, Fault.SERVER_ERROR):
        api.fail(fault)
        with pytest.raises(Failure) as raised:
            await telegram.send(at(group), HELLO)
        assert "secret" not in in_full(raised.value)
    assert "sendMessage" in caplog.text
    assert "secret" not in caplog.text
