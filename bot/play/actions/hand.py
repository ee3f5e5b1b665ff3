"""The actions of a hand in play that are not moves."""

from collections import Counter
from functools import partial
from itertools import chain
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import Refused
from bot.core.rules.sorts import Sort
from bot.core.tables import turns
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Turn
from bot.play.actions.moving import rack_of
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.hand.fields import Number, SentGroup, SentSlots
from bot.play.hand.racks import Rack

actions = Actions()

MOST_GROUPS = 11


@actions.add("sort", cost=2)
async def sort(actor: Actor, /, table: TableId, by: Sort) -> Reply:
    rack = rack_of(actor, await actor.table(table))
    if by is not actor.account.sort:
        await actor.services.accounts.choose(actor.account, sort=by)
    if by is not Sort.KEPT:
        rack.sort()
    return Reply("" if actor.on_web else actor.words(f"sorted-{by}"))


@actions.add("arrange")
async def arrange(actor: Actor, /, table: TableId, hand: Number, slots: SentSlots) -> Reply:
    """Whoever has moved a tile by hand does not want the chat to sort it away again."""
    rack = await _rack_in(actor, table, hand)
    if rack.shape_with(len(slots)) is None:
        raise Refused(Denied.STALE)
    if actor.account.sort is not Sort.KEPT:
        await actor.services.accounts.choose(actor.account, sort=Sort.KEPT)
    rack.arrange(slots)
    await actor.services.arrangements.save()
    return Reply()


@actions.add("set-out", cost=2)
async def set_out(
    actor: Actor,
    /,
    table: TableId,
    hand: Number,
    groups: Annotated[tuple[SentGroup, ...], Field(max_length=MOST_GROUPS)],
) -> Reply:
    """Arrange the groups that a hint has named."""
    rack = await _rack_in(actor, table, hand)
    if not Counter(chain(*groups)) <= Counter(rack.seat.view.rack):
        raise Refused(Denied.STALE)
    rack.set_out(groups)
    return Reply()


@actions.add("play-on")
async def play_on(actor: Actor, /, table: TableId, hand: Number, turn: Number) -> Reply:
    await actor.change(table, partial(turns.play_on_without, player=actor.player, seen=Turn(hand, turn)))
    return Reply()


async def _rack_in(actor: Actor, table: str, hand: int) -> Rack:
    rack = rack_of(actor, await actor.table(table))
    if hand != rack.seat.view.table.number:
        raise Refused(Denied.STALE)
    return rack
