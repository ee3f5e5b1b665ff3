"""A hand in play, as everybody may see it."""

from collections.abc import Callable, Iterator
from itertools import groupby

from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import face_label, tile_label
from bot.chat.screens.parts import TableStory, describe_table
from bot.chat.text import Line
from bot.core.rules.classic.moves import Act, Event
from bot.core.rules.classic.view import PublicView
from bot.people.wording.classic import hand_name
from bot.render.pictures import Rack, Source, Table

TAKES_TOLD = 6


def table_story(context: ScreenContext, view: PublicView) -> TableStory:
    return TableStory(
        picture=table_picture(context, view),
        alt=describe_table(context, view),
        status=status(context, view),
        last_turn=recap(context, view, lambda turn, _: turn >= view.turn - 1)[-2:],
        taken=recap(context, view, lambda _, event: event.act is Act.TAKE)[-TAKES_TOLD:],
    )


def status(context: ScreenContext, view: PublicView) -> str:
    words = context.words
    return words("status", hand=hand_name(words, view), okey=face_label(view.okey), stock=view.stock)


def recap(context: ScreenContext, view: PublicView, wanted: Callable[[int, Event], bool]) -> list[Line]:
    """One line for each seat's moves in a turn: "Işıl: took ❤️4, discarded 🟡7"."""

    def told(event: Event) -> str:
        tile = "" if event.tile is None else tile_label(event.tile, view.indicator)
        return context.words(
            f"did-{event.act}", tile=tile, points=view.options.showing_points(view.indicator)
        )

    def who(turn: int, seat: int) -> str:
        in_turn = (view.mover - view.turn + turn) % len(context.occupants) == seat
        return context.who_played(seat, turn if in_turn else -1)

    chosen = (each for each in _with_turns(view) if wanted(*each))
    return [
        f"{who(*whose)}: {', '.join(told(event) for _, event in moves)}"
        for whose, moves in groupby(chosen, lambda each: (each[0], each[1].seat))
    ]


def _with_turns(view: PublicView) -> Iterator[tuple[int, Event]]:
    turn = 0
    for event in view.events:
        yield turn, event
        turn += event.act is Act.DISCARD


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
