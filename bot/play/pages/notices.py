"""The one notice over a table on the page, which asks for an answer or explains a turn that was lost."""

from bot.core.tables.table import Presence
from bot.core.tables.timing import LONG_SILENCE, MINUTE
from bot.people.wording.context import TableContext
from bot.play.pages import polls, seats
from bot.play.pages.blocks import DISMISS, Offer, Page, offer, page
from bot.play.views.seating import Role, Seating


def notice(context: TableContext, seating: Seating) -> Page | None:
    words = context.words
    if context.me is None:
        ways_in = seats.ways_in(context, seating)
        said = seats.about_own_request(context, seating) or (seating.has_room and words("seat-free"))
        return _notice(said or words("table-full"), *ways_in) if said or ways_in else None
    if context.occupants[context.me].presence is Presence.AWAY:
        # Any request at all is a sign of life, and takes the seat back.
        return _alarm(seating.lost_turn, Offer("return", words("key-im-back"), DISMISS, {}, "primary"))
    if seating.vote and seating.vote.open:
        return polls.vote(context, seating.vote)
    if request := polls.seat_request(context, seating):
        return request
    if seating.role is Role.SEATED and (silent := seating.silent_turn):
        minutes = LONG_SILENCE // MINUTE
        if silent.seat == context.me:
            return _alarm(words("overdue-own", minutes=minutes))
        play_on = offer(words, "play-on", table=context.table, hand=silent.hand, turn=silent.turn)
        return _notice(words("overdue", name=context.name(silent.seat), minutes=minutes), play_on)
    return _alarm(seating.lost_turn) if seating.lost_turn else None


def _alarm(text: str, *offers: Offer) -> Page:
    return page("alarm", text, (), *offers)


def _notice(text: str, *offers: Offer) -> Page:
    return page("notice", text, (), *offers)
