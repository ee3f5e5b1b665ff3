"""What the club's tests do again and again."""

import json

import pytest

from bot.core.tables.gate import CONFIRMED_FOR
from bot.people.web_links import invitation_url

WINS = "R1 R2 R3 Y1 Y2 Y3 K1 K2 K3 B1 B2 B3 B4 B5 K9"
on_each_platform = pytest.mark.parametrize("platform", ["telegram", "discord"])


def text_of(message):
    return json.dumps(message, ensure_ascii=False)


async def tap(player, label):
    """The newest button in sight with exactly this label."""
    posts = *player.private[-1:], *player.room.posts[::-1], *player.private[::-1]
    (post, key), *_ = ((post, key) for post in posts for key in post.buttons if key.label == label)
    return await player.tap(key, post)


async def invite(site, name="Dayı"):
    invitation = await site.services.admission.invitations.issue(site.table.id)
    return await site.guest(invitation_url(site.url, invitation.secret), name)


async def win(site, host):
    """Deal a lobby of a single hand, and let its host finish at once. Gives the stored match."""
    id = site.table.id
    await host.tap("Start", host.room.board)
    await site.stack_the_deal(WINS)
    await host.tap("Finish")
    return await site.services.archive.match(id)


async def make_regular(admin):
    """Of the only guest."""
    await admin.command("admin")
    for label in "Regulars", "Make a guest a regular", "1":
        await tap(admin, label)


async def leave_group(site, player):
    room = player.room
    (room.group if hasattr(room, "group") else room.rig).leave(player.user)
    await site.skip(CONFIRMED_FOR)


async def id_of(site, name):
    ((id,),) = await site.database.run("SELECT id FROM accounts WHERE name = ?", (name,))
    return id
