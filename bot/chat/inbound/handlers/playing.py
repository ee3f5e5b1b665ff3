"""The taps of a hand in play."""

from functools import partial

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.request import Request
from bot.chat.messages.table import RackMessage
from bot.chat.screens.labels import face_label
from bot.chat.screens.rack import ABOUT_OKEY, Question
from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.moves import Act, Illegal, Move
from bot.core.rules.classic.view import SeatView
from bot.core.rules.game import Refused
from bot.core.rules.tiles import Tile
from bot.core.tables import turns
from bot.core.tables.table import Denied

SURE = {
    Verb.DRAW: Verb.DRAW_SURE,
    Verb.TAKE: Verb.TAKE_SURE,
    Verb.DISCARD: Verb.DISCARD_SURE,
    Verb.PASS: Verb.PASS_SURE,
}
ACTS = {Verb[act.name]: act for act in Act} | {sure: Act[verb.name] for verb, sure in SURE.items()}


async def move(request: Request, press: Press) -> None:
    chair, view = _seated(request, press)
    wanted = Move(ACTS[press.verb], Tile.__members__.get(press.detail))
    step = partial(turns.play, player=chair.player, move=wanted, hand=press.hand, turn=press.turn)
    if press.verb in SURE and (doubt := _doubt(chair, view, wanted)):
        step(chair.scene.table)  # Ask only about a move that would be accepted.
        chair.fleeting.question = Question(doubt, wanted.act, SURE[press.verb], press.detail)
        request.toast(request.words("answer-below"))
        return
    tapped_at = request.services.now()
    await request.change(chair.scene, step)
    chair.page, chair.unanswered_since = "", tapped_at
    if press.verb is Verb.DISCARD_SURE and view.finish():
        chair.passed_up_hand = press.hand


async def proceed(request: Request, press: Press) -> None:
    await request.change(request.scene(press), partial(turns.proceed, player=request.player, hand=press.hand))


async def hint(request: Request, press: Press) -> None:
    chair, view = _seated(request, press)
    table, fleeting = chair.scene.table, chair.fleeting
    if not table.rules.hints:
        raise Refused(Denied.STALE)
    if table.awaited != chair.player:
        request.say("hint-later")
    elif fleeting.advice is None:
        fleeting.advice = await request.services.advise(view)


async def prompt(request: Request, press: Press) -> None:
    """An inert button says what the table is waiting for."""
    chair, view = _seated(request, press)
    if press.detail == ABOUT_OKEY:
        request.say("about-okey", tile=face_label(view.table.okey))
    elif view.table.outcome:
        request.toast(request.words("next-hand-waiting"))
    elif chair.scene.table.awaited != chair.player:
        request.toast(request.words(Illegal.NOT_YOUR_TURN))
    else:
        request.toast(request.words("pick-a-tile" if view.table.phase is Phase.DISCARD else "your-turn"))


def _seated(request: Request, press: Press) -> tuple[RackMessage, SeatView]:
    chair = request.chair(request.scene(press))
    if (view := chair.view) is None:
        raise Refused(Denied.NOT_SEATED)
    return chair, view


def _doubt(chair: RackMessage, view: SeatView, wanted: Move) -> str | None:
    """Why the player may regret this move, if they may."""
    if chair.passed_up_hand != view.table.number and view.finish():
        return "pass-up-finish"
    if wanted.tile is view.table.okey:
        return "discard-okey"
    return "forfeit-show" if view.may_show else None
