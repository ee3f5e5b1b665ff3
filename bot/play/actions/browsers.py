"""Listing a person's browsers, signing them out, and moving to another one."""

from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.play.actions.registry import Actions, PlayerId, Reply
from bot.play.actor import Actor
from bot.play.browsers import Browser
from bot.play.pages import browsers as pages
from bot.play.refusals import Declined

actions = Actions()


@actions.add("browsers", cost=2)
async def browsers(actor: Actor, /) -> Reply:
    """Or the question about a device that is waiting, if they have closed it unanswered."""
    handover = actor.services.browsers.awaiting(actor.browser.token) if actor.browser else None
    if handover and handover.claim:
        return Reply(page=partial(pages.ask_to_let_in, claim=handover.claim))
    now = actor.services.background.wall()
    tokens = await actor.services.tokens.of(actor.player)
    working = [token for token in tokens if actor.account.guest or token.expires_at > now]
    return Reply(page=partial(pages.browsers, tokens=working, here=actor.browser, now=now), secret=True)


@actions.add("ask-sign-out")
async def ask_to_sign_out(actor: Actor, /) -> Reply:
    describe = partial(pages.ask_to_sign_out, on_web=actor.browser is not None, guest=actor.account.guest)
    return Reply(page=describe, secret=True)


@actions.add("sign-out", cost=10)
async def sign_out(actor: Actor, /) -> Reply:
    """Every browser but the one that asks."""
    services, kept = actor.services, actor.browser.token.digest if actor.browser else b""
    await services.tokens.sign_out(actor.player, services.background.wall(), but=kept)
    services.browsers.sign_out(actor.player, but=kept)
    return Reply(actor.words("signed-out-others" if kept else "signed-out-all"))


@actions.add("other-device", cost=10)
async def other_device(actor: Actor, /) -> Reply:
    code = actor.services.browsers.new_code(_browser(actor).token)
    return Reply(page=partial(pages.other_device, base=actor.web_url, code=code), secret=True)


@actions.add("let-in")
async def let_in(actor: Actor, /, number: Annotated[int, Field(ge=10, le=99)], yes: bool) -> Reply:
    handover = actor.services.browsers.awaiting(_browser(actor).token)
    if not (handover and handover.claim and handover.claim.number == number):
        return Reply(actor.words("let-in-too-late"))
    if yes:
        handover.allowed = True
        return Reply()
    actor.services.browsers.withdraw_code(actor.player)
    return Reply(actor.words("let-in-refused"))


@actions.add("become", cost=10)
async def become(actor: Actor, /, player: PlayerId) -> Reply:
    browser = _browser(actor)
    if (other := next((each for each in browser.others if each.id == player), None)) is None:
        raise Refused(Denied.STALE)
    browser.become(other)
    return Reply()


def _browser(actor: Actor) -> Browser:
    if actor.browser is None:
        raise Refused(Declined.ON_THE_PAGE_ONLY)
    return actor.browser
