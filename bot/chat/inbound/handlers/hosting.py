"""Turning a lobby's message to one of its host's pages."""

from bot.chat.buttons import MessageKind, Press
from bot.chat.inbound.request import Request
from bot.chat.messages.table import TableMessages


def turn_to(request: Request, messages: TableMessages, press: Press, page: str) -> None:
    if press.on is MessageKind.RACK:
        request.rack_at(messages).page = page
    else:
        request.redraw(messages)
