"""The table of a hand in play, in a picture and in words."""

from collections.abc import Iterable

from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import face_label, tile_label, tile_labels
from bot.core.rules.game import GameName, PublicView, SeatView
from bot.core.rules.tiles import Tile
from bot.play.hand.board import board_of
from bot.play.hand.voice import Voice
from bot.play.views.hand import BoardView, Happening, Hint, SeatShown
from bot.render.pictures import Plate, Rack, Rack101, Seat101, Source, Table, Table101

SOURCES = {"stock": Source.STOCK, "offer": Source.OFFER}


def voice_of(context: ScreenContext) -> Voice:
    return Voice(context.words, tile_label)


def board_for(context: ScreenContext, view: PublicView, own: SeatView | None = None) -> BoardView:
    return board_of(context, voice_of(context), view, own)


def status(context: ScreenContext, board: BoardView) -> str:
    return context.words("status", hand=board.title, okey=face_label(board.okey), stock=board.stock)


def last_turn(board: BoardView) -> list[Happening]:
    """With any showing of the indicator since."""
    return [
        each
        for each in board.happenings
        if each.turn == board.turn - 1 or (each.turn == board.turn and each.costs)
    ]


def changed(told: Iterable[Happening]) -> set[int]:
    return {group for each in told for group in each.groups}


def public_picture(context: ScreenContext, board: BoardView) -> Table | Table101:
    if board.game is GameName.CLASSIC:
        return classic_picture(context, board, board.offered)
    return picture_101(context, board, board.offered, changed(last_turn(board)))


def classic_picture(
    context: ScreenContext,
    board: BoardView,
    offered: bool,
    rack: Rack | None = None,
    hint: Hint | None = None,
) -> Table:
    seats = [board.seats[seat] for seat in context.seats]
    return Table(
        plates=tuple(_plate(context, board, seat) for seat in context.seats),
        discards=tuple(seat.pile[-1] if seat.pile else None for seat in seats),
        indicator=board.indicator,
        stock=board.stock,
        captions=_captions(context),
        offered=_giver(context, board) if offered else None,
        hinted=_source(hint),
        rack=rack,
    )


def picture_101(
    context: ScreenContext,
    board: BoardView,
    offered: bool,
    lit: Iterable[int],
    rack: Rack101 | None = None,
    hint: Hint | None = None,
) -> Table101:
    def drawn(at: int, seat: SeatShown) -> Seat101:
        opening = seat.opening and f"{seat.opening.text} · {context.words('tiles-held', count=seat.held)}"
        return Seat101(_plate(context, board, at), seat.pile[-1] if seat.pile else None, opening or "")

    return Table101(
        seats=tuple(drawn(at, board.seats[at]) for at in context.seats),
        indicator=board.indicator,
        stock=board.stock,
        captions=_captions(context),
        groups=tuple(group.tiles for group in board.groups),
        bare=context.words("caption-nobody-opened"),
        lit=tuple(sorted(lit)),
        offered=_giver(context, board) if offered else None,
        hinted=_source(hint),
        rack=rack,
        stands_for=tuple(
            _face(it, board.okey) for laid in board.groups for it in laid.stands if it is not None
        ),
    )


def penalties(context: ScreenContext, board: BoardView) -> str | None:
    paid = [f"{context.name(at)} +{points}" for at in context.seats if (points := board.seats[at].penalties)]
    return context.words("penalties-so-far", paid=" · ".join(paid)) if paid else None


def in_words(context: ScreenContext, board: BoardView) -> str:
    """For a reader who cannot see the picture."""
    words, indicator = context.words, board.indicator
    piles = ((context.name(at), board.seats[at].pile) for at in context.seats)
    tops = ", ".join(f"{name} {tile_label(pile[-1], indicator)}" for name, pile in piles if pile)
    table = words("alt-table", indicator=face_label(indicator), stock=board.stock, discards=tops or "–")
    if board.game is GameName.CLASSIC:
        return table
    laid = (f"{at}: {tile_labels([group.tiles], indicator)}" for at, group in enumerate(board.groups, 1))
    return f"{table} {words('alt-groups', groups='; '.join(laid) or '–')}"


def _face(stands_for: Tile | int, okey: Tile) -> Tile:
    """While its colour is open, an okey keeps its own."""
    return stands_for if isinstance(stands_for, Tile) else Tile(okey - okey.number + stands_for)


def _plate(context: ScreenContext, board: BoardView, seat: int) -> Plate:
    return context.plate(seat, score=board.seats[seat].score, lit=seat == board.mover)


def _captions(context: ScreenContext) -> tuple[str, str, str]:
    words = context.words
    return words("caption-stock"), words("caption-indicator"), words("caption-okey")


def _giver(context: ScreenContext, board: BoardView) -> int | None:
    """Where in the picture the discard lies that the mover may take."""
    return None if board.mover is None else (context.seats.index(board.mover) - 1) % len(board.seats)


def _source(hint: Hint | None) -> Source | None:
    return SOURCES.get(hint.zone or "") if hint else None
