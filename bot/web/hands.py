"""The board and the rack in one page's view."""

from dataclasses import dataclass

from bot.core.rules.game import PublicView, SeatView
from bot.core.tables.table import Table
from bot.core.tables.timing import PLAYBACK, RESULT_SHOWN
from bot.people.arrangements import Arrangements
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.actions.moving import moment_of
from bot.play.gestures import Moment
from bot.play.hand.board import board_of
from bot.play.hand.layout import groups_in
from bot.play.hand.racks import Rack
from bot.play.hand.seat import Aids
from bot.play.hand.voice import Voice
from bot.web.redraws import shown_deadline
from bot.web.tabs import CachedRack, Tab
from bot.web.views import board
from bot.web.wire import Json, in_text


def voice_for(words: Translator) -> Voice:
    return Voice(words, in_text, on_web=True)


@dataclass(frozen=True, slots=True)
class SharedBoard:
    """The board as a watcher sees it. It is built once for each change and language."""

    context: TableContext
    drawn: Json

    @classmethod
    def of(cls, context: TableContext, table: Table) -> "SharedBoard":
        assert table.match
        return cls(context, _drawn(context, table, table.match.public_view()))

    def for_seat(self, table: Table, at: int, tab: Tab, arrangements: Arrangements) -> Json:
        """A view's board and rack."""
        assert table.match
        shown, words = self.drawn | {"me": at}, self.context.words

        def facts() -> object:
            assert table.match
            return (
                table.id,
                table.match.rack_facts(at),
                arrangements.of(table.id, tab.player),
                tab.wide,
                words,
            )

        # Most views show another seat's move, and leave this rack as it was.
        to_move = shown["mover"] == at
        if not to_move and tab.last_rack and tab.last_rack.facts == facts():
            return {"board": shown, "rack": tab.last_rack.drawn}

        rack = Rack.of(arrangements, table, tab.account, at)
        seat, layout, moment = (
            rack.seat,
            rack.on_page(tab.wide),
            Moment(table.match.number, table.match.turn, 0),
        )
        aids = Aids(rack.hints, groups_in(layout))
        view = seat.rack(voice_for(words), aids, awaited=table.awaited == tab.player)
        if to_move:
            # Nobody else is told the step, which would give away table moves that are not yet public.
            moment = moment_of(table.match)
            shown |= _drawn(self.context, table, seat.view.table, seat.view) if seat.may_take_back else {}
            shown |= {"me": at, "at": tuple(moment), "status": view.task or shown["status"]}
        drawn = board.rack(view, layout, seat, moment, hints=rack.hints)
        tab.last_rack = None if to_move else CachedRack(facts(), drawn)
        return {"board": shown, "rack": drawn}


def _drawn(context: TableContext, table: Table, public: PublicView, own: SeatView | None = None) -> Json:
    """Its clock has the moment that it ends at, which becomes the time left as it is sent."""
    deadline = shown_deadline(table)
    clock = None if deadline is None else {"ends_at": deadline, "of": table.allowance or RESULT_SHOWN}
    drawn = board.board(board_of(context, voice_for(context.words), public, own))
    return drawn | {"clock": clock, "playback": PLAYBACK}
