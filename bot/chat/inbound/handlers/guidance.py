"""Finding one's way: back to the rack or the table, through pages, to the rules and the commands."""

from functools import partial

from bot.chat.buttons import MessageKind, Press
from bot.chat.inbound import acting
from bot.chat.inbound.handlers import seats
from bot.chat.inbound.request import Request
from bot.chat.inbound.typed import read_game
from bot.chat.screens import guide, notices
from bot.chat.screens.page import draw
from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.play.actions.rules import rules as read_the_rules
from bot.play.pages.browsers import personal_link
from bot.play.refusals import Declined

JUST_SENT = 3
"""Seconds. My rack both sends the rack and opens the chat, which must not send it again."""


async def welcome(request: Request) -> None:
    """Someone has opened the private chat: bring whatever was waiting to reach them there."""
    own, player = await request.own_table(), request.account.id
    others = [table for table in await request.tables.of(player) if table.find(player) is None]
    waiting = [await request.messages_of(table) for table in others] + ([own] if own else [])
    for messages in waiting:
        rack, now = request.rack_at(messages), request.services.now()
        fresh = rack.sending or (rack.posted is not None and now < rack.posted.sent_at + JUST_SENT)
        rack.shown = None
        messages.regain(player)
        request.show_rack(messages, anew=not fresh)
    if not waiting:
        request.reply(partial(guide.welcome, links=request.links))


async def bare(request: Request, text: str) -> None:
    """`/okey` alone: back to one's game, or into a new one."""
    own = await request.own_table()
    if own and not own.table.solo and (not request.in_group or own in await request.tables_here()):
        await (table if request.player in own.table.players else rack)(request, text)
    else:
        await seats.start(request, text)


async def rack(request: Request, text: str) -> None:
    if (messages := await request.own_table()) is None:
        raise Refused(Denied.NOT_SEATED)
    request.rack_at(messages).page = ""
    messages.regain(request.player)
    request.show_rack(messages)
    request.point_to_private("rack-on-its-way")


async def my_rack(request: Request, press: Press) -> None:
    messages = await request.named(press)
    if messages.table.find(request.player) is None:
        raise Refused(Denied.NOT_SEATED)
    own = request.rack_at(messages)
    own.page = ""
    request.show_rack(messages)
    if not (own.shut and request.whisper):
        request.point_to_private("rack-on-its-way")


async def table(request: Request, text: str) -> None:
    if not request.in_group:
        await rack(request, text)
        return
    own, here = await request.own_table(), await request.tables_here()
    if not here:
        raise Refused(Declined.NO_TABLE_HERE)
    for messages in [own] if own and own in here else here:
        messages.group.turn_page(None)
        request.redraw(messages, anew=True)


async def turn_page(request: Request, press: Press) -> None:
    messages = await request.named(press)
    if press.on is MessageKind.RACK:
        request.rack_at(messages).page = press.detail
    else:
        messages.group.turn_page(None)
        request.redraw(messages)


async def never_mind(request: Request, press: Press) -> None:
    if press.on is MessageKind.RACK:
        own = request.rack_at(await request.named(press))
        own.page, own.state.question = "", None
    else:
        request.rewrite(press, lambda words: notices.line(words("nothing-changed")))


async def rules(request: Request, text: str) -> None:
    await acting.answer(request, await read_the_rules(request.actor, game=read_game(text)))


async def learn(request: Request, press: Press) -> None:
    """The rules come as a message of their own, so that the greeting keeps its buttons."""
    await rules(request, "")


async def commands(request: Request, _: object) -> None:
    request.reply(partial(guide.commands, links=request.links, private=not request.in_group))


async def unknown(request: Request, text: str) -> None:
    request.reply(partial(guide.commands, links=request.links, private=not request.in_group, unknown=True))


async def web_link(request: Request, press: Press) -> None:
    """Where the platform cannot tell the page who has opened it."""
    rack = request.rack_at(await request.named(press))
    if request.chat.web_links is None:
        raise Refused(Denied.STALE)
    url = await request.chat.web_links.personal(press.table, rack.player)
    request.reply_privately(lambda words: draw(personal_link(words, url)))
