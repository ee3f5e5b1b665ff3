"""Taking a seat, inviting others to one, and dealing once they have sat down."""

from functools import partial

from bot.chat.buttons import Press, Surface, Verb
from bot.chat.scene import Scene
from bot.chat.screens.lobby import START_ANYWAY
from bot.chat.typed import Misread, read_code
from bot.chat.visit import Declined, Visit
from bot.core.rules.moves import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied

DOUBLED_WITHIN = 0.35
"""Seconds. A Yes that comes sooner after its question is the second half of a doubled tap."""


async def join(visit: Visit, press: Press) -> None:
    await take_seat(visit, visit.scene(press), {"0": 0, "1": 1}.get(press.detail))


async def join_typed(visit: Visit, text: str) -> None:
    if text:
        await take_seat(visit, _invited_to(visit, text))
    elif not visit.in_group:
        raise Refused(Declined.CODE_WANTED)
    else:
        own = [scene for scene in visit.scenes_here() if scene.table.find(visit.player) is not None]
        if (scene := visit.lobby_here() or next(iter(own), None)) is None:
            raise Refused(Declined.NO_TABLE_HERE)
        await take_seat(visit, scene)


async def take_seat(visit: Visit, scene: Scene, side: int | None = None) -> None:
    player = visit.player
    step = partial(seating.join, player=player, side=side)
    if scene.table.closure:
        raise Refused(Denied.NO_TABLE)
    newcomer = player not in scene.table.occupants
    try:
        # Tried first, so that a full table does not park anybody's game.
        step(scene.table)
        if newcomer:
            await make_free(visit)
        await visit.change(scene, step)
    except Refused as refusal:
        if refusal.reason is not Denied.ALREADY_SEATED or not scene.waiting(player):
            raise
    if visit.in_group:
        visit.redraw(scene)
    visit.bring(visit.chair(scene), anew=not (visit.tap and visit.in_confidence))
    if scene.waiting(player):
        visit.point_to_private("open-chat-first")
    elif newcomer and visit.in_group:
        visit.murmur(visit.words("joined"))


async def make_free(visit: Visit) -> None:
    """A person sits at one table at a time. A game against computers can wait; friends cannot."""
    if table := visit.house.hall.table_of(visit.player):
        if not table.solo:
            raise Refused(Denied.SEATED_ELSEWHERE)
        await visit.house.hall.change(table.id, seating.park)


async def invite(visit: Visit, press: Press) -> None:
    scene = visit.scene(press)
    await visit.change(scene, partial(seating.invite, player=visit.player, chance=visit.house.chance))
    visit.bring(visit.chair(scene), anew=press.surface is Surface.BOARD)
    if press.surface is Surface.BOARD:
        visit.point_to_private("sent-privately")


async def deal(visit: Visit, press: Press) -> None:
    house, scene, player = visit.house, visit.scene(press), visit.player
    seating.require_host(scene.table, player)
    chair = visit.chair(scene)
    waiting = [other for other in scene.table.players if scene.waiting(other)]
    if player in waiting:
        visit.bring(chair)
        visit.point_to_private("open-chat-first")
    elif waiting and press.verb is Verb.START:
        chair.asked_at = house.now()
        if press.surface is Surface.RACK:
            chair.page = START_ANYWAY
        else:
            house.stage.turn_page(scene, START_ANYWAY)
            visit.redraw(scene)
    elif waiting and house.now() < chair.asked_at + DOUBLED_WITHIN:
        raise Refused(Declined.TOO_SOON)
    else:
        await visit.change(scene, partial(seating.start, player=player, chance=house.chance, without=waiting))
        visit.redraw(scene)
        if press.surface is Surface.BOARD:
            visit.bring(chair)
            visit.murmur(visit.words("dealt"))


def _invited_to(visit: Visit, text: str) -> Scene:
    house = visit.house
    if visit.in_group and not visit.whisper:
        raise Refused(Declined.CODE_IN_PRIVATE)
    if (code := read_code(text)) is None:
        raise Misread("misread-code")
    if not house.manners.wrong_codes.left(visit.key, house.now()):
        raise Refused(Declined.CODE_TRIES)
    if table := next((table for table in house.hall if table.invitation == code), None):
        return house.stage.scenes[table.id]
    house.manners.wrong_codes.take(visit.key, house.now())
    raise Refused(Declined.CODE_WRONG)
