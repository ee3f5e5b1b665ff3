"""Looking at a tournament, and taking part in it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import Refused
from bot.core.tournaments import entries
from bot.core.tournaments.tournament import Barrier, Night, Phase
from bot.people.translator import Translator
from bot.people.venues import Venue
from bot.play.actions.registry import Actions, PlayerId, Reply
from bot.play.actor import Actor
from bot.play.herald import note_key, view_of
from bot.play.pages import night as pages
from bot.play.pages import night_setup
from bot.play.pages.blocks import Block, Describe, Offer, offer, row
from bot.play.pages.night_news import Note

actions = Actions()

NightId = Annotated[str, Field(max_length=16)]
PageNumber = Annotated[int, Field(ge=0, le=10)]


async def visible(actor: Actor, event: str) -> Night:
    """An id can be forged, so whoever does not belong to the club is refused."""
    if (night := await actor.services.director.get(event)) is None:
        raise Refused(Barrier.NO_NIGHT)
    await actor.club(night.tournament.venue)
    return night


async def may_manage(actor: Actor, night: Night) -> bool:
    tournament, gate = night.tournament, actor.services.admission.gate
    return actor.player == tournament.organiser or await gate.is_admin(tournament.venue, actor.player)


def own_nights(actor: Actor) -> list[Night]:
    """Those that they are in, or organise."""
    player = actor.account.id
    return [
        night
        for night in actor.services.director
        if player == night.tournament.organiser or ((own := night.tournament.entrant(player)) and own.stays)
    ]


def attended(actor: Actor) -> str | None:
    """The one that they are in now, from its check-in on. Their page opens on it, rather than on Home."""
    under_way = (it.tournament for it in own_nights(actor) if it.tournament.phase is not Phase.ENTRY)
    return next((it.id for it in under_way if it.entrant(actor.player)), None)


async def on_club_page(actor: Actor, venue: Venue) -> Callable[[Translator], list[Block | None]]:
    services = actor.services
    club = await services.clubs.id_of(venue.key) or venue.key
    night = services.director.of_club(club)
    view = night and await view_of(services, night)
    last = await services.director.last_played(club)

    def describe(words: Translator) -> list[Block | None]:
        coming = pages.way_to(words, view) if view else offer(words, "night-plan", club=venue.id)
        return [row(coming, offer(words, "night-last", "night", event=last.id) if last else None)]

    return describe


async def at_home(actor: Actor, clubs: Iterable[Venue]) -> list[Block | None]:
    """Their own tournaments, and their clubs'."""
    services = actor.services
    of_clubs = [services.director.of_club(await services.clubs.id_of(club.key)) for club in clubs]
    nights = {night.tournament.id: night for night in (*own_nights(actor), *of_clubs) if night}
    views = [await view_of(services, night) for night in nights.values()]
    return [row(pages.way_to(actor.words, view), label=view.club * (len(views) > 1)) for view in views]


async def own_page(actor: Actor, night: Night, number: int = 0, *, manages: bool) -> Describe:
    view = await view_of(actor.services, night)
    return partial(
        pages.own_page,
        view=view,
        reader=actor.account.id,
        number=number,
        may_manage=manages,
        on_web=actor.on_web,
    )


@actions.add("night", cost=4)
async def show(actor: Actor, /, event: NightId, page: PageNumber = 0) -> Reply:
    night = await visible(actor, event)
    describe = await own_page(actor, night, page, manages=await may_manage(actor, night))
    return Reply(page=describe, secret=True, night=event)


@actions.add("night-join", cost=4)
async def join(actor: Actor, /, event: NightId) -> Reply:
    await visible(actor, event)
    services, account = actor.services, actor.account
    reachable = actor.on_web or account.reachable
    night = await services.director.change(
        event, partial(entries.join, player=actor.player, reachable=reachable)
    )
    if actor.player in night.tournament.checked_in:
        return Reply(await _what_now(actor, night), night=event)
    if not reachable:
        # Only a message shows whether one can be sent. If it arrives, the herald checks them in.
        await services.posts.once(account, key := note_key(event, actor.player, Note.ENTERED))
        await services.posts.refresh(key)
    return Reply(actor.words("night-you-entered" if reachable else "night-you-unreached"), night=event)


@actions.add("night-check-in", cost=4)
async def check_in(actor: Actor, /, event: NightId) -> Reply:
    """A reminder stays in the chat after its tournament has been moved to another day."""
    if (await visible(actor, event)).tournament.phase is Phase.ENTRY:
        raise Refused(Barrier.TOO_EARLY)
    return await join(actor, event)


@actions.add("night-go-on", cost=2)
async def go_on(actor: Actor, /, event: NightId) -> Reply:
    night = await actor.services.director.get(event)
    if night and night.tournament.ending:
        return await show(actor, event)
    away_since = night and night.away_since(actor.player)
    night = await actor.services.director.change(event, partial(entries.go_on, player=actor.player))
    if away_since:
        await actor.services.posts.refresh(note_key(event, actor.player, Note.AWAY, away_since))
    return Reply(await _what_now(actor, night), night=event)


@actions.add("night-withdraw", cost=4)
async def withdraw(actor: Actor, /, event: NightId, sure: bool = False) -> Reply:
    """Even somebody who has left the group may. They are asked first once it has begun."""
    director, step = actor.services.director, partial(entries.withdraw, player=actor.player)
    night = await director.get(event)
    if night and night.tournament.begun and not (sure or night.tournament.ending):
        step(night)
        return Reply(page=partial(night_setup.ask_to_withdraw, event=event), secret=True)
    night = await director.change(event, step)
    return Reply(actor.words("night-withdrew-playing" if night.table_of(actor.player) else "night-withdrew"))


@actions.add("night-partners", cost=4)
async def partners(actor: Actor, /, event: NightId, page: PageNumber = 0) -> Reply:
    night, words = await visible(actor, event), actor.words
    view, entrant = await view_of(actor.services, night), night.tournament.entrant(actor.player)
    if entrant is None or not entrant.stays:
        raise Refused(Barrier.NOT_ENTERED)
    if entrant.partner is not None:
        return Reply(words("night-paired", name=view.name(words, entrant.partner)))
    if not (free := entries.free_partners(night.tournament, actor.player)):
        return Reply(words("night-nobody-free"))
    asking = offer(words, "night-partners", event=event, page=page)

    def pick(other: int) -> Offer:
        return Offer("partner", "", "night-partner", {"event": event, "other": other})

    choice = partial(night_setup.choose_person, view=view, players=free, asking=asking, pick=pick)
    return Reply(page=choice, secret=True)


@actions.add("night-partner", cost=10)
async def ask_partner(actor: Actor, /, event: NightId, other: PlayerId) -> Reply:
    await visible(actor, event)
    step = partial(entries.ask_partner, player=actor.player, other=other)
    night = await actor.services.director.change(event, step)
    name = (await view_of(actor.services, night)).name(actor.words, other)
    paired = other in night.tournament.side_of(actor.player)
    return Reply(actor.words("night-paired" if paired else "night-asked", name=name))


async def _what_now(actor: Actor, night: Night) -> str:
    if night.table_of(actor.player):
        return actor.words(Barrier.STILL_PLAYING)
    if not night.tournament.begun:
        return actor.words("night-you-checked-in")
    return pages.where_next(actor.words, night, actor.player)
