"""A hand as one reader may see it, built from their seat's view or from the public's."""

from itertools import chain
from typing import Any

from bot.core.rules.game import Game
from bot.core.rules.tiles import Layout
from bot.core.tables.table import Presence, Table
from bot.core.tables.timing import RESULT_SHOWN
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.web.games import GAMES
from bot.web.layout import blocks_in
from bot.web.redraws import shown_deadline
from bot.web.wire import NAMES, Json, Moment, names

PILE_SHOWN = 2


def step_of(match: Game) -> Moment:
    return match.number, match.turn, match.step


def board(context: TableContext, public: Any, own: Any) -> Json:
    """Less what only a live table has."""
    options = public.options
    felt = GAMES[options.game].felt(context, public, own)
    says = {remark.seat: context.words(f"talk-{remark.phrase}") for remark in context.remarks}
    seats = [
        {
            "name": context.bare_name(at),
            "score": public.scores[at],
            "note": " · ".join(filter(None, (felt.notes[at], context.note(at)))),
            "computer": occupant.name is None,
            "away": occupant.presence is not Presence.HERE,
            "team": options.side_of(at) if options.partners else None,
            "held": felt.held[at],
            "pile": names(felt.piles[at][-PILE_SHOWN:]),
            "says": says.get(at),
        }
        for at, occupant in enumerate(context.occupants)
    ]
    return {
        "game": options.game,
        "hand": public.number,
        "at": (public.number, public.turn, 0),
        "title": felt.title,
        "status": "",
        "me": context.me,
        "mover": None if public.outcome else public.mover,
        "clock": None,
        "indicator": NAMES[public.indicator],
        "okey": NAMES[public.okey],
        "stock": public.stock,
        "seats": seats,
        "groups": felt.groups,
        "events": felt.events,
    }


def live_board(context: TableContext, table: Table, public: Any, own: Any = None) -> Json:
    """Its clock has the moment that it ends at, which becomes the time left as it is sent."""
    shown = board(context, public, own)
    if (deadline := shown_deadline(table)) is not None:
        shown["clock"] = {"ends_at": deadline, "of": table.allowance or RESULT_SHOWN}
    if table.paused:
        shown["status"] = context.words("paused")
    elif table.turn:
        shown["status"] = context.words("turn-of", name=context.name(public.mover))
    return shown


def for_mover(words: Translator, table: Table, own: Any, *, mine: bool) -> Json:
    """Nobody else is told the step, which would give away table moves that are not yet public."""
    assert table.match
    task = {"status": GAMES[table.rules.options.game].task(words, own)} if mine else {}
    return {"at": step_of(table.match), **task}


def rack(words: Translator, table: Table, own: Any, layout: Layout, at: Moment, *, mine: bool) -> Json:
    game, blocks, hints = GAMES[table.rules.options.game], blocks_in(layout), table.rules.hints
    arranged = tuple(block.tiles for block in blocks)
    offers = game.offers(words, own, arranged, at, mine=mine, hints=hints)
    return {
        "shape": {"rows": len(layout), "columns": len(layout[0])},
        "slots": [None if tile is None else NAMES[tile] for tile in chain(*layout)],
        "marks": [
            {"start": start, "size": len(tiles), "kind": mark.kind, "points": mark.points}
            for start, tiles in blocks
            if len(tiles) > 1 and (mark := game.mark(tiles, own.table.indicator))
        ],
        "can": offers.can,
        "fits": offers.fits,
        "costly": offers.costly,
        "owed": offers.owed,
        "count": offers.count,
        "buttons": offers.buttons,
        "hints": hints,
    }
