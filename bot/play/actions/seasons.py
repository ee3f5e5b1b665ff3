"""A club's seasons, its all-time leaderboard, and profiles."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import GameName, Refused
from bot.core.store.profiles import Scope
from bot.core.store.seasons import Entrant, Season
from bot.core.tables.refusals import Denied
from bot.core.time_zones import zone_named
from bot.people.translator import Translator
from bot.people.venues import Venue
from bot.play.actions.looking_back import Count, club_at
from bot.play.actions.registry import Actions, ClubId, PlayerId, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import profile as profile_pages
from bot.play.pages import seasons as pages
from bot.play.pages.blocks import Block
from bot.play.pages.review import HANDS_CHARTED
from bot.play.refusals import Declined
from bot.play.services import Services

Month = Annotated[str, Field(pattern=r"^([0-9]{4}-[0-9]{2})?$")]

actions = Actions()


@actions.add("top", cost=4)
async def leaderboard(
    actor: Actor,
    /,
    period: pages.Period = "all",
    game: GameName | None = None,
    club: ClubId | None = None,
    table: TableId = "",
) -> Reply:
    if period == "month":
        return await season(actor, club, game, table=table)
    services, venue = actor.services, await _club(actor, club, table)
    shown = game or venue.rules.options.game
    leaders = await services.archive.leaders(venue.key, shown, services.background.wall())
    return Reply(page=lambda words: pages.leaderboard(words, venue.key, shown, leaders))


@actions.add("season", cost=4)
async def season(
    actor: Actor,
    /,
    club: ClubId | None = None,
    game: GameName | None = None,
    month: Month = "",
    page: Count = 0,
    table: TableId = "",
) -> Reply:
    venue = await _club(actor, club, table)
    view, number = await _view(actor.services, venue, actor.account.id, game, month, page)
    return Reply(page=partial(pages.season, view=view, number=number))


async def on_club_page(actor: Actor, venue: Venue) -> Callable[[Translator], list[Block | str | None]]:
    view, _ = await _view(actor.services, venue, actor.account.id)
    return partial(pages.summary, view=view)


@actions.add("stats", cost=4)
async def statistics(actor: Actor, /, game: GameName | None = None) -> Reply:
    """One's own profile. A group is shown only what was played in it."""
    club = actor.group.id if actor.group and not actor.on_web else None
    return await profile(actor, club, game=game)


@actions.add("profile", cost=4)
async def profile(
    actor: Actor, /, club: ClubId | None = None, player: PlayerId = 0, game: GameName | None = None
) -> Reply:
    """With no club it is the actor's own whole profile, whoever is named."""
    services = actor.services
    scope, name, games = await _whose(actor, club, player, game)
    career = (await services.archive.careers(scope.player)).get(scope.game)
    personal = None
    if scope.club is None:
        ratings = await services.profiles.ratings(scope.player, scope.game)
        fortunes = await services.reviews.store.fortunes(scope.player, scope.game, HANDS_CHARTED)
        personal = profile_pages.Personal(ratings, zone_named(services.time_zones.default), fortunes)
    shown = profile_pages.Profile(
        scope,
        name,
        games,
        career.rating if career else None,
        await services.profiles.places(scope),
        await services.profiles.feats(scope),
        await services.profiles.titles(scope),
        await services.profiles.rivals(scope, profile_pages.RIVALS_ON_A_PROFILE + 1),
        personal,
    )
    return Reply(page=partial(profile_pages.profile, shown=shown), secret=scope.club is None)


@actions.add("rivals", cost=4)
async def rivals(
    actor: Actor,
    /,
    club: ClubId | None = None,
    player: PlayerId = 0,
    game: GameName | None = None,
    page: Count = 0,
) -> Reply:
    (scope, name, _), size = await _whose(actor, club, player, game), profile_pages.RIVALS_ON_A_PAGE
    listed = await actor.services.profiles.rivals(scope, size + 1, skip=page * size)
    return Reply(
        page=lambda words: profile_pages.rivals(words, scope, name, listed, page), secret=scope.club is None
    )


async def names_of(services: Services, entrants: Iterable[Entrant]) -> dict[int, str]:
    accounts = await services.accounts.fetch([entrant.player for entrant in entrants])
    return {account.id: account.name for account in accounts}


async def _club(actor: Actor, club: int | None, table: str = "") -> Venue:
    return await actor.club(club or await club_at(actor, table))


async def _view(
    services: Services,
    venue: Venue,
    reader: int,
    game: GameName | None = None,
    month: str = "",
    page: int = 0,
) -> tuple[pages.SeasonView, int]:
    """With the names for page `page` or, if the list is shorter, for its last; and that page's number."""
    seasons, game = services.seasons, game or venue.rules.options.game
    current = await seasons.month_at(venue.key, services.background.wall())
    months = [*await seasons.months(venue.key, game), current]
    if month and month not in months:
        raise Refused(Denied.STALE)
    shown = Season(venue.key, game, month or current)
    standings, size = await seasons.standings(shown), pages.ON_A_PAGE
    own = next((entrant for entrant in standings if entrant.player == reader), None)
    number = min(page, max(0, len(standings) - 1) // size)
    named = *standings[:size], *standings[number * size :][:size], *filter(None, [own])
    return pages.SeasonView(shown, standings, await names_of(services, named), own, current, months), number


async def _whose(
    actor: Actor, club: int | None, player: int, game: GameName | None
) -> tuple[Scope, str, list[GameName]]:
    """What may be shown, under which name, and the games played in that scope."""
    services = actor.services
    venue, player = ((await _club(actor, club)).key, player or actor.player) if club else (None, actor.player)
    games = await services.profiles.games(venue, player)
    # An id can be forged, so somebody who has not played in this club is somebody who does not exist.
    accounts = await services.accounts.fetch([player]) if games or player == actor.account.id else []
    if not accounts:
        raise Refused(Declined.NO_PROFILE)
    return Scope(venue, player, game or next(iter(games), GameName.CLASSIC)), accounts[0].name, games
