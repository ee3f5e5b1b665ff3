"""The order of a rack."""

from bot.chat.buttons import Press
from bot.chat.inbound.request import Request
from bot.core.rules.game import Refused
from bot.core.rules.sorts import Sort
from bot.core.tables.refusals import Denied


async def sort(request: Request, press: Press) -> None:
    if press.detail not in tuple(Sort):
        raise Refused(Denied.STALE)
    rack, wanted = request.rack_at(await request.named(press)), Sort(press.detail)
    await request.chat.accounts.choose(request.account, sort=wanted)
    if wanted is not Sort.KEPT:
        # Asked for, a sort is a neat one, however many buttons it moves.
        request.chat.arrangements.drop(press.table, rack.player)
    rack.page = ""
    request.toast(request.words(f"sorted-{wanted}"))
