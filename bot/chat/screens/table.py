"""A hand in play, as everybody may see it."""

from collections.abc import Sequence
from itertools import groupby

from bot.chat.buttons import Key, Surface, Verb, keyboard
from bot.chat.names import face_label, tile_label
from bot.chat.platform import Keyboard, Tone
from bot.chat.screens.outlook import Outlook
from bot.chat.slots import Screen
from bot.chat.text import Line, Span, Style, bold, code, lines
from bot.core.rules.moves import Act, Event
from bot.core.rules.view import PublicView
from bot.core.tables.table import Presence
from bot.render.pictures import Rack, Source, Table


def public_table(outlook: Outlook, view: PublicView) -> Screen:
    words = outlook.words
    headline = words("paused") if outlook.paused else words("turn-of", name=outlook.name(view.mover))
    scores = " · ".join(f"{outlook.name(seat)} {view.scores[seat]}" for seat in outlook.seats)
    last_turn = max((at for at, event in enumerate(view.events[:-1]) if event.act is Act.DISCARD), default=-1)
    text = lines(
        bold(headline),
        *recap(outlook, view, view.events[last_turn + 1 :])[-2:],
        scores,
        *unreachable(outlook),
        status(outlook, view),
        fresh_fingerprint(outlook, view),
    )
    picture = table_picture(outlook, view)
    return Screen(text, picture, my_rack(outlook, Surface.BOARD), describe(outlook, view))


def nudge(outlook: Outlook, user: str, turn: tuple[int, int]) -> Screen:
    """Rings a player whose rack cannot: it is a whisper, or nowhere yet."""
    assert outlook.me is not None
    mention = Span(outlook.name(outlook.me), Style.MENTION, user)
    return Screen(
        (mention, Span(f" {outlook.words('nudge')}")), None, my_rack(outlook, Surface.NOTE), turn=turn
    )


def my_rack(outlook: Outlook, on: Surface) -> Keyboard:
    return keyboard(
        [Key(outlook.words("key-my-rack"), Verb.MY_RACK, tone=Tone.PRIMARY)], on=on, table=outlook.table
    )


def unreachable(outlook: Outlook) -> list[Line]:
    return [
        outlook.words("cannot-reach", name=outlook.name(seat))
        for seat, occupant in enumerate(outlook.occupants)
        if occupant.waiting and occupant.presence is not Presence.LEFT
    ]


def status(outlook: Outlook, view: PublicView) -> Line:
    return outlook.words("status", hand=view.number, okey=face_label(view.okey), stock=view.stock)


def fingerprint(outlook: Outlook, view: PublicView) -> Line:
    return Span(f"{outlook.words('fingerprint')} "), code(view.fingerprint)


def fresh_fingerprint(outlook: Outlook, view: PublicView) -> Line:
    """Shown in a hand's first round, and after that only under More."""
    return fingerprint(outlook, view) if view.turn < len(outlook.occupants) else None


def recap(outlook: Outlook, view: PublicView, events: Sequence[Event]) -> list[Line]:
    """One line for each run of moves by one seat: "Işıl took ❤️4, discarded 🟡7"."""

    def told(event: Event) -> str:
        tile = "" if event.tile is None else tile_label(event.tile, view.indicator)
        points = view.options.showing_points(view.indicator)
        return outlook.words(f"did-{event.act}", tile=tile, points=points)

    return [
        f"{outlook.name(seat)}: {', '.join(map(told, moves))}"
        for seat, moves in groupby(events, lambda event: event.seat)
    ]


def table_picture(
    outlook: Outlook, view: PublicView, rack: Rack | None = None, hinted: Source | None = None
) -> Table:
    seats, words = outlook.seats, outlook.words
    on_offer = view.offer is not None and outlook.me in (None, view.mover)
    return Table(
        plates=tuple(outlook.plate(seat, score=view.scores[seat], lit=seat == view.mover) for seat in seats),
        discards=tuple(view.piles[seat][-1] if view.piles[seat] else None for seat in seats),
        indicator=view.indicator,
        stock=view.stock,
        captions=(words("caption-stock"), words("caption-indicator"), words("caption-okey")),
        offered=(seats.index(view.mover) - 1) % len(seats) if on_offer else None,
        hinted=hinted,
        rack=rack,
    )


def describe(outlook: Outlook, view: PublicView) -> str:
    tops = (
        f"{outlook.name(seat)} {tile_label(view.piles[seat][-1], view.indicator)}"
        for seat in outlook.seats
        if view.piles[seat]
    )
    return outlook.words(
        "alt-table", indicator=face_label(view.indicator), stock=view.stock, discards=", ".join(tops) or "–"
    )
