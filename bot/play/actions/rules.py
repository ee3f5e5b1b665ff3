"""Reading the rules."""

from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import GameName
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actions.settings import next_venue
from bot.play.actor import Actor
from bot.play.pages.rules import rules_page

actions = Actions()


@actions.add("rules", cost=2)
async def rules(
    actor: Actor,
    /,
    page: Annotated[int, Field(ge=0, lt=100)] = 0,
    game: GameName | None = None,
    table: TableId | None = None,
) -> Reply:
    """With no game named: that of the table in view, the actor's own, or the last one played here."""
    if game is None:
        tables = actor.services.tables
        shown = await tables.get(table) if table else None
        near = shown if shown and await actor.may_see(shown) else await tables.seating(actor.account.id)
        game = (near or await next_venue(actor)).rules.options.game
    return Reply(page=partial(rules_page, game=game, number=page, on_web=actor.on_web))
