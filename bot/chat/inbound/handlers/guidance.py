"""Finding one's way: back to the rack or the table, through pages, to the rules and the commands."""

from functools import partial

from bot.chat.buttons import Press, Surface
from bot.chat.delivery.slots import Screen
from bot.chat.inbound.handlers import opening
from bot.chat.inbound.request import Declined, Request
from bot.chat.screens import guide, house_rules
from bot.chat.screens.classic import rules as illustrated
from bot.chat.text import lines
from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied

JUST_SENT = 3
"""Seconds. My rack both sends the rack and opens the chat, which must not send it again."""


def welcome(request: Request) -> None:
    if (scene := request.own_scene()) is None:
        request.reply(partial(guide.welcome, links=request.links))
        return
    chair = request.chair(scene)
    fresh = chair.sending or (
        chair.posted is not None and request.services.now() < chair.posted.sent_at + JUST_SENT
    )
    chair.shown = None
    request.show_rack(chair, anew=not fresh)


async def bare(request: Request, text: str) -> None:
    """`/okey` alone: back to one's game, or into a new one."""
    own = request.own_scene()
    if own and not own.table.solo and (own in request.scenes_here() or not request.in_group):
        await table(request, text)
    else:
        await opening.start(request, text)


async def rack(request: Request, text: str) -> None:
    if (scene := request.own_scene()) is None:
        raise Refused(Denied.NOT_SEATED)
    chair = request.chair(scene)
    chair.page = ""
    if chair.shut:
        request.services.updater.regain(chair)
    request.show_rack(chair)
    request.point_to_private("rack-on-its-way")


async def my_rack(request: Request, press: Press) -> None:
    scene = request.scene(press)
    if scene.table.find(request.player) is None:
        raise Refused(Denied.NOT_SEATED)
    chair = request.chair(scene)
    chair.page = ""
    request.show_rack(chair)
    if not (chair.shut and request.whisper):
        request.point_to_private("rack-on-its-way")


async def table(request: Request, text: str) -> None:
    if not request.in_group:
        await rack(request, text)
        return
    own, here = request.own_scene(), request.scenes_here()
    if not here:
        raise Refused(Declined.NO_TABLE_HERE)
    for scene in [own] if own and own in here else here:
        scene.page = ""
        request.redraw(scene, anew=True)


async def turn_page(request: Request, press: Press) -> None:
    if press.surface is Surface.NOTE:
        chosen, solo = (await request.venue()).rules, not request.in_group
        request.rewrite(press, partial(house_rules.remembered, rules=chosen, solo=solo, page=press.detail))
        return
    scene = request.scene(press)
    if press.surface is Surface.RACK:
        chair = request.chair(scene)
        chair.page, chair.asked_at = press.detail, request.services.now()
    else:
        seating.require_host(scene.table, request.player)
        request.services.updater.turn_page(scene, press.detail)
        request.redraw(scene)


async def never_mind(request: Request, press: Press) -> None:
    if press.surface is Surface.RACK:
        request.chair(request.scene(press)).fleeting.question = None
    else:
        request.rewrite(press, lambda words: Screen(lines(words("nothing-changed"))))


async def rules(request: Request, text: str) -> None:
    request.reply(partial(illustrated.rules, page=0))


async def rules_page(request: Request, press: Press) -> None:
    page = partial(illustrated.rules, page=illustrated.page_number(press.detail))
    if press.surface is Surface.ILLUSTRATED:
        request.rewrite(press, page)
    else:
        request.reply(page)


async def commands(request: Request, _: object) -> None:
    request.reply(partial(guide.commands, links=request.links, private=not request.in_group))


async def unknown(request: Request, text: str) -> None:
    request.reply(partial(guide.commands, links=request.links, private=not request.in_group, unknown=True))
