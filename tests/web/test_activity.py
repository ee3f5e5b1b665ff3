"""The Discord Activity, against a stand-in for the three calls that it makes."""

import base64
import re
from unittest.mock import AsyncMock

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.adapters.discord import activity, commands
from bot.adapters.discord.registration import Registration

CLIENT = "123456789012345678"
TOKEN = base64.b64encode(CLIENT.encode()).decode().rstrip("=") + ".made.up"
SECRET = "a-made-up-secret"


@pytest.fixture
async def instance(site, discord, monkeypatch):
    """A running Activity in the group's channel. A person's code is their id."""
    running = {"users": [], "location": {"guild_id": "1", "channel_id": str(discord.channel.id)}}

    async def grant(request):
        form = await request.post()
        assert (form["client_id"], form["client_secret"], form["grant_type"]) == (
            CLIENT,
            SECRET,
            "authorization_code",
        )
        status = {"down": 502, "forged": 400, "blocked": 403}.get(form["code"], 200)
        return web.json_response({"access_token": form["code"]}, status=status)

    async def me(request):
        id = request.headers["Authorization"].removeprefix("Bearer ")
        return web.json_response({"id": id, "username": "someone", "global_name": "Biri", "locale": "en-US"})

    async def found(request):
        assert request.headers["Authorization"] == f"Bot {TOKEN}"
        return web.json_response(running)

    @web.middleware
    async def named(request, handler):
        assert re.fullmatch(r"DiscordBot \(https://\S+, [\d.]+\)", request.headers["User-Agent"])
        return await handler(request)

    api = web.Application(middlewares=[named])
    api.add_routes([web.post("/oauth2/token", grant), web.get("/users/@me", me)])
    api.router.add_get(f"/applications/{CLIENT}/activity-instances/i-1", found)
    async with TestServer(api, host="127.0.0.1") as server:
        monkeypatch.setattr(activity, "API", f"http://127.0.0.1:{server.port}")
        site.settings |= {"discord_token": TOKEN, "discord_client_secret": SECRET}
        await site.restart()
        yield running


async def launch(site, code, instance="i-1"):
    page = site.page(Origin=f"https://{CLIENT}.discordsays.com")
    return await page.open(activity={"code": str(code), "instance": instance})


async def test_those_in_the_activity_find_their_channels_table(site, discord, instance):
    (ela,), can, late = (
        await discord.seat("Ela", deal=False),
        await discord.member("Can"),
        await discord.member("Geç"),
    )
    instance["users"] += [str(each.user.id) for each in (ela, can, late)]
    host, page = await launch(site, ela.user.id), await launch(site, can.user.id)
    await page.tap("join")
    await host.tap("start")
    onlooker = await launch(site, late.user.id)
    assert page.board["me"] == 1 and onlooker.view["table"] == site.table.id and onlooker.rack is None
    await onlooker.tap("sit")
    assert onlooker.board["me"] == 2 and onlooker.rack

    index = await site.http.get(site.url)
    assert "https://discord.com" in index.headers["Content-Security-Policy"].partition("frame-ancestors")[2]


async def test_discords_word_decides_and_the_pages_does_not(site, discord, instance):
    (ela,) = await discord.seat("Ela")
    codes = [(await launch(site, ela.user.id)).bye["code"]]
    instance["users"].append(str(ela.user.id))
    for code, where in ("forged", "i-1"), (ela.user.id, "i-2"), (ela.user.id, "../i-1"), ("down", "i-1"):
        codes.append((await launch(site, code, where)).bye["code"])
    assert codes == [*["activity-refused"] * 3, "malformed", "busy"]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.page(Origin="https://999.discordsays.com").open(name="x")


@pytest.mark.parametrize(("code", "logged"), [("blocked", "403. Check that"), ("down", "502. The page")])
async def test_the_operator_can_read_why_discord_refused(site, discord, instance, caplog, code, logged):
    await launch(site, code)
    assert logged in caplog.text and code not in caplog.text.replace("not blocked", "")


async def test_registering_the_slash_command_keeps_the_one_that_launches_the_activity():
    entry_point, stale = (
        {"id": "1", "type": 4, "name": "launch", "handler": 2},
        {"id": "2", "type": 1, "name": "old"},
    )
    client, registration = AsyncMock(application_id=7), Registration(None)
    client.http.get_global_commands.return_value = [entry_point, stale]
    client.http.bulk_upsert_global_commands.return_value = [entry_point, {"id": "3", "type": 1}]
    await registration.maintain(client)
    client.http.bulk_upsert_global_commands.assert_awaited_once_with(7, [commands.declaration(), entry_point])
    assert registration.command_id == 3
