"""Nobody sees a club that is not theirs. Every action is tried, so that a new one cannot be forgotten."""

import inspect
from contextlib import suppress
from itertools import islice, product

import pytest
from pydantic import TypeAdapter, ValidationError

from bot.core.rules.game import GameName, Refused
from bot.play.actions import ACTIONS
from bot.play.actor import Actor
from tests.club.steps import id_of, invite, leave_group, on_each_platform, tap, win

SECRETS = "Gizli", "Saklı", "Örtülü"
"""The club's title, and its members' names."""
NAMING = {"club", "venue", "table", "match", "id", "event", "player", "other", "owner", "guest"}
"""Fields that are filled in even when they may be left out. So is every one that may not."""
OWN_ACCOUNT = "forget", "rename"


@pytest.fixture
async def club(site, room):
    """It has a past match, one in play, a lobby and a tournament. Gives their ids, and its people's."""
    room.group.title = SECRETS[0]
    host, other = await room.seat(*SECRETS[1:], rules="single=on", deal=False)
    past = await win(site, host)
    await host.command("start")
    await host.tap("Start", room.board)
    await other.command("club")
    await tap(other, "Hold a tournament")
    await other.tap("Announce", other.asked("Announce"))
    await other.command("start")
    venue = await site.services.venues.get(past.result.venue)
    (night,) = site.services.director
    ids = [past.result.id, *(table.id for table in site.tables), night.tournament.id]
    yield venue, [*ids, venue.id, await id_of(site, SECRETS[1])]


def every_request(ids):
    for name, action in ACTIONS.items():
        _, *parameters = inspect.signature(action.perform).parameters.values()
        asked = [it for it in parameters if it.name in NAMING or it.default is it.empty]
        choices = [values_for(parameter, ids) for parameter in asked]
        for values in product(*choices) if name not in OWN_ACCOUNT else ():
            yield name, {it.name: value for it, value in zip(asked, values, strict=True) if value is not None}


def values_for(parameter, ids):
    adapter = TypeAdapter(parameter.annotation)

    def fitting(values):
        for value in values:
            with suppress(ValidationError):
                yield adapter.validate_python(value)

    if parameter.name in NAMING:
        return [*fitting(ids), *[None] * (parameter.default is not parameter.empty)]
    return [*islice(fitting([1, GameName.CLASSIC]), 1), *fitting(id for id in ids if isinstance(id, str))]


async def replies(actor, ids):
    for name, fields in every_request(ids):
        with suppress(Refused):
            yield name, await ACTIONS[name].perform(actor, **fields)


def tells(reply, words):
    shown = f"{reply.text} {reply.page and reply.page(words)}"
    return any(secret in shown for secret in SECRETS)


async def account_of(site, name):
    (account,) = await site.services.accounts.fetch([await id_of(site, name)])
    return account


async def strangers(site, room, venue):
    """Each but the first belonged a moment ago."""
    services, admission = site.services, site.services.admission
    yield await services.accounts.sign_in("local", "1", "Outsider", None)
    left, barred = await room.member("Left"), await room.member("Barred")
    for player in left, barred:
        await player.command("club")
    await admission.bar(venue.key, await id_of(site, "Barred"))
    yield await account_of(site, "Barred")
    former = await services.accounts.sign_in("web", "1", "Former", None)
    for regular in True, False:
        await admission.set_regular(venue.key, former.id, regular=regular)
        assert await admission.gate.in_club(venue.key, former.id) is regular
    yield former
    await leave_group(site, left)
    yield await account_of(site, "Left")


async def test_no_action_shows_a_club_to_a_stranger_or_lets_them_in(site, room, club):
    venue, ids = club
    async for account in strangers(site, room, venue):
        actor = Actor(site.services, account, on_web=True, may_open_tables=False)
        leaks = [
            name
            async for name, reply in replies(actor, ids)
            if tells(reply, actor.words) or reply.table in ids or reply.night in ids
        ]
        assert leaks == [], account.name
        assert not any(account.id in table.people for table in site.tables if table.venue == venue.key)
    assert await site.database.run("SELECT * FROM alerts") == []


async def test_a_members_button_shows_their_club_to_them_but_not_to_another_group(site, room, club):
    _, ids = club
    await (await room.member("Üye")).command("help")
    account = await account_of(site, "Üye")
    row = await site.services.chat.store.venue(
        "telegram", "group", str(room.api.group(room.api.user("B")).id), ""
    )
    elsewhere = Actor(site.services, account, await site.services.venues.get(str(row.id)), in_private=False)
    shown = [
        name async for name, it in replies(elsewhere, ids) if tells(it, elsewhere.words) and not it.secret
    ]
    assert shown == []
    alone = Actor(site.services, account, on_web=True)
    seen = {name async for name, reply in replies(alone, ids) if tells(reply, alone.words)}
    assert seen >= {"club", "season", "profile", "alerts"}


@on_each_platform
async def test_a_forwarded_button_or_link_opens_nothing_and_nor_does_a_platform_that_is_silent(
    site, room, platform
):
    (ayse,) = await room.seat("Saklı", deal=False)
    await ayse.command("club")
    club, post, outsider = int(site.table.venue), room.posts[-1], await room.member("Yabancı")
    await outsider.command("help", private=True)
    await leave_group(site, outsider)
    for key in post.buttons:
        await outsider.forge(outsider.private[-1], key.data)
    assert not any("Saklı" in each.text for each in outsider.private) and len(site.table.people) == 1
    assert (await (await invite(site)).ask("club", club=club))["code"] == "not-in-club"

    gate, player = site.services.admission.gate, site.table.host
    assert await gate.in_club(str(club), player)
    room.remove_bot()
    await site.skip(60)
    assert not await gate.in_club(str(club), player)
