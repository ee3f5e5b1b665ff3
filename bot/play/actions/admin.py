"""Keeping order in a chat: quiet, guests, bars, pinned rules, one channel for the bot, language and time."""

from datetime import datetime
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import Refused
from bot.people.accounts import Account
from bot.people.time_zones import zones_meant
from bot.people.translator import Language, translator_for
from bot.people.venues import Venue
from bot.play.actions.registry import Actions, PlayerId, Reply
from bot.play.actor import Actor
from bot.play.champions import crown
from bot.play.pages import admin as pages
from bot.play.pages.admin import Listed, Listing, Switch
from bot.play.refusals import Declined

RECENT_PLAYERS = 60
ZONES_SUGGESTED = 3

actions = Actions()


@actions.add("admin")
async def panel(actor: Actor, /) -> Reply:
    return await _panel(actor, await administered(actor))


@actions.add("admin-set")
async def set_switch(actor: Actor, /, name: Switch, on: bool) -> Reply:
    venue, services = await administered(actor), actor.services
    match name:
        case "quiet" | "pinned":
            await services.venues.update(venue, **{name: on})
        case "only-here":
            await services.clubs.keep_to(venue.key, only=on)
        case "guests":
            await services.clubs.forbid_guests(venue.key, forbidden=not on)
    return await _panel(actor, venue)


@actions.add("admin-list", cost=4)
async def list_people(
    actor: Actor, /, to: Listing, page: Annotated[int, Field(ge=0, le=10_000)] = 0
) -> Reply:
    services, venue = actor.services, await administered(actor)
    if to == "lift":
        bars = [Listed(*each) for each in await services.clubs.bars(venue.key)]
        return Reply(page=partial(pages.people, to=to, listed=bars, number=page))
    regulars = await services.clubs.regulars(venue.key)
    if to == "bar":
        people = await visitors(actor, venue)
    elif to == "regular":
        people = sorted(await services.accounts.fetch(regulars), key=lambda it: it.id)
    else:
        people = [it for it in await visitors(actor, venue) if it.guest and it.id not in regulars]
    listed = [Listed(it.id, it.name) for it in people]
    return Reply(page=partial(pages.people, to=to, listed=listed, number=page))


@actions.add("bar")
async def bar(actor: Actor, /, id: PlayerId) -> Reply:
    venue = await administered(actor)
    await actor.services.admission.bar(venue.key, id)
    return await _panel(actor, venue)


@actions.add("lift")
async def lift_bar(actor: Actor, /, id: Annotated[int, Field(ge=0, lt=2**53)]) -> Reply:
    venue = await administered(actor)
    await actor.services.clubs.lift_bar(venue.key, id)
    return await _panel(actor, venue)


@actions.add("quiet")
async def quiet(actor: Actor, /, on: bool | None = None) -> Reply:
    """With no value, it switches over."""
    venue = actor.require_group()
    if not await _is_host_or_admin(actor, venue):
        raise Refused(Declined.HOST_OR_ADMIN)
    await actor.services.venues.update(venue, quiet=not venue.quiet if on is None else on)
    return Reply(actor.words("quiet-on" if venue.quiet else "quiet-off"))


@actions.add("time-zone", cost=4)
async def time_zone(actor: Actor, /, text: Annotated[str, Field(max_length=300)] = "") -> Reply:
    """With no text, it says what the zone is."""
    services, words = actor.services, actor.words
    venue = await administered(actor) if text else actor.require_group()
    if text:
        if len(zones := zones_meant(text)) != 1:
            examples = ", ".join(zones[:ZONES_SUGGESTED])
            return Reply(words("zone-which", zones=examples) if zones else words("zone-unknown"))
        # A month that has ended in the old zone must not begin again in the new one.
        await crown(services)
        await services.time_zones.set(venue.key, zones[0])
        await crown(services)
    zone = await services.time_zones.of(venue.key)
    now = datetime.fromtimestamp(services.background.wall(), zone)
    said = words("zone-is", zone=str(zone), time=f"{now:%H:%M}")
    return Reply(said if text else f"{said} {words('zone-how')}")


@actions.add("chat-language", cost=4)
async def set_language(actor: Actor, /, language: Language) -> Reply:
    """Of the chat that the actor is in. Whoever may not change a group's language changes their own."""
    if actor.group and await _is_host_or_admin(actor, actor.group):
        await actor.services.venues.update(actor.group, language=language)
        return Reply(page=pages.languages)
    await actor.choose(language=language, chose_language=True)
    if actor.group is None:
        return Reply(page=pages.languages)
    words = translator_for(language)
    return Reply(words("language-own", language=words(f"choice-language-{language}")), pages.languages)


async def _is_host_or_admin(actor: Actor, group: Venue) -> bool:
    hosts = {table.host for table in await actor.services.tables.at([group.key])}
    return (actor.account.id in hosts and not actor.account.guest) or await actor.is_admin()


async def administered(actor: Actor) -> Venue:
    venue = actor.require_group()
    if not await actor.is_admin():
        raise Refused(Declined.ADMINS_ONLY)
    return venue


async def _panel(actor: Actor, venue: Venue) -> Reply:
    clubs = actor.services.clubs
    switches: dict[Switch, bool] = {
        "quiet": venue.quiet,
        "only-here": await clubs.kept_to(venue.key) == venue.key,
        "guests": not await clubs.forbids_guests(venue.key),
        "pinned": venue.pinned,
    }
    return Reply(page=partial(pages.panel, switches=switches, bars=len(await clubs.bars(venue.key))))


async def visitors(actor: Actor, venue: Venue) -> list[Account]:
    """Those at this chat's tables now, or just now, and then those of its last matches."""
    services, clubs = actor.services, actor.services.clubs
    venues = await clubs.venues_on_server(venue.key)
    await services.tables.at(venues)
    tables = (table for key in venues for table in services.tables.awake_at(key))
    present = [player for table in tables for player in (*table.people, *table.door.removed)]
    players = dict.fromkeys([*present, *await clubs.recent_players(venue.key, RECENT_PLAYERS)])
    accounts = {account.id: account for account in await services.accounts.fetch(players)}
    others = [accounts[player] for player in players if player in accounts and player != actor.account.id]
    return [account for account in others if not await clubs.is_barred(venue.key, account.id)]
