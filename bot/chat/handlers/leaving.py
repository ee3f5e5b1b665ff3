"""Getting up from a table, and stopping it."""

from functools import partial

from bot.chat.buttons import Press
from bot.chat.handlers.joining import DOUBLED_WITHIN
from bot.chat.names import name_in_text
from bot.chat.scene import Scene
from bot.chat.screens.lobby import which_to_stop
from bot.chat.slots import Screen
from bot.chat.text import lines
from bot.chat.visit import Declined, Visit
from bot.core.rules.moves import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied, Table


async def leave_typed(visit: Visit, text: str) -> None:
    if (scene := visit.own_scene()) is None:
        raise Refused(Denied.NOT_SEATED)
    await visit.change(scene, partial(seating.leave, player=visit.player))
    visit.say("you-left")


async def leave_lobby(visit: Visit, press: Press) -> None:
    scene, player = visit.scene(press), visit.player

    def leave_before_the_deal(table: Table) -> Table:
        if not table.in_lobby:
            raise Refused(Denied.ALREADY_STARTED)
        return seating.leave(table, player)

    await visit.change(scene, leave_before_the_deal)
    visit.redraw(scene)
    visit.murmur(visit.words("you-left"))


async def leave_match(visit: Visit, press: Press) -> None:
    scene = visit.scene(press)
    chair = visit.chair(scene)
    if visit.house.now() < chair.asked_at + DOUBLED_WITHIN:
        raise Refused(Declined.TOO_SOON)
    await visit.change(scene, partial(seating.leave, player=visit.player))
    chair.page = ""


async def stop_typed(visit: Visit, text: str) -> None:
    house, own = visit.house, visit.own_scene()
    in_chat = house.stage.open_at(house.directory.venues_in(visit.where)) if visit.in_group else []
    scenes = [own] if own and (own in in_chat or not visit.in_group) else visit.scenes_here() or in_chat
    if not scenes:
        raise Refused(Declined.NO_TABLE_HERE if visit.in_group else Denied.NOT_SEATED)
    if len(scenes) == 1:
        await _stop(visit, scenes[0])
    elif await visit.is_admin():
        visit.reply(lambda words: which_to_stop(words, [scene.outlook(words.language) for scene in scenes]))
    else:
        raise Refused(Denied.CANNOT_STOP)


async def stop(visit: Visit, press: Press) -> None:
    await _stop(visit, visit.scene(press))


async def _stop(visit: Visit, scene: Scene) -> None:
    player = visit.account.id
    admin = player != scene.table.host and await visit.is_admin()
    table = await visit.change(scene, partial(seating.stop, player=player, admin=admin))
    if table.closure:
        visit.say("you-stopped")
        return
    name, votes = name_in_text(visit.account.name), sum(seat.wants_stop for seat in table.seats)
    needed = seating.votes_to_stop(table)
    visit.reply(
        lambda words: Screen(lines(words("stop-vote", name=name, votes=votes, needed=needed))), public=True
    )
