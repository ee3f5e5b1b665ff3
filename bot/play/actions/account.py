"""Choosing a name, and erasing one's data."""

from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import Refused
from bot.core.store.tokens import Way
from bot.core.tables.live import LiveTables
from bot.core.tables.refusals import Denied
from bot.people.names import LONGEST_TYPED_NAME, tidy_name
from bot.play.actions.registry import Actions, Reply
from bot.play.actor import Actor
from bot.play.pages import account as pages
from bot.play.refusals import Declined

actions = Actions()


async def in_match_with_others(tables: LiveTables, player: int) -> bool:
    """A name is fixed then, or changing it would be a way to send the others any text."""
    return any(table.in_play and not table.solo for table in await tables.of(player))


@actions.add("ask-name")
async def ask_name(actor: Actor, /) -> Reply:
    await _require_free_name(actor)
    return Reply(page=partial(pages.ask_name, name=actor.account.name))


@actions.add("rename", cost=30)
async def rename(actor: Actor, /, text: Annotated[str, Field(max_length=LONGEST_TYPED_NAME)]) -> Reply:
    await _require_free_name(actor)
    if not (name := tidy_name(text)):
        raise Refused(Declined.NAME_BLANK)
    await actor.services.accounts.rename(actor.account, name)
    return Reply()


@actions.add("ask-to-forget")
async def ask_to_forget(actor: Actor, /) -> Reply:
    return Reply(page=pages.ask_to_forget if _may_forget(actor) else pages.forget_in_the_chat, secret=True)


@actions.add("forget", cost=10)
async def forget(actor: Actor, /) -> Reply:
    if not actor.in_private:
        raise Refused(Denied.STALE)
    if not _may_forget(actor):
        raise Refused(Declined.FORGET_IN_CHAT)
    await actor.services.director.withdraw_everywhere(actor.player)
    await actor.services.admission.withdraw(actor.player)
    await actor.services.accounts.forget(actor.account)
    return Reply(actor.words("forgotten"))


async def why_not_rename(actor: Actor) -> Declined | None:
    if not actor.account.chooses_name:
        return Declined.NAME_FROM_PLATFORM
    if actor.account.name and await in_match_with_others(actor.services.tables, actor.player):
        return Declined.NAME_FIXED
    return None


async def _require_free_name(actor: Actor) -> None:
    if reason := await why_not_rename(actor):
        raise Refused(reason)


def _may_forget(actor: Actor) -> bool:
    """A link or a launch can be stolen, so a platform's account is erased only from that platform."""
    return actor.browser is None or actor.account.guest or actor.browser.token.way is Way.LOCAL
