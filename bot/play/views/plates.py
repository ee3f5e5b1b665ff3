"""The people at a table, as pictures show them."""

from bot.people.wording.context import TableContext
from bot.render import legible
from bot.render.pictures import Plate, Sitter

NAME_IN_TITLE = 16


def plate(context: TableContext, seat: int, *, score: int | None = None, lit: bool = False) -> Plate:
    options = context.rules.options
    return Plate(
        name=context.bare_name(seat),
        stand_in=context.words("player-number", number=seat + 1),
        sitter=_sitter(context, seat),
        score=score,
        note=context.note(seat),
        lit=lit,
        team=options.side_of(seat) if options.partners else None,
    )


def drawn_name(context: TableContext, seat: int) -> str:
    """For a picture's title: short enough to leave room for the words around it."""
    name = legible(context.bare_name(seat), context.words("player-number", number=seat + 1))
    return name if len(name) <= NAME_IN_TITLE else f"{name[: NAME_IN_TITLE - 1]}…"


def _sitter(context: TableContext, seat: int) -> Sitter:
    if context.by_computer(seat):
        return Sitter.COMPUTER
    return Sitter.NOBODY if context.occupants[seat].name is None else Sitter.PERSON
