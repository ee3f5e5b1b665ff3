"""simcord replaces discord.py's HTTP layer, so that layer is tried against a few routes on loopback."""

import asyncio
import os
import socket
import traceback
from collections import deque
from json import dumps
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from discord import ConnectionClosed
from discord.http import Route

from bot.adapters.discord import TRAITS, Discord, registration
from bot.chat.platform import Address, CannotStart, Message, OutcomeUnknown, Place, RetryAfter, Unavailable
from bot.chat.text import lines
from tests.support.proxy import proxy_to

TOKEN = "the.right.token"
CHANNEL = Address("discord", Place.GROUP, "5")
ME = {"id": "7", "username": "Okey", "discriminator": "1234", "avatar": None}
APPLICATION = {"id": "7", "name": "Okey", "description": "", "icon": None, "owner": ME, "verify_key": ""}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False}


def reply(body, status=200):
    return web.Response(
        body=dumps(body).encode(), status=status, headers={"Content-Type": "application/json", "Via": "1.1"}
    )


@pytest.fixture
async def rest(monkeypatch):
    """Deleting a message succeeds, once the replies in `script` are used up."""
    rest = SimpleNamespace(methods=[], script=deque(), deleting=asyncio.Event())

    async def handle(request):
        rest.methods.append(request.method)
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        if request.method == "DELETE":
            rest.deleting.set()
            return await rest.script.popleft()(request) if rest.script else web.Response(status=204)
        if request.method == "PUT":
            return reply([{"id": "9"}])
        return reply({"/users/@me": ME, "/oauth2/applications/@me": APPLICATION}.get(request.path, []))

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handle)
    async with Server(app, host="127.0.0.1") as server:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        rest.port = server.port
        yield rest


@pytest.fixture
async def online(rest, inbox):
    """An adapter that has logged in to `rest` and opens no gateway, with the task that serves it."""
    logged_in = asyncio.Event()

    async def run(client, token):
        await client.login(token)
        logged_in.set()
        await asyncio.Future()

    discord = Discord(TOKEN, TRAITS, run=run)
    serving = asyncio.create_task(discord.serve(inbox))
    await asyncio.wait_for(logged_in.wait(), 10)
    yield discord, serving
    serving.cancel()
    await asyncio.wait([serving])


def flood(seconds, everywhere=False):
    async def respond(request):
        return reply({"retry_after": seconds, "global": everywhere}, 429)

    return respond


async def test_a_checkup_only_looks(rest):
    name, link = await Discord(TOKEN, TRAITS).checkup()
    assert name == "Okey#1234"
    assert link.endswith("client_id=7&scope=bot+applications.commands&permissions=274877942784")
    assert set(rest.methods) == {"GET"}


async def test_the_checkup_and_the_gateways_client_use_the_usual_proxy_variables(rest, inbox):
    async def run(client, token):
        await client.login(token)

    async with proxy_to(rest.port) as (address, heads):
        with patch.dict(os.environ, {"ALL_PROXY": f"http://ayse:parola@{address}"}, clear=True):
            await Discord(TOKEN, TRAITS).checkup()
            assert len(heads) == 1
            with pytest.raises(Unavailable, match="closed"):
                await Discord(TOKEN, TRAITS, run=run).serve(inbox)
    assert len(heads) > 1 and all("Proxy-Authorization: Basic" in head for head in heads)


@pytest.mark.parametrize("token", ["a.wrong.token", "pasted\nacross lines"])
async def test_a_wrong_token_gets_one_line_without_it(rest, inbox, token):
    discord = Discord(token, TRAITS)
    for attempt in (discord.checkup(), discord.serve(inbox)):
        with pytest.raises(CannotStart, match=r"^.*OKEY_DISCORD_TOKEN.*developers.*$") as raised:
            await attempt
        assert token not in "".join(traceback.format_exception(raised.value))


@pytest.mark.parametrize(("code", "failure"), [(4004, CannotStart), (4000, Unavailable)])
async def test_the_gateway_hanging_up(inbox, code, failure):
    async def run(client, token):
        raise ConnectionClosed(None, shard_id=None, code=code)

    with pytest.raises(failure):
        await Discord(TOKEN, TRAITS, run=run).serve(inbox)


async def test_an_unreachable_server_is_unavailable(monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        with pytest.raises(Unavailable):
            await Discord(TOKEN, TRAITS).checkup()


async def test_a_long_flood_wait_is_passed_on(rest, online):
    discord, _ = online
    rest.script.append(flood(45))
    with pytest.raises(RetryAfter) as wait:
        await discord.delete(CHANNEL, "5:1")
    assert wait.value.seconds == 45


async def test_giving_up_during_a_global_flood_wait_hangs_nothing(rest, online, caplog):
    discord, _ = online
    rest.script.append(flood(0.05, everywhere=True))
    impatient = asyncio.create_task(discord.delete(CHANNEL, "5:1"))
    while "Global rate limit" not in caplog.text:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    impatient.cancel()
    await asyncio.wait_for(discord.delete(CHANNEL, "6:2"), 10)
    assert rest.methods.count("DELETE") >= 2


async def test_a_lost_reply_leaves_the_outcome_unknown(rest, online):
    async def hang_up(request):
        request.transport.abort()
        return web.Response()

    discord, _ = online
    rest.script.extend([hang_up] * 2)  # aiohttp repeats a DELETE once by itself
    with pytest.raises(OutcomeUnknown):
        await discord.delete(CHANNEL, "5:1")


async def test_stopping_fails_the_calls_in_flight_and_all_later_ones(rest, online):
    discord, serving = online
    rest.script.append(flood(20))
    in_flight = asyncio.create_task(discord.delete(CHANNEL, "5:1"))
    await rest.deleting.wait()
    serving.cancel()
    with pytest.raises(OutcomeUnknown):
        await in_flight
    with pytest.raises(Unavailable):
        await discord.send(CHANNEL, Message(lines("Hello")))


async def test_health_follows_the_gateway(rig, discord):
    states = [discord.healthy]
    for event in ("disconnect", "resumed"):
        rig.client.dispatch(event)
        await rig.handled()
        states.append(discord.healthy)
    assert states == [True, False, True]


async def test_no_privileged_intent_is_asked_for(rig, discord):
    intents = rig.client.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_refused_commands_do_not_stop_play(rig, serve):
    rig.fail("PUT", "/applications/*", 500)
    discord = await serve()
    await discord.send(Address("discord", Place.GROUP, str(rig.channel.id)), Message(lines("Hello")))
    assert discord.healthy and rig.messages()


async def test_refused_commands_are_tried_again(rig, serve, monkeypatch):
    monkeypatch.setattr(registration, "FIRST_WAIT", 0.001)
    rig.fail("PUT", "/applications/*", 500, times=3)
    await serve()
    await rig.until(lambda: rig.env.backend.commands.get(None))
