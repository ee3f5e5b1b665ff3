"""The commands about a person's own account."""

from bot.chat.inbound import acting
from bot.chat.inbound.request import Request
from bot.play.actions import account, browsers


async def devices(request: Request, text: str) -> None:
    await acting.answer(request, await browsers.browsers(request.actor))


async def forget(request: Request, text: str) -> None:
    await acting.answer(request, await account.ask_to_forget(request.actor))
