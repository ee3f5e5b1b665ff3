"""What becomes of guests: a match with one can count, one can be a regular, and one can get an account."""

from functools import partial

from bot.core.rules.game import Refused
from bot.core.tables import lobby
from bot.core.tables.refusals import Denied
from bot.people.accounts import Account
from bot.people.translator import translator_for
from bot.people.venues import Venue
from bot.play.actions import admin
from bot.play.actions.registry import Actions, PlayerId, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import guests as pages
from bot.play.pages.club import club_name
from bot.play.refusals import Declined

actions = Actions()


@actions.add("count-it")
async def count_it(actor: Actor, /, table: TableId) -> Reply:
    await actor.change(table, partial(lobby.count_it, player=actor.player))
    return Reply(actor.words("count-it-noted"))


@actions.add("make-regular", cost=4)
async def make_regular(actor: Actor, /, id: PlayerId) -> Reply:
    """Only a guest who has been here, since an admin can get a link that plays as any regular."""
    venue = await admin.administered(actor)
    if (
        guest := next((it for it in await admin.visitors(actor, venue) if it.id == id and it.guest), None)
    ) is None:
        raise Refused(Denied.STALE)
    await _set_regular(actor, venue, guest, regular=True)
    words = translator_for(guest.language)
    for browser in actor.services.browsers.of(id):
        browser.tell(words("now-regular", club=club_name(words, venue)))
    return await admin.list_people(actor, "regular")


@actions.add("regular", cost=2)
async def show_regular(actor: Actor, /, id: PlayerId) -> Reply:
    _, guest = await _regular(actor, id)
    has_page = actor.services.web_links is not None
    return Reply(page=partial(pages.regular, guest=guest, has_page=has_page))


@actions.add("unmake-regular", cost=4)
async def unmake_regular(actor: Actor, /, id: PlayerId) -> Reply:
    await _set_regular(actor, *await _regular(actor, id), regular=False)
    return await admin.list_people(actor, "regular")


@actions.add("regular-link", cost=10)
async def regular_link(actor: Actor, /, id: PlayerId) -> Reply:
    """The admin could open it themselves, so it must show them no club and no rack that is not theirs."""
    services, (_, guest) = actor.services, await _regular(actor, id)
    if (links := services.web_links) is None:
        raise Refused(Denied.STALE)
    for venue in await services.clubs.where_regular(id):
        if not await services.admission.gate.in_club(venue, actor.player):
            raise Refused(Declined.REGULAR_ELSEWHERE)
    if any(table.in_play and actor.player in table.people for table in await services.tables.of(id)):
        raise Refused(Declined.REGULAR_PLAYING)
    return Reply(page=partial(pages.regular_link, guest=guest, url=await links.personal("", id)), secret=True)


@actions.add("bring-history", cost=10)
async def bring_history(actor: Actor, /, guest: PlayerId, sure: bool = False) -> Reply:
    """From a guest whom this same browser has been."""
    services, browser = actor.services, actor.browser
    former = next((it for it in browser.others if it.id == guest and it.guest), None) if browser else None
    if browser is None or former is None or actor.account.guest:
        raise Refused(Denied.STALE)
    if any(table.find(guest) is not None and not table.closure for table in await services.tables.of(guest)):
        raise Refused(Declined.GUEST_AT_TABLE)
    if await services.histories.shared_a_match(guest, actor.player):
        raise Refused(Declined.SHARED_A_MATCH)
    if not sure:
        return Reply(page=partial(pages.ask_to_bring_history, guest=former))
    await services.histories.move(guest, actor.player)
    await services.admission.withdraw(guest)
    await services.accounts.forget(former)
    browser.others = tuple(other for other in browser.others if other is not former)
    services.accounts.redraw(actor.account)
    return Reply(actor.words("history-brought"))


async def _regular(actor: Actor, id: int) -> tuple[Venue, Account]:
    venue, found = await admin.administered(actor), await actor.services.accounts.fetch([id])
    if not (found and await actor.services.clubs.is_regular(venue.key, id)):
        raise Refused(Denied.STALE)
    return venue, found[0]


async def _set_regular(actor: Actor, venue: Venue, guest: Account, *, regular: bool) -> None:
    await actor.services.admission.set_regular(venue.key, guest.id, regular=regular)
    actor.services.accounts.redraw(guest)
