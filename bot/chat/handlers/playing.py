"""The taps of a hand in play."""

from functools import partial

from bot.chat.buttons import Press, Verb
from bot.chat.names import face_label
from bot.chat.scene import Chair
from bot.chat.screens.rack import ABOUT_OKEY, Question
from bot.chat.visit import Visit
from bot.core.rules.hand import Phase
from bot.core.rules.moves import Act, Illegal, Move, Refused
from bot.core.rules.tiles import Tile
from bot.core.rules.view import SeatView
from bot.core.tables import turns
from bot.core.tables.table import Denied

SURE = {
    Verb.DRAW: Verb.DRAW_SURE,
    Verb.TAKE: Verb.TAKE_SURE,
    Verb.DISCARD: Verb.DISCARD_SURE,
    Verb.PASS: Verb.PASS_SURE,
}
ACTS = {Verb[act.name]: act for act in Act} | {sure: Act[verb.name] for verb, sure in SURE.items()}


async def move(visit: Visit, press: Press) -> None:
    chair, view = _seated(visit, press)
    wanted = Move(ACTS[press.verb], Tile.__members__.get(press.detail))
    step = partial(turns.play, player=chair.player, move=wanted, hand=press.hand, turn=press.turn)
    if press.verb in SURE and (doubt := _doubt(chair, view, wanted)):
        step(chair.scene.table)  # Ask only about a move that would be accepted.
        chair.fleeting.question = Question(doubt, wanted.act, SURE[press.verb], press.detail)
        visit.murmur(visit.words("answer-below"))
        return
    tapped_at = visit.house.now()
    await visit.change(chair.scene, step)
    chair.page, chair.unanswered_since = "", tapped_at
    if press.verb is Verb.DISCARD_SURE and view.finish():
        chair.passed_up_hand = press.hand


async def proceed(visit: Visit, press: Press) -> None:
    await visit.change(visit.scene(press), partial(turns.proceed, player=visit.player, hand=press.hand))


async def hint(visit: Visit, press: Press) -> None:
    chair, view = _seated(visit, press)
    table, fleeting = chair.scene.table, chair.fleeting
    if not table.rules.hints:
        raise Refused(Denied.STALE)
    if table.awaited != chair.player:
        visit.say("hint-later")
    elif fleeting.advice is None:
        fleeting.advice = await visit.house.advise(view)


async def prompt(visit: Visit, press: Press) -> None:
    """An inert button says what the table is waiting for."""
    chair, view = _seated(visit, press)
    if press.detail == ABOUT_OKEY:
        visit.say("about-okey", tile=face_label(view.table.okey))
    elif view.table.outcome:
        visit.murmur(visit.words("next-hand-waiting"))
    elif chair.scene.table.awaited != chair.player:
        visit.murmur(visit.words(Illegal.NOT_YOUR_TURN))
    else:
        visit.murmur(visit.words("pick-a-tile" if view.table.phase is Phase.DISCARD else "your-turn"))


def _seated(visit: Visit, press: Press) -> tuple[Chair, SeatView]:
    chair = visit.chair(visit.scene(press))
    if (view := chair.view) is None:
        raise Refused(Denied.NOT_SEATED)
    return chair, view


def _doubt(chair: Chair, view: SeatView, wanted: Move) -> str | None:
    """Why the player may regret this move, if they may."""
    if chair.passed_up_hand != view.table.number and view.finish():
        return "pass-up-finish"
    if wanted.tile is view.table.okey:
        return "discard-okey"
    return "forfeit-show" if view.may_show else None
