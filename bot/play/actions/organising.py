"""Setting a tournament up, and what its organiser or an admin may do to it."""

from datetime import datetime
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.catalogue import HANDS, PARTNERS
from bot.core.rules.game import GameName, Refused
from bot.core.tournaments import entries
from bot.core.tournaments.plans import usual_rules, with_fixed_hands
from bot.core.tournaments.tournament import (
    MINUTE,
    ROUNDS,
    USUAL_HANDS,
    USUAL_ROUNDS,
    Barrier,
    Night,
    Plan,
)
from bot.people.venues import Venue
from bot.play.actions.night import NightId, PageNumber, may_manage, visible
from bot.play.actions.registry import Actions, ClubId, PlayerId, Reply
from bot.play.actor import Actor
from bot.play.herald import view_of
from bot.play.pages import night_setup as pages
from bot.play.pages.blocks import Offer, offer
from bot.play.pages.night_setup import Draft

actions = Actions()

Minute = Annotated[int, Field(ge=0, lt=10**8)]
Rounds = Annotated[int, Field(ge=min(ROUNDS), le=max(ROUNDS))]
Hands = Annotated[int, Field(ge=1, le=max(pages.HANDS))]


async def local_time(actor: Actor, venue: str) -> datetime:
    services = actor.services
    return datetime.fromtimestamp(services.background.wall(), await services.time_zones.of(venue))


async def announce(actor: Actor, venue: Venue, plan: Plan) -> Reply:
    services = actor.services
    club = await services.clubs.id_of((await actor.club(venue.key)).key)
    assert club
    await services.opener.require_allowed(venue.key)
    night = await services.director.open(venue.key, club, actor.player, plan)
    return Reply(actor.words("night-announced"), night=night.tournament.id)


@actions.add("night-plan", cost=2)
async def draft(
    actor: Actor,
    /,
    club: ClubId,
    minute: Minute = 0,
    game: GameName | None = None,
    rounds: Rounds = USUAL_ROUNDS,
    hands: Hands = USUAL_HANDS,
    partners: bool = False,
    weekly: bool = False,
) -> Reply:
    group = await actor.club(club)
    chosen = Draft(club, minute, game or group.rules.options.game, rounds, hands, partners, weekly)
    now = await local_time(actor, group.key)
    return Reply(page=partial(pages.setup, draft=chosen, plan=_plan(group, chosen), now=now))


@actions.add("night-open", cost=20)
async def announce_draft(
    actor: Actor,
    /,
    club: ClubId,
    minute: Minute,
    game: GameName,
    rounds: Rounds,
    hands: Hands,
    partners: bool,
    weekly: bool,
) -> Reply:
    group = await actor.club(club)
    return await announce(
        actor, group, _plan(group, Draft(club, minute, game, rounds, hands, partners, weekly))
    )


@actions.add("night-manage", cost=4)
async def manage(actor: Actor, /, event: NightId) -> Reply:
    return Reply(page=partial(pages.manage, view=await view_of(actor.services, await _managed(actor, event))))


@actions.add("night-start", cost=4)
async def start(actor: Actor, /, event: NightId, gather: bool = False) -> Reply:
    """To `gather` is to open check-in now. The two are apart, so that a doubled tap does not do both."""
    await _managed(actor, event)
    step = entries.open_check_in if gather else entries.start
    await actor.services.director.change(event, partial(step, now=actor.services.background.wall()))
    return Reply(actor.words("night-check-in-opened" if gather else "night-starting"))


@actions.add("night-move", cost=20)
async def move_to_minute(actor: Actor, /, event: NightId, minute: Minute) -> Reply:
    return await move(actor, event, minute * MINUTE)


async def move(actor: Actor, event: str, to: float | None) -> Reply:
    await _managed(actor, event)
    step = partial(entries.move, to=to, now=actor.services.background.wall())
    view = await view_of(actor.services, await actor.services.director.change(event, step))
    return Reply(actor.words("night-moved", date=view.starts(actor.words)))


@actions.add("night-call-off", cost=4)
async def call_off(actor: Actor, /, event: NightId, sure: bool = False) -> Reply:
    night = await _managed(actor, event)
    if not sure:
        return Reply(page=partial(pages.ask_to_call_off, view=await view_of(actor.services, night)))
    night = await actor.services.director.change(event, entries.call_off)
    return Reply(actor.words("night-off" if night.tournament.ending else "night-cut-short"))


@actions.add("night-remove-someone", cost=4)
async def choose_to_remove(actor: Actor, /, event: NightId, page: PageNumber = 0) -> Reply:
    view = await view_of(actor.services, await _managed(actor, event))
    players = [each.player for each in view.tournament.entrants if each.stays]
    asking = offer(actor.words, "night-remove-someone", event=event, page=page)

    def pick(player: int) -> Offer:
        return Offer("remove", "", "night-remove", {"event": event, "player": player})

    return Reply(page=partial(pages.choose_person, view=view, players=players, asking=asking, pick=pick))


@actions.add("night-remove", cost=4)
async def remove(actor: Actor, /, event: NightId, player: PlayerId, sure: bool = False) -> Reply:
    night, step = await _managed(actor, event), partial(entries.remove, player=player)
    view = await view_of(actor.services, night)
    if not sure:
        step(night)
        return Reply(page=partial(pages.ask_to_remove, view=view, player=player))
    await actor.services.director.change(event, step)
    return Reply(actor.words("night-removed-them", name=view.name(actor.words, player)))


async def _managed(actor: Actor, event: str) -> Night:
    night = await visible(actor, event)
    if night.tournament.ending:
        raise Refused(Barrier.OVER)
    if not await may_manage(actor, night):
        raise Refused(Barrier.ORGANISER_ONLY)
    return night


def _plan(group: Venue, draft: Draft) -> Plan:
    rules = usual_rules(group.remembered, draft.game).changed({HANDS: draft.hands, PARTNERS: draft.partners})
    return Plan(with_fixed_hands(rules), draft.rounds, draft.minute * MINUTE or None, draft.weekly)
