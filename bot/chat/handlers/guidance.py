"""Finding one's way: back to the rack or the table, through pages, to the rules and the commands."""

from functools import partial

from bot.chat.buttons import Press, Surface
from bot.chat.handlers import opening
from bot.chat.screens import guide
from bot.chat.slots import Screen
from bot.chat.text import lines
from bot.chat.visit import Declined, Visit
from bot.core.rules.moves import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied

JUST_SENT = 3
"""Seconds. My rack both sends the rack and opens the chat, which must not send it again."""


def welcome(visit: Visit) -> None:
    if (scene := visit.own_scene()) is None:
        visit.reply(partial(guide.welcome, links=visit.links))
        return
    chair = visit.chair(scene)
    fresh = chair.sending or (
        chair.posted is not None and visit.house.now() < chair.posted.sent_at + JUST_SENT
    )
    chair.shown = None
    visit.bring(chair, anew=not fresh)


async def bare(visit: Visit, text: str) -> None:
    """`/okey` alone: back to one's game, or into a new one."""
    own = visit.own_scene()
    if own and not own.table.solo and (own in visit.scenes_here() or not visit.in_group):
        await table(visit, text)
    else:
        await opening.start(visit, text)


async def rack(visit: Visit, text: str) -> None:
    if (scene := visit.own_scene()) is None:
        raise Refused(Denied.NOT_SEATED)
    chair = visit.chair(scene)
    chair.page = ""
    if chair.shut:
        visit.house.stage.regain(chair)
    visit.bring(chair)
    visit.point_to_private("rack-on-its-way")


async def my_rack(visit: Visit, press: Press) -> None:
    scene = visit.scene(press)
    if scene.table.find(visit.player) is None:
        raise Refused(Denied.NOT_SEATED)
    chair = visit.chair(scene)
    chair.page = ""
    visit.bring(chair)
    if not (chair.shut and visit.whisper):
        visit.point_to_private("rack-on-its-way")


async def table(visit: Visit, text: str) -> None:
    if not visit.in_group:
        await rack(visit, text)
        return
    own, here = visit.own_scene(), visit.scenes_here()
    if not here:
        raise Refused(Declined.NO_TABLE_HERE)
    for scene in [own] if own and own in here else here:
        scene.page = ""
        visit.redraw(scene, anew=True)


async def turn_page(visit: Visit, press: Press) -> None:
    scene = visit.scene(press)
    if press.surface is Surface.RACK:
        chair = visit.chair(scene)
        chair.page, chair.asked_at = press.detail, visit.house.now()
    else:
        seating.require_host(scene.table, visit.player)
        visit.house.stage.turn_page(scene, press.detail)
        visit.redraw(scene)


async def never_mind(visit: Visit, press: Press) -> None:
    if press.surface is Surface.RACK:
        visit.chair(visit.scene(press)).fleeting.question = None
    else:
        visit.rewrite(press, lambda words: Screen(lines(words("nothing-changed"))))


async def rules(visit: Visit, text: str) -> None:
    visit.reply(partial(guide.rules, page=0))


async def rules_page(visit: Visit, press: Press) -> None:
    page = partial(guide.rules, page=guide.page_number(press.detail))
    if press.surface is Surface.ILLUSTRATED:
        visit.rewrite(press, page)
    else:
        visit.reply(page)


async def commands(visit: Visit, _: object) -> None:
    visit.reply(partial(guide.commands, links=visit.links, private=not visit.in_group))


async def unknown(visit: Visit, text: str) -> None:
    visit.reply(partial(guide.commands, links=visit.links, private=not visit.in_group, unknown=True))
