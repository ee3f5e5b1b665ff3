"""The buttons of 101 that choose tiles and groups one by one."""

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.handlers import playing
from bot.chat.inbound.request import Handler, Request
from bot.chat.messages.rack import RackMessage
from bot.chat.screens.draft import Draft, read_put, unspelt
from bot.chat.screens.okey101.keys import OTHER_TILES
from bot.core.rules.game import Refused
from bot.core.rules.okey101.choices import Selection
from bot.core.rules.okey101.moves import Illegal
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile
from bot.core.tables.refusals import Denied
from bot.play.actions import moving
from bot.play.gestures import Act, Gesture, Unable


async def tiles(request: Request, press: Press) -> None:
    rack = request.rack_at(await request.named(press))
    rack.state.draft = Draft(other_tiles=press.detail == OTHER_TILES)


async def by_hand(request: Request, press: Press) -> None:
    rack, view = await _seated(request, press)
    if rack.of.table.awaited != rack.player:
        raise Refused(Illegal.NOT_YOUR_TURN)
    rack.page = ""
    if not view.may_lay:
        raise Refused(Unable.DRAW_FIRST)
    name, _, page = press.detail.partition(".")
    rack.state.question = None
    rack.state.draft = Draft(
        by_hand=True,
        groups=rack.state.draft.groups,
        tile=Tile.__members__.get(name),
        page=int(page) if page.isdecimal() and len(page) < 4 else 0,
    )


async def choose(request: Request, press: Press) -> None:
    """A group joins the opening that is being put together or, after the opening, is laid at once."""
    seal, _, letters = press.detail.partition(".")
    rack, view = await _seated(request, press)
    draft, group = _sealed(rack, press, seal), unspelt(letters)
    if view.position.opening:
        await playing.play(request, press, Gesture(Act.LAY, groups=(group,)))
        rack.state.draft = Draft(by_hand=True)
    elif group in [each.tiles for each in Selection(view, draft.groups).candidates()]:
        rack.state.draft = Draft(by_hand=True, groups=(*draft.groups, group))
    else:
        raise Refused(Denied.STALE)


async def unchoose(request: Request, press: Press) -> None:
    rack, _ = await _seated(request, press)
    rack.state.draft = Draft(by_hand=True, groups=_sealed(rack, press, press.detail).groups[:-1])


async def open_chosen(request: Request, press: Press) -> None:
    rack, _ = await _seated(request, press)
    await playing.play(request, press, Gesture(Act.LAY, groups=_sealed(rack, press, press.detail).groups))


async def lay_off(request: Request, press: Press) -> None:
    if (gesture := read_put(press.detail)) is None:
        raise Refused(Denied.STALE)
    rack = await playing.play(request, press, gesture)
    rack.state.draft = Draft(by_hand=True)


async def _seated(request: Request, press: Press) -> tuple[RackMessage, SeatView]:
    rack = request.rack_at(await request.named(press))
    if not isinstance(view := moving.rack_of(request.actor, rack.of.table).seat.view, SeatView):
        raise Refused(Denied.STALE)
    return rack, view


def _sealed(rack: RackMessage, press: Press, seal: str) -> Draft:
    """The groups chosen so far, if they and the table are still as the button showed them."""
    match, draft = rack.of.table.match, rack.state.draft
    if match is None or playing.seen_on(press) != moving.moment_of(match) or draft.seal != seal:
        raise Refused(Denied.STALE)
    return draft


TAPS: dict[str, Handler] = {
    Verb.TILES: tiles,
    Verb.BY_HAND: by_hand,
    Verb.CHOOSE: choose,
    Verb.UNCHOOSE: unchoose,
    Verb.OPEN: open_chosen,
    Verb.LAY_OFF: lay_off,
}
