"""Making a move and asking for a hint: the one way for a tap in the chat and for a drop on the page."""

from itertools import chain
from typing import NamedTuple

from bot.core.rules.game import Game, Refused
from bot.core.rules.tiles import Layout, Tiles
from bot.core.tables import turns
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table, Turn
from bot.play.actor import Actor
from bot.play.gestures import Act, Explained, Gesture, Moment, Unable
from bot.play.hand.layout import blocks_in, groups_in
from bot.play.hand.racks import Rack, Slots
from bot.play.hand.seat import Aids, SeatInPlay
from bot.play.hand.voice import Voice
from bot.play.views.hand import Hint, Question


class Drop(NamedTuple):
    """What the web page adds to a gesture."""

    wide: bool
    slots: Slots | None = None
    """The rack as it should be after the move."""
    slot: int | None = None
    """Where the tile was lifted from, which tells twins apart when there are no `slots`."""


def rack_of(actor: Actor, table: Table) -> Rack:
    at = table.seat_of(actor.player)
    if table.match is None:
        raise Refused(Denied.STALE)
    return Rack.of(actor.services.arrangements, table, actor.account, at)


def moment_of(match: Game) -> Moment:
    return Moment(match.number, match.turn, match.step)


async def move(
    actor: Actor,
    voice: Voice,
    id: str,
    seen: Moment,
    gesture: Gesture,
    *,
    sure: bool = False,
    drop: Drop | None = None,
) -> Question | None:
    """Make all the moves that a gesture means, or none. One that may be a slip is first asked about."""
    shown = await actor.table(id)
    rack = rack_of(actor, shown)
    seat, assistant = rack.seat, actor.services.assistant
    _require_moment(shown, seat.view.seat, seen, gesture)
    if len(gesture.tiles) + sum(map(len, gesture.groups)) > len(seat.view.rack):
        raise Refused(Denied.STALE)
    aids = await _aids(actor, shown, seat, gesture, sure)
    slot, slots = None, None
    if drop:
        layout = rack.on_page(drop.wide)
        slot, group = _lifting(layout, gesture, drop)
        aids, slots = aids._replace(arranged=groups_in(layout), lifted_from=group), drop.slots
        if slots is None and slot is not None:
            slots = [None if at == slot else tile for at, tile in enumerate(chain(*layout))]

    def change(table: Table) -> Table:
        _require_moment(table, seat.view.seat, seen, gesture)
        for each in moves:
            table = turns.play(table, actor.player, each, Turn(seen.hand, seen.turn))
        return table

    try:
        moves = seat.moves(gesture, aids)
        if not sure and (question := seat.question(voice, gesture, aids)):
            change(shown)  # Ask only about a move that would be accepted.
            return question._replace(slot=slot)
        after = await actor.services.tables.change(id, change, by=actor.player)
    except Refused as refusal:
        text = seat.explain(voice, refusal.reason, aids)
        raise Explained(refusal.reason, text) if text else refusal from None
    if sure and gesture.act is Act.DISCARD and seat.passes_up_finish:
        assistant.note_passing_up(id, seat.view)
    if slots is not None and after.match and after.match.number == seen.hand:
        rack_of(actor, after).arrange(slots, by_a_move=True)
    return None


async def hint(actor: Actor, voice: Voice, id: str) -> tuple[Moment, Hint]:
    """With the moment that it holds for, since the table may move on while it is worked out."""
    table = await actor.table(id)
    seat = rack_of(actor, table).seat
    _require_hints(table, actor.player)
    assert table.match
    return moment_of(table.match), seat.hint(voice, await actor.services.assistant.advice(id, seat.view))


async def _aids(actor: Actor, table: Table, seat: SeatInPlay, gesture: Gesture, sure: bool) -> Aids:
    assistant = actor.services.assistant
    aids = Aids(table.rules.hints, passed_up=assistant.has_passed_up(table.id, seat.view))
    if gesture.act is Act.HINTED:
        _require_hints(table, actor.player)
        return aids._replace(advice=await assistant.advice(table.id, seat.view))
    if not (sure and gesture.act is Act.DISCARD) and seat.needs_plan(gesture):
        await assistant.prepare_plan(table.id, seat.view)
        return aids._replace(plan=assistant.plan(table.id, seat.view))
    return aids


def _lifting(layout: Layout, gesture: Gesture, drop: Drop) -> tuple[int | None, Tiles]:
    """The slot and the group that a dragged tile came from, if the page has said."""
    dragged, after = (gesture.tile, *gesture.tiles), drop.slots or ()
    for start, tiles in blocks_in(layout):
        for at, tile in enumerate(tiles, start):
            if tile in dragged and (at == drop.slot or (at < len(after) and after[at] is not tile)):
                return at, tiles
    return None, ()


def _require_hints(table: Table, player: int) -> None:
    if not table.rules.hints:
        raise Refused(Unable.NO_HINTS)
    if table.awaited != player:
        raise Refused(Unable.HINT_LATER)


def _require_moment(table: Table, seat: int, seen: Moment, gesture: Gesture) -> None:
    """Before the rules are asked, so that a move sent twice is told that it is stale and nothing else."""
    assert table.match
    # The indicator can be shown at any time, and only the mover is told the step.
    known = 1 if gesture.act is Act.SHOW else 3 if table.match.mover == seat and seen.step is not None else 2
    if seen[:known] != moment_of(table.match)[:known] or table.match.hand_over:
        raise Refused(Denied.STALE)
