"""Taking a seat, inviting others to one, and dealing once they have sat down."""

from functools import partial

from bot.chat.buttons import Press, Surface, Verb
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.typed import Misread, read_code
from bot.chat.messages.table import TableMessages
from bot.chat.screens.lobby import START_ANYWAY
from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.table import Denied

DOUBLED_WITHIN = 0.35
"""Seconds. A Yes that comes sooner after its question is the second half of a doubled tap."""


async def join(request: Request, press: Press) -> None:
    await take_seat(request, request.scene(press), {"0": 0, "1": 1}.get(press.detail))


async def join_typed(request: Request, text: str) -> None:
    if text:
        await take_seat(request, _invited_to(request, text))
    elif not request.in_group:
        raise Refused(Declined.CODE_WANTED)
    else:
        own = [scene for scene in request.scenes_here() if scene.table.find(request.player) is not None]
        if (scene := request.lobby_here() or next(iter(own), None)) is None:
            raise Refused(Declined.NO_TABLE_HERE)
        await take_seat(request, scene)


async def take_seat(request: Request, scene: TableMessages, side: int | None = None) -> None:
    player = request.player
    step = partial(seating.join, player=player, side=side)
    if scene.table.closure:
        raise Refused(Denied.NO_TABLE)
    newcomer = player not in scene.table.occupants
    try:
        # Tried first, so that a full table does not park anybody's game.
        step(scene.table)
        if newcomer:
            await make_free(request)
        await request.change(scene, step)
    except Refused as refusal:
        if refusal.reason is not Denied.ALREADY_SEATED or not scene.waiting(player):
            raise
    if request.in_group:
        request.redraw(scene)
    request.show_rack(request.chair(scene), anew=not (request.tap and request.in_confidence))
    if scene.waiting(player):
        request.point_to_private("open-chat-first")
    elif newcomer and request.in_group:
        request.toast(request.words("joined"))


async def make_free(request: Request) -> None:
    """A person sits at one table at a time. A game against computers can wait; friends cannot."""
    if table := request.services.tables.table_of(request.player):
        if not table.solo:
            raise Refused(Denied.SEATED_ELSEWHERE)
        await request.services.tables.change(table.id, seating.park)


async def invite(request: Request, press: Press) -> None:
    scene = request.scene(press)
    await request.change(
        scene, partial(seating.invite, player=request.player, chance=request.services.chance)
    )
    request.show_rack(request.chair(scene), anew=press.surface is Surface.BOARD)
    if press.surface is Surface.BOARD:
        request.point_to_private("sent-privately")


async def deal(request: Request, press: Press) -> None:
    services, scene, player = request.services, request.scene(press), request.player
    seating.require_host(scene.table, player)
    chair = request.chair(scene)
    waiting = [other for other in scene.table.players if scene.waiting(other)]
    if player in waiting:
        request.show_rack(chair)
        request.point_to_private("open-chat-first")
    elif waiting and press.verb is Verb.START:
        chair.asked_at = services.now()
        if press.surface is Surface.RACK:
            chair.page = START_ANYWAY
        else:
            services.updater.turn_page(scene, START_ANYWAY)
            request.redraw(scene)
    elif waiting and services.now() < chair.asked_at + DOUBLED_WITHIN:
        raise Refused(Declined.TOO_SOON)
    else:
        await request.change(
            scene, partial(seating.start, player=player, chance=services.chance, without=waiting)
        )
        request.redraw(scene)
        if press.surface is Surface.BOARD:
            request.show_rack(chair)
            request.toast(request.words("dealt"))


def _invited_to(request: Request, text: str) -> TableMessages:
    services = request.services
    if request.in_group and not request.whisper:
        raise Refused(Declined.CODE_IN_PRIVATE)
    if (code := read_code(text)) is None:
        raise Misread("misread-code")
    if not services.limits.wrong_codes.left(request.key, services.now()):
        raise Refused(Declined.CODE_TRIES)
    if table := next((table for table in services.tables if table.invitation == code), None):
        return services.updater.scenes[table.id]
    services.limits.wrong_codes.take(request.key, services.now())
    raise Refused(Declined.CODE_WRONG)
