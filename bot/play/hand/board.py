"""The table of a hand in play, built from what everybody may see."""

from collections import Counter

from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.view import PublicView as ClassicView
from bot.core.rules.game import PublicView, SeatView
from bot.core.rules.okey101.view import PublicView as View101
from bot.core.rules.okey101.view import SeatView as SeatView101
from bot.core.rules.tiles import RACK_SIZE
from bot.people.wording import classic, okey101
from bot.people.wording.context import TableContext
from bot.play.hand import story
from bot.play.hand.voice import Voice
from bot.play.views.hand import BoardView, Laid, Opened, SeatShown


def board_of(context: TableContext, voice: Voice, view: PublicView, own: SeatView | None = None) -> BoardView:
    """Given a seat's `own` view, it shows that seat's table moves before the others may see them."""
    words, options, piles = voice.words, view.options, view.piles
    seats = range(options.seats)
    groups, penalties = tuple[Laid, ...](), Counter[int]()
    openings: list[Opened | None] = [None] * len(seats)
    if isinstance(view, View101):
        title = okey101.hand_name(words, view) + f" · {words('rule-rising')}" * view.options.rising
        held, laid = list(view.held), view.groups
        openings = [story.opened(words, opening) for opening in view.openings]
        if isinstance(own, SeatView101):
            held[own.seat], piles, laid = len(own.rack), own.piles, own.position.groups
            openings[own.seat] = story.opened(words, own.position.opening)
        groups = tuple(story.laid(group, view.indicator) for group in laid)
        for charge in view.charges:
            penalties[charge.seat] += charge.points
    else:
        assert isinstance(view, ClassicView)
        title = classic.hand_name(words, view)
        held = [RACK_SIZE + (seat == view.mover and view.phase is Phase.DISCARD) for seat in seats]

    mover = None if view.outcome else view.mover
    status = "" if mover is None else words("turn-of", name=context.name(mover))
    says = {remark.seat: words(f"talk-{remark.phrase}") for remark in context.remarks}
    shown = tuple(
        SeatShown(
            context.bare_name(seat),
            view.scores[seat],
            context.note(seat),
            occupant.name is None,
            occupant.on_autopilot or occupant.has_left,
            options.side_of(seat) if options.partners else None,
            held[seat],
            openings[seat],
            penalties[seat],
            piles[seat],
            says.get(seat),
        )
        for seat, occupant in enumerate(context.occupants)
    )
    return BoardView(
        game=options.game,
        hand=view.number,
        turn=view.turn,
        title=words("daily-name") if context.daily else title,
        status=words("paused") if context.paused else status,
        mover=mover,
        indicator=view.indicator,
        okey=view.okey,
        stock=view.stock,
        offered=view.offer is not None,
        seats=shown,
        groups=groups,
        happenings=story.happenings(context, voice, view),
    )
