"""A hand in play: the rack, moves, hints and talk."""

import logging
from functools import partial
from typing import Literal

from bot.core.rules.game import Refused
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Layout
from bot.core.tables import turns
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table, Turn
from bot.web.blocks import button, question
from bot.web.games import GAMES
from bot.web.games.parts import Act, Gesture
from bot.web.layout import groups_in
from bot.web.racks import Rack
from bot.web.reader import Reader
from bot.web.refusals import Declined
from bot.web.views.board import step_of
from bot.web.wire import NAMES, Json, Moment, NamedTile, SentShape, SentSlots

log = logging.getLogger(__name__)


async def reshape(reader: Reader, /, shape: SentShape) -> None:
    reader.tab.shape = shape
    reader.tab.refresh()


async def arrange(reader: Reader, /, hand: int, slots: SentSlots) -> None:
    rack = reader.rack(await reader.table())
    if hand != rack.view.table.number or (layout := rack.placed(slots)) is None:
        raise Refused(Denied.STALE)
    await _store(reader, rack, layout, Sort.KEPT)


async def sort(reader: Reader, /, by: Literal["melds", "pairs"]) -> None:
    rack = reader.rack(await reader.table())
    await _store(reader, rack, rack.sorted(Sort(by)), Sort(by))


async def move(
    reader: Reader,
    /,
    at: Moment,
    act: Act,
    tile: NamedTile | None = None,
    tiles: tuple[NamedTile, ...] = (),
    group: int | None = None,
    end: Literal["low", "high"] | None = None,
    slots: SentSlots | None = None,
    sure: bool = False,
) -> Json | None:
    table, gesture = await reader.table(), Gesture(act, tile, tiles, group, end)
    rack, game = reader.rack(table), GAMES[table.rules.options.game]
    _require_step(table, rack.view.seat, at, gesture)
    layout = rack.layout()
    arranged = groups_in(layout)

    def step(table: Table) -> Table:
        _require_step(table, rack.view.seat, at, gesture)
        for each in moves:
            table = turns.play(table, reader.player, each, Turn(*at[:2]))
        return table

    try:
        moves = game.moves(rack.view, gesture, arranged)
        if not sure and (doubt := game.doubt(reader.words, rack.view, gesture, hints=table.rules.hints)):
            step(table)  # Ask only about a move that would be accepted.
            return _ask(reader, doubt, at, gesture)
        rack = rack.at(await reader.services.tables.change(table.id, step, by=reader.player))
    except Refused as refusal:
        if text := game.explain(reader.words, rack.view, refusal.reason, arranged):
            return {"ok": False, "code": refusal.reason, "text": text}
        raise
    if act in ("draw", "take", "discard"):
        reader.tab.before_laying = ()
    elif act != "back":
        reader.tab.before_laying = reader.tab.before_laying or layout
    if (placed := slots and rack.placed(slots)) and placed != rack.layout():
        await reader.services.arrangements.store(table.id, reader.player, rack.arrangement(placed))
    return None


async def hint(reader: Reader, /) -> Json:
    table = await reader.table()
    view = reader.rack(table).view
    if not table.rules.hints:
        raise Refused(Declined.NO_HINTS)
    if table.awaited != reader.player:
        return {"text": reader.words("hint-later")}
    try:
        if reader.tab.hint[0] != view:
            reader.tab.hint = view, await reader.services.advise(view)
    except Exception as error:
        # The error's own text could quote a rack.
        log.warning("A hint could not be worked out (%s)", type(error).__name__)
        return {"ok": False, "code": "no-hint", "text": reader.words("no-hint")}
    return GAMES[table.rules.options.game].hint(reader.words, view, reader.tab.hint[1])


async def play_on(reader: Reader, /, turn: Turn) -> None:
    await reader.change(partial(turns.play_on_without, player=reader.player, seen=turn))


def _require_step(table: Table, seat: int, at: Moment, gesture: Gesture) -> None:
    """Before the rules are asked, so that a move sent twice is told that it is stale and nothing else."""
    assert table.match
    # Out of turn, the step is not theirs to know.
    known = 1 if gesture.act == "show" else 3 if table.match.mover == seat else 2
    if at[:known] != step_of(table.match)[:known] or table.match.hand_over:
        raise Refused(Denied.STALE)


def _ask(reader: Reader, doubt: str, at: Moment, gesture: Gesture) -> Json:
    tile = None if gesture.tile is None else NAMES[gesture.tile]
    send = {"do": "move", "at": at, "act": gesture.act, "tile": tile, "sure": True}
    yes = button("yes", reader.words("web-key-yes"), send, "danger")
    return {"ok": False, "code": "confirm", "panel": question(reader.words, doubt, (), yes)}


async def _store(reader: Reader, rack: Rack, layout: Layout, sort: Sort) -> None:
    services = reader.services
    if sort is not reader.account.sort:
        await services.accounts.choose(reader.account, sort=sort)
    await services.arrangements.store(rack.table.id, reader.player, rack.arrangement(layout))
    services.tabs.refresh(reader.player)
