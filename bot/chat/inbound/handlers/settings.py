"""The typed commands that set something for a chat: its rules, its language, quiet, and the admins' panel."""

import re
from functools import partial

from bot.chat.buttons import MessageKind, Press
from bot.chat.inbound import acting
from bot.chat.inbound.request import Request
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import Misread, read_language, read_switch
from bot.chat.screens import guide
from bot.chat.screens.page import draw
from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.play.actions import admin, preferences, settings
from bot.play.actions.registry import Reply
from bot.play.pages.admin import languages


async def house_rules(request: Request, text: str) -> None:
    """Of the lobby here, or in private of the one that the person hosts; with neither, of the next table."""
    own, actor = await request.own_table(), request.actor
    hosted = own if own and own.table.in_lobby and own.table.host == request.account.id else None
    messages = await request.lobby_here() if request.in_group else hosted
    table = messages.table.id if messages else None
    if text:
        await settings.edit_rules(actor, table, partial(read_rules, text))
    reply = await settings.show(actor, table)
    if messages is None:
        await acting.answer(request, reply)
        return
    describe = None if text else reply.page
    page = (lambda words: draw(describe(words))) if describe else None
    if request.in_group:
        messages.group.turn_page(page)
        request.redraw(messages, anew=True)
    else:
        request.rack_at(messages).page = page or ""
        request.show_rack(messages)


async def quiet(request: Request, text: str) -> None:
    request.require_group()
    if text and read_switch(text) is None:
        raise Misread("misread-on-off")
    await acting.answer(request, await admin.quiet(request.actor, read_switch(text)))


async def time_zone(request: Request, text: str) -> None:
    """The command's own second word, as in "saat dilimi Berlin", is no part of the zone."""
    zone = re.sub(r"(?i)^(zone|d[iİ]l[iİ]m[iİ]?)\b[\s=:]*", "", text)
    await acting.answer(request, await admin.time_zone(request.actor, zone))


async def admin_panel(request: Request, text: str) -> None:
    await acting.answer(request, await admin.panel(request.actor))


async def language_typed(request: Request, text: str) -> None:
    chosen = read_language(text)
    if chosen and (only_their_own := (await admin.set_language(request.actor, chosen)).text):
        request.tell(only_their_own)
    else:
        await acting.answer(request, Reply(page=languages), public=True)


async def language_tapped(request: Request, press: Press) -> None:
    """The globe, on a lobby, a rack or the welcome. The message that has it stays, in the other language."""
    if (chosen := read_language(press.detail)) is None:
        raise Refused(Denied.STALE)
    choose = preferences.speak if request.unseen_by_others else admin.set_language
    if only_their_own := (await choose(request.actor, chosen)).text:
        request.tell(only_their_own)
    elif press.on is MessageKind.BOARD:
        request.redraw(await request.named(press))
    elif press.on is not MessageKind.RACK and not request.in_group:
        request.rewrite(press, partial(guide.welcome, links=request.links))
