"""The taps of a hand in play that both games have."""

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.request import Handler, Request
from bot.chat.messages.rack import RackMessage
from bot.chat.screens.labels import face_label, tile_label
from bot.chat.screens.rack import ABOUT_OKEY, SURE_VERBS, VERBS
from bot.core.rules.game import Refused
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Tile
from bot.core.tables.refusals import Denied
from bot.play.actions import hand, moving
from bot.play.gestures import Act, Gesture, Moment
from bot.play.hand.voice import Voice

ACTS: dict[str, Act] = {verb: act for verbs in (VERBS, SURE_VERBS) for act, verb in verbs.items()}


def seen_on(press: Press) -> Moment:
    return Moment(press.hand, press.turn, press.step)


async def move(request: Request, press: Press) -> None:
    await play(request, press, Gesture(ACTS[press.verb], Tile.__members__.get(press.detail)))


async def proposal(request: Request, press: Press) -> None:
    await play(
        request, press, Gesture(Act.HINTED if press.detail == Act.HINTED else Act.PROPOSED, aim=press.detail)
    )


async def play(request: Request, press: Press, gesture: Gesture) -> RackMessage:
    rack, tapped_at = request.rack_at(await request.named(press)), request.services.now()
    voice, sure = Voice(request.words, tile_label), press.verb in SURE_VERBS.values()
    question = await moving.move(request.actor, voice, press.table, seen_on(press), gesture, sure=sure)
    rack.page = ""
    if question:
        rack.state.question = question
        request.toast(request.words("answer-below"))
    else:
        rack.unanswered_since = tapped_at
        rack.clear_state()
    return rack


async def hint(request: Request, press: Press) -> None:
    """The rack shows a hint that has been given, on its first page of tiles."""
    rack = request.rack_at(await request.named(press))
    await moving.hint(request.actor, Voice(request.words, tile_label), press.table)
    rack.clear_state()


async def sort(request: Request, press: Press) -> None:
    if press.detail not in tuple(Sort):
        raise Refused(Denied.STALE)
    rack = request.rack_at(await request.named(press))
    request.toast((await hand.sort(request.actor, press.table, Sort(press.detail))).text)
    rack.page = ""


async def prompt(request: Request, press: Press) -> None:
    """An inert button says what the table is waiting for."""
    table = request.rack_at(await request.named(press)).of.table
    view = moving.rack_of(request.actor, table).seat.view.table
    if press.detail == ABOUT_OKEY:
        request.say("about-okey", tile=face_label(view.okey))
    elif table.turn is None:
        request.toast(request.words("next-hand-waiting"))
    elif table.awaited != request.player:
        request.toast(request.words("not-your-turn"))
    else:
        request.toast(request.words("your-turn" if view.offer is not None else "pick-a-tile"))


TAPS: dict[str, Handler] = {
    **dict.fromkeys(ACTS, move),
    Verb.PROPOSAL: proposal,
    Verb.HINT: hint,
    Verb.SORT: sort,
    Verb.PROMPT: prompt,
}
