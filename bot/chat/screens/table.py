"""A hand in play, as everybody may see it."""

from collections.abc import Sequence
from itertools import groupby

from bot.chat.buttons import Key, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Keyboard, Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import face_label, tile_label
from bot.chat.text import Line, Span, Style, bold, code, lines
from bot.core.rules.classic.moves import Act, Event
from bot.core.rules.classic.view import PublicView
from bot.core.tables.table import Presence
from bot.render.pictures import Rack, Source, Table


def public_table(context: ScreenContext, view: PublicView) -> Screen:
    words = context.words
    headline = words("paused") if context.paused else words("turn-of", name=context.name(view.mover))
    scores = " · ".join(f"{context.name(seat)} {view.scores[seat]}" for seat in context.seats)
    last_turn = max((at for at, event in enumerate(view.events[:-1]) if event.act is Act.DISCARD), default=-1)
    text = lines(
        bold(headline),
        *recap(context, view, view.events[last_turn + 1 :])[-2:],
        scores,
        *unreachable(context),
        status(context, view),
        fresh_fingerprint(context, view),
    )
    picture = table_picture(context, view)
    return Screen(text, picture, my_rack(context, Surface.BOARD), describe(context, view))


def nudge(context: ScreenContext, user: str, turn: tuple[int, int]) -> Screen:
    """Rings a player whose rack cannot: it is a whisper, or nowhere yet."""
    assert context.me is not None
    mention = Span(context.name(context.me), Style.MENTION, user)
    return Screen(
        (mention, Span(f" {context.words('nudge')}")), None, my_rack(context, Surface.NOTE), turn=turn
    )


def my_rack(context: ScreenContext, on: Surface) -> Keyboard:
    return keyboard(
        [Key(context.words("key-my-rack"), Verb.MY_RACK, tone=Tone.PRIMARY)], on=on, table=context.table
    )


def unreachable(context: ScreenContext) -> list[Line]:
    return [
        context.words("cannot-reach", name=context.name(seat))
        for seat, occupant in enumerate(context.occupants)
        if occupant.waiting and occupant.presence is not Presence.LEFT
    ]


def status(context: ScreenContext, view: PublicView) -> Line:
    return context.words("status", hand=view.number, okey=face_label(view.okey), stock=view.stock)


def fingerprint(context: ScreenContext, view: PublicView) -> Line:
    return Span(f"{context.words('fingerprint')} "), code(view.fingerprint)


def fresh_fingerprint(context: ScreenContext, view: PublicView) -> Line:
    """Shown in a hand's first round, and after that only under More."""
    return fingerprint(context, view) if view.turn < len(context.occupants) else None


def recap(context: ScreenContext, view: PublicView, events: Sequence[Event]) -> list[Line]:
    """One line for each run of moves by one seat: "Işıl took ❤️4, discarded 🟡7"."""

    def told(event: Event) -> str:
        tile = "" if event.tile is None else tile_label(event.tile, view.indicator)
        points = view.options.showing_points(view.indicator)
        return context.words(f"did-{event.act}", tile=tile, points=points)

    return [
        f"{context.name(seat)}: {', '.join(map(told, moves))}"
        for seat, moves in groupby(events, lambda event: event.seat)
    ]


def table_picture(
    context: ScreenContext, view: PublicView, rack: Rack | None = None, hinted: Source | None = None
) -> Table:
    seats, words = context.seats, context.words
    on_offer = view.offer is not None and context.me in (None, view.mover)
    return Table(
        plates=tuple(context.plate(seat, score=view.scores[seat], lit=seat == view.mover) for seat in seats),
        discards=tuple(view.piles[seat][-1] if view.piles[seat] else None for seat in seats),
        indicator=view.indicator,
        stock=view.stock,
        captions=(words("caption-stock"), words("caption-indicator"), words("caption-okey")),
        offered=(seats.index(view.mover) - 1) % len(seats) if on_offer else None,
        hinted=hinted,
        rack=rack,
    )


def describe(context: ScreenContext, view: PublicView) -> str:
    tops = (
        f"{context.name(seat)} {tile_label(view.piles[seat][-1], view.indicator)}"
        for seat in context.seats
        if view.piles[seat]
    )
    return context.words(
        "alt-table", indicator=face_label(view.indicator), stock=view.stock, discards=", ".join(tops) or "–"
    )
