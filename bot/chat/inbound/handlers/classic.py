"""The moves of classic Okey, and the questions that some of them raise."""

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.handlers import playing
from bot.chat.inbound.request import Request
from bot.chat.messages.rack import RackMessage
from bot.chat.screens.rack import Question
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.view import SeatView
from bot.core.rules.game import GameName
from bot.core.rules.tiles import Tile

SURE: dict[str, Verb] = {
    Verb.DRAW: Verb.DRAW_SURE,
    Verb.TAKE: Verb.TAKE_SURE,
    Verb.DISCARD: Verb.DISCARD_SURE,
    Verb.PASS: Verb.PASS_SURE,
    Verb.FINISH: Verb.FINISH_SURE,
}
ACTS: dict[str, Act] = {Verb[act.name]: act for act in Act}
ACTS |= {sure: ACTS[verb] for verb, sure in SURE.items()}


async def move(request: Request, press: Press) -> None:
    rack, view = await playing.seated(request, press, GameName.CLASSIC)
    wanted = Move(ACTS[press.verb], Tile.__members__.get(press.detail))
    step = playing.step_for(rack, press, wanted)
    if press.verb in SURE and (doubt := _doubt(rack, view, wanted)):
        step(rack.of.table)  # Ask only about a move that would be accepted.
        rack.page, rack.state.question = "", Question(doubt, SURE[press.verb], press.detail)
        request.toast(request.words("answer-below"))
        return
    await playing.play(request, rack, step)
    if press.verb is Verb.DISCARD_SURE and view.finish():
        rack.passed_up_hand = press.hand


def _doubt(rack: RackMessage, view: SeatView, wanted: Move) -> str | None:
    """Why the player may regret this move, if they may."""
    okey = view.table.okey
    if wanted.act is not Act.FINISH and rack.passed_up_hand != view.table.number and view.finish():
        going_for_okey = wanted.act is Act.DISCARD and okey in view.rack and wanted.tile is not okey
        return "go-for-okey" if going_for_okey else "pass-up-finish"
    if wanted.tile is okey:
        return "discard-okey"
    return "forfeit-show" if view.may_show else None
