"""The moves of 101: proposed ones, and those chosen by hand."""

from collections.abc import Awaitable, Callable

from bot.chat.buttons import Press, Verb
from bot.chat.inbound.handlers import playing
from bot.chat.inbound.request import Request
from bot.chat.messages.rack import RackMessage
from bot.chat.screens.okey101.draft import Draft, read_move, unspelt
from bot.chat.screens.okey101.keys import OTHER_TILES
from bot.chat.screens.rack import Question
from bot.core.rules.game import GameName, Refused
from bot.core.rules.okey101.choices import Selection
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE, Act, Illegal, Move, lay
from bot.core.rules.okey101.view import SeatView
from bot.core.rules.tiles import Tile
from bot.core.tables.refusals import Denied
from bot.people.wording.okey101 import doubt

PLAIN: dict[str, Move] = {Verb.DRAW: DRAW, Verb.TAKE: TAKE, Verb.TAKE_BACK: BACK}


async def plain(request: Request, press: Press) -> None:
    rack, _ = await _as_seen(request, press)
    await _play(request, rack, press, PLAIN[press.verb])


async def discard(request: Request, press: Press) -> None:
    rack, view = await _as_seen(request, press)
    move = Move(Act.DISCARD, Tile.__members__.get(press.detail))
    step = playing.step_for(rack, press, move)
    step(rack.of.table)  # Ask only about a move that would be accepted.
    if press.verb is Verb.DISCARD and (about := doubt(view, rack.plan, Tile[press.detail])):
        rack.page, rack.state.question = "", Question(about, Verb.DISCARD_SURE, press.detail)
        request.toast(request.words("answer-below"))
    else:
        await playing.play(request, rack, step)


async def proposal(request: Request, press: Press) -> None:
    rack, _ = await _as_seen(request, press)
    if (offers := rack.plan) is None or press.detail not in offers.proposals:
        raise Refused(Denied.STALE)
    await _play(request, rack, press, *offers.proposals[press.detail].moves)


async def tiles(request: Request, press: Press) -> None:
    rack, _ = await playing.seated(request, press, GameName.OKEY101)
    rack.state.draft = Draft(other_tiles=press.detail == OTHER_TILES)


async def by_hand(request: Request, press: Press) -> None:
    rack, view = await playing.seated(request, press, GameName.OKEY101)
    if rack.of.table.awaited != rack.player:
        raise Refused(Illegal.NOT_YOUR_TURN)
    rack.page = ""
    if not view.may_lay:
        raise Refused(Illegal.TAKE_FIRST)
    name, _, page = press.detail.partition(".")
    tile, groups = Tile.__members__.get(name), _draft(rack).groups
    rack.state.question = None
    rack.state.draft = Draft(
        by_hand=True, groups=groups, tile=tile, page=int(page) if page.isdecimal() else 0
    )


async def choose(request: Request, press: Press) -> None:
    """A group joins the opening that is being put together, or, after that, is laid at once."""
    seal, _, letters = press.detail.partition(".")
    rack, view = await _as_seen(request, press)
    draft, group = _sealed(rack, seal), unspelt(letters)
    if view.position.opening:
        await _play(request, rack, press, lay(group))
    elif group in [each.tiles for each in Selection(view, draft.groups).candidates()]:
        rack.state.draft = Draft(by_hand=True, groups=(*draft.groups, group))
    else:
        raise Refused(Denied.STALE)


async def unchoose(request: Request, press: Press) -> None:
    rack, _ = await _as_seen(request, press)
    rack.state.draft = Draft(by_hand=True, groups=_sealed(rack, press.detail).groups[:-1])


async def open_chosen(request: Request, press: Press) -> None:
    rack, _ = await _as_seen(request, press)
    await playing.play(request, rack, playing.step_for(rack, press, lay(*_sealed(rack, press.detail).groups)))


async def lay_off(request: Request, press: Press) -> None:
    rack, _ = await _as_seen(request, press)
    if (move := read_move(press.detail)) is None:
        raise Refused(Denied.STALE)
    await _play(request, rack, press, move)


async def _as_seen(request: Request, press: Press) -> tuple[RackMessage, SeatView]:
    """Every move of 101 is for one step of one turn."""
    rack, _ = await playing.seated(request, press, GameName.OKEY101)
    await rack.prepare()
    view, match = rack.view, rack.of.table.match
    assert match
    if not view.to_move:
        raise Refused(Illegal.HAND_OVER if match.hand_over else Illegal.NOT_YOUR_TURN)
    if (press.hand, press.turn, press.step) != (match.number, match.turn, match.step):
        raise Refused(Denied.STALE)
    return rack, view


async def _play(request: Request, rack: RackMessage, press: Press, *moves: Move) -> None:
    """A table move made by hand leaves the player where they can make the next."""
    await playing.play(request, rack, playing.step_for(rack, press, *moves))
    if press.verb in (Verb.CHOOSE, Verb.LAY_OFF):
        rack.state.draft = Draft(by_hand=True)


def _draft(rack: RackMessage) -> Draft:
    return rack.state.draft or Draft()


def _sealed(rack: RackMessage, seal: str) -> Draft:
    if (draft := _draft(rack)).seal != seal:
        raise Refused(Denied.STALE)
    return draft


TAPS: dict[str, Callable[[Request, Press], Awaitable[None]]] = {
    **dict.fromkeys(PLAIN, plain),
    **dict.fromkeys((Verb.DISCARD, Verb.DISCARD_SURE), discard),
    Verb.PROPOSAL: proposal,
    Verb.TILES: tiles,
    Verb.BY_HAND: by_hand,
    Verb.CHOOSE: choose,
    Verb.UNCHOOSE: unchoose,
    Verb.OPEN: open_chosen,
    Verb.LAY_OFF: lay_off,
}
