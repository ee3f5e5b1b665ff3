"""Getting up from a table, and stopping it."""

from functools import partial

from bot.chat.buttons import Press
from bot.chat.delivery.slots import Screen
from bot.chat.inbound.handlers.joining import DOUBLED_WITHIN
from bot.chat.inbound.request import Declined, Request
from bot.chat.messages.table import TableMessages
from bot.chat.screens.labels import name_in_text
from bot.chat.screens.lobby import which_to_stop
from bot.chat.text import lines
from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied, Table


async def leave_typed(request: Request, text: str) -> None:
    if (scene := request.own_scene()) is None:
        raise Refused(Denied.NOT_SEATED)
    await request.change(scene, partial(seating.leave, player=request.player))
    request.say("you-left")


async def leave_lobby(request: Request, press: Press) -> None:
    scene, player = request.scene(press), request.player

    def leave_before_the_deal(table: Table) -> Table:
        if not table.in_lobby:
            raise Refused(Denied.ALREADY_STARTED)
        return seating.leave(table, player)

    await request.change(scene, leave_before_the_deal)
    request.redraw(scene)
    request.toast(request.words("you-left"))


async def leave_match(request: Request, press: Press) -> None:
    scene = request.scene(press)
    chair = request.chair(scene)
    if request.services.now() < chair.asked_at + DOUBLED_WITHIN:
        raise Refused(Declined.TOO_SOON)
    await request.change(scene, partial(seating.leave, player=request.player))
    chair.page = ""


async def stop_typed(request: Request, text: str) -> None:
    services, own = request.services, request.own_scene()
    in_chat = (
        services.updater.open_at(services.directory.venues_in(request.where)) if request.in_group else []
    )
    scenes = [own] if own and (own in in_chat or not request.in_group) else request.scenes_here() or in_chat
    if not scenes:
        raise Refused(Declined.NO_TABLE_HERE if request.in_group else Denied.NOT_SEATED)
    if len(scenes) == 1:
        await _stop(request, scenes[0])
    elif await request.is_admin():
        request.reply(lambda words: which_to_stop(words, [scene.context(words.language) for scene in scenes]))
    else:
        raise Refused(Denied.CANNOT_STOP)


async def stop(request: Request, press: Press) -> None:
    await _stop(request, request.scene(press))


async def _stop(request: Request, scene: TableMessages) -> None:
    player = request.account.id
    admin = player != scene.table.host and await request.is_admin()
    table = await request.change(scene, partial(seating.stop, player=player, admin=admin))
    if table.closure:
        request.say("you-stopped")
        return
    name, votes = name_in_text(request.account.name), sum(seat.wants_stop for seat in table.seats)
    needed = seating.votes_to_stop(table)
    request.reply(
        lambda words: Screen(lines(words("stop-vote", name=name, votes=votes, needed=needed))), public=True
    )
