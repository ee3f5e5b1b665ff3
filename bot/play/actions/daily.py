"""The daily deal: playing it, the day's list, and comparing the tries once the day is over."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.daily import deals
from bot.core.daily.director import Entrant, NotNow
from bot.core.rules.game import Refused
from bot.core.store.daily import Deal, deal_id
from bot.core.tables.formats import load_hand, load_rules
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Closure, Seat
from bot.people.translator import Translator
from bot.people.venues import Venue, private_chat
from bot.play.actions.looking_back import Count
from bot.play.actions.registry import Actions, ClubId, Reply
from bot.play.actions.seats import back_if_seated
from bot.play.actor import Actor
from bot.play.pages import daily as pages
from bot.play.pages.blocks import Block, Describe
from bot.play.posts import post
from bot.play.services import Services
from bot.play.views.results.partings import partings

Date = Annotated[str, Field(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")]
"""Empty for today."""

MOST_COMPARED = 50

actions = Actions()


@actions.add("daily", cost=4)
async def show_day(actor: Actor, /, club: ClubId | None = None, day: Date = "", page: Count = 0) -> Reply:
    view, _ = await _view(actor.services, await _club(actor, club), day, _reader(actor))
    return Reply(page=partial(pages.day, view=view, number=page))


@actions.add("daily-play", cost=10)
@back_if_seated
async def play(actor: Actor, /, club: ClubId | None = None) -> Reply:
    services, account, venue = actor.services, actor.account, await _club(actor, club)
    seat, own_chat = Seat(actor.player, guest=account.guest), await services.venues.at(private_chat(account))
    who = Entrant(seat, f"{account.platform}:{account.user}", own_chat.key)
    table = await services.daily.play(await _id_of(services, venue), venue.rules, who)
    return Reply(actor.words("rack-on-its-way") if actor.group and not actor.on_web else "", table=table)


@actions.add("daily-parting", cost=6)
async def parting(actor: Actor, /, club: ClubId | None = None, day: Date = "", at: Count = 0) -> Reply:
    view, deal = await _view(actor.services, await _club(actor, club), day)
    if deal is None or not deal.over:
        raise Refused(NotNow.SHUT)
    played, hands = [], []
    for entry, points, _ in view.listed[:MOST_COMPARED]:
        for stored in await actor.services.archive.hands(entry.id):
            played.append(pages.Played(entry.name, entry.id, points))
            hands.append(load_hand(*stored).match)
    if deal.hard:
        played.append(pages.Played(None, None, view.hard))
        hands.append(load_hand(deal.hard_version, deal.hard).match)
    return Reply(page=partial(pages.parting, view=view, played=played, found=partings(hands), at=at))


async def post_today(actor: Actor) -> None:
    """At the bottom of the group that they are asking from."""
    services, venue = actor.services, await actor.club()
    today = await services.daily.today(await _id_of(services, venue))
    await services.posts.show(venue, deal_id(today.club, today.date))


@post("daily")
async def message(services: Services, id: str) -> Describe | None:
    club, day = id.split(":")
    if (
        venue := await services.venues.get(await services.posts.venue_of(deal_id(club, day)) or club)
    ) is None:
        return None
    try:
        view, _ = await _view(services, venue, day)
    except Refused:
        view, _ = await _view(services, venue, "")
    return partial(pages.day, view=view)


async def on_club_page(actor: Actor, venue: Venue) -> Callable[[Translator], list[Block | str | None]]:
    services, streak = actor.services, 0
    view, _ = await _view(services, venue, "", _reader(actor))
    club, today = await _id_of(services, venue), date.fromisoformat(view.date)
    for day in (today - timedelta(days=1), today) if actor.in_private else ():
        streak = await services.daily.store.streak(club, day.isoformat(), actor.player) or streak
    return partial(pages.summary, view=view, streak=streak, on_web=actor.on_web)


async def _club(actor: Actor, club: int | None) -> Venue:
    """Away from any group, it is the club whose deal they last played."""
    unnamed = club is None and actor.group is None
    return await actor.club(await actor.services.daily.store.last_club(actor.player) if unnamed else club)


def _reader(actor: Actor) -> int | None:
    return actor.player if actor.in_private else None


async def _id_of(services: Services, venue: Venue) -> str:
    return await services.clubs.id_of(venue.key) or venue.key


async def _view(
    services: Services, venue: Venue, day: str, reader: int | None = None
) -> tuple[pages.DayView, Deal | None]:
    club, store = await _id_of(services, venue), services.daily.store
    today = await services.daily.today(club)
    day = day or today.date
    if (
        deal := today.deal if day == today.date else await store.deal(deal_id(club, day))
    ) is None and day != today.date:
        raise Refused(Denied.STALE)
    ends_at = datetime.fromtimestamp(
        deal.ends_at if deal else today.ends_at, await services.time_zones.of(club)
    )
    earlier, later = await store.days_around(club, day)
    tries = await store.tries(deal) if deal else []
    view = pages.DayView(
        venue.id,
        day,
        load_rules(deal.rules) if deal else deals.rules_for(venue.rules),
        None if deal and deal.over else ends_at,
        deals.ranked(deal, tries) if deal else (),
        [each for each in tries if each.closure != Closure.FINISHED],
        deals.hards_points(deal) if deal else None,
        earlier,
        None if day == today.date else "" if later in (None, today.date) else later,
        tried=any(each.player == reader and each.closure for each in tries),
    )
    return view, deal
