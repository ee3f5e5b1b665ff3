"""The chat's one way to an action: from a button or a command, and back to what the person sees."""

from functools import partial

from pydantic import ValidationError

from bot.chat.buttons import MessageKind, Press
from bot.chat.delivery.slots import Screen
from bot.chat.inbound.request import Declined, Request
from bot.chat.screens import notices
from bot.chat.screens.page import BETWEEN_FIELDS, draw
from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.play.actions import ACTIONS
from bot.play.actions.registry import Reply
from bot.play.pages.blocks import Describe


async def pressed(request: Request, press: Press) -> None:
    if (action := ACTIONS.get(press.verb)) is None:
        raise Refused(Denied.STALE)
    if press.owner not in (0, request.account.id):
        raise Refused(Declined.NOT_YOUR_QUESTION)
    names = (name for name in action.fields if name != "table")
    values = press.detail.split(BETWEEN_FIELDS)
    fields = {name: value for name, value in zip(names, values, strict=False) if value}
    if press.table and "table" in action.fields:
        fields["table"] = press.table
    try:
        reply = await action.perform(request.actor, **fields)
    except ValidationError:
        raise Refused(Denied.STALE) from None
    await answer(request, reply, press)


async def answer(request: Request, reply: Reply, press: Press | None = None) -> None:
    """Show what an action has replied, to a button or, with no `press`, to a command."""
    if reply.page is None:
        await _close_page(request, press, reply.text)
    elif (reply.secret and not request.unseen_by_others) or reply.page(request.words).file:
        request.reply_privately(partial(_drawn, reply.page, 0))
    else:
        await request.show(press, partial(_drawn, reply.page, request.account.id * request.in_group))
    if reply.table and (table := await request.tables.get(reply.table)):
        messages = await request.messages_of(table)
        request.redraw(messages)
        request.show_rack(messages)


def _drawn(describe: Describe, asker: int, words: Translator) -> Screen:
    return draw(describe(words), asker)


async def _close_page(request: Request, press: Press | None, text: str) -> None:
    if press and press.on in (MessageKind.NOTE, MessageKind.ILLUSTRATED):
        request.rewrite(press, lambda words: notices.line(text or words("nothing-changed")))
        return
    if press and press.on is MessageKind.RACK and await request.tables.get(press.table):
        request.rack_at(await request.named(press)).page = ""
    if text:
        request.tell(text)
