"""What the host does: inviting, arranging seats, dealing, and keeping latecomers out."""

from functools import partial

from bot.chat.buttons import MessageKind, Press, Verb
from bot.chat.inbound.request import Request
from bot.chat.messages.table import TableMessages
from bot.chat.screens.lobby import START_ANYWAY
from bot.core.tables import lobby, seating


async def invite(request: Request, press: Press) -> None:
    messages = await request.named(press)
    await request.change(
        messages, partial(lobby.invite, player=request.player, chance=request.services.chance)
    )
    request.show_rack(messages, anew=press.on is MessageKind.BOARD)
    if press.on is MessageKind.BOARD:
        request.point_to_private("sent-privately")


async def deal(request: Request, press: Press) -> None:
    messages, player = await request.named(press), request.player
    lobby.require_host(messages.table, player)
    waiting = [other for other in messages.table.players if messages.shown.waiting(other)]
    if player in waiting:
        request.show_rack(messages)
        request.point_to_private("open-chat-first")
    elif waiting and press.verb is Verb.START:
        turn_to(request, messages, press, START_ANYWAY)
    else:
        await request.services.admission.start(press.table, player, without=waiting)
        request.redraw(messages)
        if press.on is MessageKind.BOARD:
            request.show_rack(messages)
            request.toast(request.words("dealt"))


async def change_partners(request: Request, press: Press) -> None:
    messages = await request.named(press)
    await request.change(messages, partial(lobby.change_partners, player=request.player))
    request.redraw(messages)


async def remove(request: Request, press: Press) -> None:
    messages, guest = await request.named(press), int(press.detail) if press.detail.isdecimal() else 0
    await request.change(messages, partial(lobby.remove, host=request.player, player=guest))
    turn_to(request, messages, press, "")


async def allow_latecomers(request: Request, press: Press) -> None:
    step = partial(seating.allow_latecomers, player=request.player, allowed=press.detail == "on")
    await request.change(await request.named(press), step)


def turn_to(request: Request, messages: TableMessages, press: Press, page: str) -> None:
    """One of the host's pages, on whichever of the lobby's messages they tapped."""
    if press.on is MessageKind.RACK:
        request.rack_at(messages).page = page
    else:
        messages.group.turn_page(page)
        request.redraw(messages)
