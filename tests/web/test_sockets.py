"""Foreign origins, bad messages, floods, and sockets that say or read nothing."""

import asyncio
import socket

import aiohttp
import pytest

from bot.core.buckets import Rate
from bot.web.limits import Limits
from tests.support.bot import until


async def limited(site, **limits):
    site.limits = site.limits._replace(**limits)
    await site.restart()


@pytest.mark.parametrize(
    "origin", ["https://other.example", "null", "http://127.0.0.1:9", "https://1.discordsays.com"]
)
async def test_another_sites_page_gets_no_socket(site, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.page(Origin=origin).open(name="Ayşe")


async def test_what_is_no_hello_or_no_request_ends_its_own_socket_only(site, seated):
    (host,) = await seated("Ayşe")
    junk = [
        "",
        "{",
        "[]",
        "null",
        "[" * 5000,
        '{"do": "hello", "name": "\\ud800"}',
        '{"do": "ping", "id": NaN}',
    ]
    for text in (*junk, '{"do": "ping", "id": 1}', '{"do": "hello", "wide": [9999]}'):
        page = site.page()
        page.closed = False
        await page.connect()
        await page.send(text)
        await page.until(lambda page=page: page.closed)
        assert (page.bye["code"], page.token) == ("malformed", None), text
    for text in (*junk, '{"do": "ping"}', '{"do": [], "id": 1}', '{"do": "ping", "id": "1"}'):
        page = await site.page().open(token=host.token)
        await page.send(text)
        await page.until(lambda page=page: page.closed)
        assert page.bye["code"] == "malformed", text
    await host.do("ping")


async def test_an_oversized_message_closes_the_socket(site):
    page = await site.page().open(name="Ayşe")
    assert await page.ask("rename", text="x" * site.limits.message_bytes) is None
    assert page.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_flood_is_cut_off_and_a_new_socket_earns_no_new_allowance(site, seated):
    await limited(site, requests=Limits(1).requests)
    host, flooder = await seated("Ayşe", "Can")
    await site.skip(5)
    for id in range(500):
        await flooder.send({"do": "ping", "id": id})
    await flooder.until(lambda: flooder.closed)
    assert flooder.bye["code"] == "too-fast" and flooder.bye["retry"] and 50 < len(flooder.acks) <= 60
    flooder.acks.clear()
    assert await (await flooder.open()).ask("ping") is None
    await host.do("ping")
    await site.skip(1)
    await (await flooder.open()).do("ping")


async def test_those_without_a_seat_are_limited_for_an_address_and_a_person_has_few_pages(site):
    await limited(site, sockets_an_address=2, sign_ins=Rate(3, 60))
    near = {"X-Forwarded-For": "203.0.113.5"}
    neighbours = [await site.page(**near).open(name="Komşu") for _ in range(4)]
    assert [page.bye and page.bye["code"] for page in neighbours] == [None, None, "busy", "too-fast"]
    assert [(await neighbours[0].open()).bye is None for _ in range(4)] == [True, True, True, False]

    first = await site.page().open(name="Ayşe")
    tabs = [await site.page().open(token=first.token) for _ in range(site.limits.tabs_each)]
    await first.until(lambda: first.closed)
    assert first.bye["code"] == "replaced" and not any(tab.closed for tab in tabs)


async def test_a_seated_player_gets_in_past_any_crowd_at_their_own_address(site, seated):
    await limited(site, sockets=9, sockets_an_address=8, sign_ins=Rate(9, 60))
    ayse, can = await seated("Ayşe", "Can")
    await ayse.close()
    await can.close()
    proxy = {"X-Forwarded-For": "203.0.113.5"}
    idlers = [await site.page(**proxy).open(name="Boş") for _ in range(10)]
    assert [page.bye["code"] for page in idlers if page.bye] == ["busy", "too-fast"]
    silent = [site.page(**proxy) for _ in range(30)]
    for page in silent:
        page.closed = False
        await page.connect()

    back = [await site.page(**proxy).open(token=page.token) for page in (ayse, can)]
    await until(lambda: sum(not page.closed for page in site.pages) <= site.limits.sockets)
    assert [page.board["me"] for page in back if not page.closed] == [0, 1]


async def test_a_flood_of_pings_closes_the_socket(site):
    page = await site.page().open(name="Ayşe")
    for _ in range(site.limits.control_frames.burst + 5):
        await page.socket.ping()
    await page.until(lambda: page.closed)


async def test_hanging_up_during_the_handshake_is_no_error(site):
    """The fixture fails a test that logs one."""
    port = site.settings["web_port"]
    upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    request = f"GET /table/socket HTTP/1.1\r\nHost: here\r\n{upgrade}Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    for _ in range(5):
        with socket.create_connection(("127.0.0.1", port)) as reloaded:
            reloaded.sendall(request.encode())
    assert (await site.page().open(name="Ayşe")).view


async def test_a_socket_that_never_says_hello_is_closed(site):
    await limited(site, hello_seconds=0.05)
    page = site.page()
    page.closed = False
    await page.connect()
    await page.until(lambda: page.closed)
    assert not page.received


async def test_a_socket_that_never_reads_is_dropped_and_holds_nobody_up(site, seated):
    await limited(site, send_seconds=0.2)
    host, slow = await seated("Ayşe", "Can", rules=["seats=2"])
    tabs, player = site.services.web.tabs, site.table.players[1]
    transport = slow.socket._response.connection.transport
    transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    transport.pause_reading()
    (tab,) = tabs.of(player)
    served = tab.refresh.__self__._connection._request.transport
    served.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    for id in range(400):
        await slow.send({"do": "visible", "id": id, "visible": True})

    await host.do("say", phrase="tea")
    assert host.board["seats"][0]["says"]
    await until(lambda: not tabs.of(player))
    transport.abort()
    await asyncio.wait_for(slow.close(), 5)


async def test_the_page_comes_compressed_under_a_strict_policy_and_its_files_are_cached(site):
    index = await site.http.get(f"{site.url}/table", headers={"Accept-Language": "tr-TR,tr"})
    policy, text = index.headers["Content-Security-Policy"], await index.text()
    assert (
        "default-src 'none'" in policy
        and "unsafe" not in policy
        and index.headers["Cache-Control"] == "no-store"
    )
    assert (
        policy.endswith("frame-ancestors https://web.telegram.org https://webk.telegram.org")
        and "X-Frame-Options" not in index.headers
    )
    assert 'lang="tr"' in text and "{{" not in text

    folder = f"{site.url}/table/{text.partition('table/')[2].partition('/')[0]}"
    words = await site.http.get(f"{folder}/tr.json")
    assert words.headers["Content-Encoding"] == "gzip" and "immutable" in words.headers["Cache-Control"]
    assert any("{name}" in phrase for phrase in (await words.json()).values())
    for wrong in f"{folder}/..%2F..%2Fserver.py", f"{folder}/protocol.d.ts", f"{site.url}/table/0/tr.json":
        assert (await site.http.get(wrong)).status == 404
