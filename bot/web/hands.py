"""The board and the rack in one page's view."""

from bot.core.tables import turns
from bot.core.tables.table import Table
from bot.core.tables.timing import PLAYBACK, RESULT_SHOWN
from bot.people.arrangements import Arrangements
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.gestures import Moment
from bot.play.hand.board import board_of
from bot.play.hand.layout import groups_in
from bot.play.hand.racks import Rack
from bot.play.hand.seat import Aids
from bot.play.hand.voice import Voice
from bot.web.redraws import SharedBoard, shown_deadline
from bot.web.tabs import CachedRack, Tab
from bot.web.views import board
from bot.web.wire import Json, in_text


def voice_for(words: Translator) -> Voice:
    return Voice(words, in_text, on_web=True)


def same_company(before: Table, table: Table) -> bool:
    """Whether a board would name the same people in the same way, so that its context can be used again."""

    def company(table: Table) -> object:
        seats = [(seat.player, seat.presence) for seat in table.seats]
        return seats, turns.covered(table), table.remarks, table.parked, table.closure

    return company(before) == company(table)


def shared_board(context: TableContext, table: Table, last: SharedBoard | None) -> SharedBoard:
    """Built once for each change and language. A move that can be taken back leaves it as it was."""
    assert table.match
    public, deadline = table.match.public_view(), shown_deadline(table)
    unchanged = last and last.context is context and last.public == public
    drawn = (
        last.drawn if last and unchanged else board.board(board_of(context, voice_for(context.words), public))
    )
    # The moment that the clock ends at becomes the time left as each view is sent.
    clock = None if deadline is None else {"ends_at": deadline, "of": table.allowance or RESULT_SHOWN}
    return SharedBoard(table, context, public, drawn | {"clock": clock, "playback": PLAYBACK})


def for_seat(shared: SharedBoard, at: int, tab: Tab, arrangements: Arrangements) -> Json:
    """A view's board and rack."""
    table, match, shown = shared.table, shared.table.match, shared.drawn | {"me": at}
    assert match

    def facts() -> object:
        return (
            table.id,
            match.rack_facts(at),
            arrangements.of(table.id, tab.player),
            tab.wide,
            shared.context.words,
        )

    # Most views show another seat's move, and leave this rack as it was.
    to_move = shown["mover"] == at
    if not to_move and tab.last_rack and tab.last_rack.facts == facts():
        return {"board": shown, "rack": tab.last_rack.drawn}

    rack, voice = Rack.of(arrangements, table, tab.account, at), voice_for(shared.context.words)
    seat, layout = rack.seat, rack.on_page(tab.wide)
    view = seat.rack(voice, Aids(rack.hints, groups_in(layout)), awaited=table.awaited == tab.player)
    # Only the mover is told the step, which would give away table moves that are not yet public.
    moment = Moment(match.number, match.turn, match.step if to_move else 0)
    if seat.may_take_back:
        shown |= board.board(board_of(shared.context, voice, shared.public, seat.view))
    shown |= {"me": at, "at": tuple(moment), "status": view.task or shown["status"]}
    drawn = board.rack(view, layout, seat, moment, hints=rack.hints)
    tab.last_rack = None if to_move else CachedRack(facts(), drawn)
    return {"board": shown, "rack": drawn}
