"""Actions that belong to no subject."""

from bot.play.actions.registry import Actions, Reply
from bot.play.actor import Actor
from bot.play.pages.blocks import DISMISS

actions = Actions()


@actions.add(DISMISS)
async def dismiss(actor: Actor, /) -> Reply:
    return Reply()
