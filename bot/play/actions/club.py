"""A club's page, and the ways to it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home
from bot.people.translator import Translator
from bot.people.venues import Venue
from bot.people.web_links import LINK_MINUTES
from bot.play.actions import daily, night, seasons
from bot.play.actions.registry import Actions, ClubId, Reply
from bot.play.actor import Actor
from bot.play.pages import club as pages
from bot.play.pages.blocks import Block, Page
from bot.play.views.seating import Seating

MOST_CLUBS = 5
"""Listed for one person, since each may cost a call to its platform."""

Part = Callable[[Actor, Venue], Awaitable[Callable[[Translator], Iterable[Block | str | None]]]]
PARTS: tuple[Part, ...] = (daily.on_club_page, night.on_club_page, seasons.on_club_page)
"""What other subjects add to the page, in its order. The chat has room for three rows of their buttons."""

actions = Actions()


@actions.add("club", cost=6)
async def club_page(actor: Actor, /, club: ClubId | None = None) -> Reply:
    if club is None and actor.group is None:
        if len(own := await clubs_of(actor)) != 1:
            return Reply(page=partial(pages.which_club, venues=own))
        club = own[0].id
    services, venue = actor.services, await actor.club(club)
    topics, reader = (
        await services.clubs.venues_beside(venue.key),
        actor.account if actor.in_private else None,
    )
    in_group = (table for table in await services.tables.at(topics) if table.home is Home.GROUP)
    tables = sorted(in_group, key=lambda it: (not it.in_lobby, it.id))[: pages.MOST_TABLES]
    contexts = [await actor.context(table) for table in tables]
    parts = [await part(actor, venue) for part in PARTS]
    results = await services.archive.last_in_club(venue.key, pages.RECENT_RESULTS)

    def describe(words: Translator) -> Page:
        shown = [
            pages.OpenTable(context(words), Seating.of(table, words, reader, (), regular=True))
            for table, context in zip(tables, contexts, strict=True)
        ]
        blocks = (block for part in parts for block in part(words))
        now, has_page = services.background.wall(), services.web_links is not None
        return pages.club(words, venue, shown, blocks, results, now, on_web=actor.on_web, has_page=has_page)

    return Reply(page=describe)


@actions.add("club-link", cost=10)
async def club_link(actor: Actor, /, club: ClubId) -> Reply:
    """From the chat only, or a stolen browser could keep itself signed in from link to link."""
    venue, links = await actor.club(club), actor.services.web_links
    if links is None or actor.on_web:
        raise Refused(Denied.STALE)
    url, minutes = links.club(venue.id), None
    if not actor.opens_page_in_app:
        url, minutes = await links.signing_in(url, actor.player), LINK_MINUTES
    return Reply(page=partial(pages.link_to_club, url=url, minutes=minutes), secret=True)


async def clubs_of(actor: Actor) -> list[Venue]:
    """Those where they have played, asked for alerts or are a regular, and to which they still belong."""
    services = actor.services
    known = await services.clubs.known_to(actor.player, actor.group.key if actor.group else None, MOST_CLUBS)
    belongs = await asyncio.gather(*(services.admission.gate.in_club(key, actor.player) for key in known))
    venues = [await services.venues.get(key) for key, yes in zip(known, belongs, strict=True) if yes]
    return list(filter(None, venues))
