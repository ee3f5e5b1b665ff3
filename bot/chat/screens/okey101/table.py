"""A hand of 101 in play, as everybody may see it."""

from collections.abc import Iterable

from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import face_label, tile_label, tile_labels
from bot.chat.screens.parts import TableStory, describe_table
from bot.chat.text import Line
from bot.core.rules.okey101.groups import Group
from bot.core.rules.okey101.moves import Act
from bot.core.rules.okey101.view import PublicView, SeatView
from bot.people.wording.okey101 import PlayedTurn, hand_name, opening_text, played_turns, turn_text
from bot.render.pictures import Rack101, Seat101, Source, Table101

TAKES_TOLD = 4


def table_story(context: ScreenContext, view: PublicView) -> TableStory:
    turns = played_turns(view)
    takes = [turn for turn in turns if turn.events[0].move.act is Act.TAKE]
    return TableStory(
        picture=table_picture(context, view, changed(turns[-1:])),
        alt=describe(context, view, view.groups),
        status=status(context, view),
        last_turn=recap(context, view, turns[-1:]),
        taken=recap(context, view, takes[-TAKES_TOLD:]),
    )


def status(context: ScreenContext, view: PublicView) -> str:
    words = context.words
    return words("status", hand=hand_name(words, view), okey=face_label(view.okey), stock=view.stock)


def recap(context: ScreenContext, view: PublicView, turns: Iterable[PlayedTurn]) -> list[Line]:
    return [turn_text(context, view, turn, tile_label) for turn in turns]


def changed(turns: Iterable[PlayedTurn]) -> set[int]:
    return {group for turn in turns for group in turn.groups}


def table_picture(
    context: ScreenContext,
    view: PublicView | SeatView,
    lit: Iterable[int],
    rack: Rack101 | None = None,
    hinted: Source | None = None,
) -> Table101:
    """A seat sees the table with the moves that it could still take back."""
    table, laid = (view.table, view.position) if isinstance(view, SeatView) else (view, view)
    seats, words = context.seats, context.words
    return Table101(
        seats=tuple(
            Seat101(
                context.plate(seat, score=table.scores[seat], lit=seat == table.mover),
                view.piles[seat][-1] if view.piles[seat] else None,
                opening_text(words, laid.openings[seat]),
            )
            for seat in seats
        ),
        indicator=table.indicator,
        stock=table.stock,
        captions=(words("caption-stock"), words("caption-indicator"), words("caption-okey")),
        groups=tuple(group.tiles for group in laid.groups),
        bare=words("caption-nobody-opened"),
        lit=tuple(sorted(lit)),
        offered=None if view.offer is None else (seats.index(table.mover) - 1) % len(seats),
        hinted=hinted,
        rack=rack,
    )


def describe(context: ScreenContext, view: PublicView, groups: Iterable[Group]) -> str:
    laid = "; ".join(
        f"{at}: {tile_labels([group.tiles], view.indicator)}" for at, group in enumerate(groups, 1)
    )
    return f"{describe_table(context, view)} {context.words('alt-groups', groups=laid or '–')}"
