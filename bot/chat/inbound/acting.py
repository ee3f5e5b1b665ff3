"""The chat's one way to an action: from a button or a command, and back to what the person sees."""

from functools import partial

from pydantic import ValidationError

from bot.chat.buttons import MessageKind, Press
from bot.chat.delivery.slots import Screen
from bot.chat.inbound.request import Declined, Request
from bot.chat.messages.table import TableMessages
from bot.chat.screens import notices
from bot.chat.screens.page import BETWEEN_FIELDS, draw
from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.play.actions import ACTIONS
from bot.play.actions.registry import Reply
from bot.play.pages.blocks import DISMISS, Describe

WHERE_TO_LOOK = {"join": "joined", "start": "dealt"}
"""What a tap in the group is told, since its answer comes in private."""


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
    # The answer to a note's button takes that note's place, in front of whoever can see it.
    on_note = press.on in (MessageKind.NOTE, MessageKind.ILLUSTRATED)
    try:
        reply = await action.perform(request.actor_in_public if on_note else request.actor, **fields)
    except ValidationError:
        raise Refused(Denied.STALE) from None
    await answer(request, reply, press)


async def answer(
    request: Request, reply: Reply, press: Press | None = None, *, anew: bool = False, public: bool = False
) -> None:
    """Show what an action has replied, to a button or, with no `press`, to a command.

    `anew` moves the reply's table to the bottom of its group's chat, and `public` lets all see its page.
    """
    if reply.page is None:
        await _close_page(request, press, reply)
    elif (reply.secret and not request.unseen_by_others) or reply.page(request.words).file:
        request.reply_privately(partial(_drawn, reply.page, 0))
    elif public:
        request.reply(partial(_drawn, reply.page, 0), public=True)
    else:
        await request.show(press, partial(_drawn, reply.page, request.account.id))
    if reply.page and reply.text:
        request.tell(reply.text)
    if reply.table and (table := await request.tables.get(reply.table)):
        await _show_table(request, await request.messages_of(table), press, anew)


async def _show_table(request: Request, messages: TableMessages, press: Press | None, anew: bool) -> None:
    table, player = messages.table, request.player
    on_board = press is not None and press.on is MessageKind.BOARD and press.table == table.id
    if request.within(messages.shown.venue):
        far_up = messages.group.posted is not None and not on_board and (anew or player not in table.people)
        if far_up:
            messages.group.turn_page(None)
        request.redraw(messages, anew=far_up)
    if player not in table.people:
        if not request.within(messages.shown.venue):
            request.reply(lambda _: messages.shown.for_visitor(request.account))
        return
    rack = request.rack_at(messages)
    tapped_there = press is not None and press.on is MessageKind.RACK and press.table == table.id
    rack.page = ""
    request.show_rack(messages, anew=not tapped_there)
    if messages.shown.waiting(player):
        if request.tap or not anew:
            request.point_to_private("open-chat-first")
    elif player in table.watchers and not request.on_whisper:
        request.point_to_private("sent-privately")
    elif on_board and press and press.verb in WHERE_TO_LOOK and not request.answer.text:
        request.toast(request.words(WHERE_TO_LOOK[press.verb]))


def _drawn(describe: Describe, asker: int, words: Translator) -> Screen:
    return draw(describe(words), asker)


async def _close_page(request: Request, press: Press | None, reply: Reply) -> None:
    if press and press.on in (MessageKind.NOTE, MessageKind.ILLUSTRATED):
        # A note that leads to a table, such as the greeting, stays as it is unless it was a question.
        if press.owner or not reply.table:
            request.rewrite(
                press,
                lambda words: notices.line(
                    reply.text or words("done" if press.verb != DISMISS else "nothing-changed")
                ),
            )
            return
    elif press and press.on is MessageKind.RACK and (table := await request.tables.get(press.table)):
        person = (await request.messages_of(table)).people.get(request.account.id)
        if person and not reply.stay:
            person.rack.page = ""
    elif press and (messages := await request.lobby_tapped(press)):
        if press.verb == DISMISS or request.account.id == messages.table.host:
            messages.group.turn_page(None)
        request.redraw(messages)
    if reply.text:
        request.tell(reply.text)
