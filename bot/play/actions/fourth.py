"""Calling for a fourth, and asking to be told of such calls."""

from contextlib import suppress
from datetime import datetime
from functools import partial

from bot.core.rules.game import Refused
from bot.core.store.alerts import QuietHours
from bot.core.store.database import StoreError
from bot.core.tables import lobby
from bot.core.tables.table import Table
from bot.people.accounts import Account
from bot.play.actions.registry import Actions, ClubId, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import fourth as pages
from bot.play.refusals import Declined
from bot.play.services import Services

MOST_TOLD = 30
"""For one call. Those who have heard least lately come first."""

actions = Actions()


@actions.add("alerts", cost=4)
async def ask_for_alerts(actor: Actor, /, club: ClubId, quiet: QuietHours | None = None) -> Reply:
    services, venue = actor.services, await actor.club(club)
    quiet = await services.alerts.ask(venue.key, actor.player, quiet)
    zone = str(await services.time_zones.of(venue.key))
    describe = partial(pages.alerts, venue=venue, quiet=quiet, zone=zone, guest=actor.account.guest)
    return Reply(page=describe, secret=True)


@actions.add("stop-alerts")
async def stop_alerts(actor: Actor, /, venue: ClubId) -> Reply:
    """It shows nothing of the club, and so works for someone who has left it too."""
    await actor.services.alerts.stop(str(venue), actor.player)
    return Reply(actor.words("alerts-stopped"))


@actions.add("call-fourth", cost=10)
async def call_fourth(actor: Actor, /, table: TableId) -> Reply:
    services, call = actor.services, partial(lobby.call_for_players, player=actor.player)
    # Tried first, so that the one call is not spent while nobody would hear it.
    call(found := await actor.table(table))
    await actor.club(found.venue)
    if not (listening := await _listening(services, found)):
        raise Refused(Declined.NOBODY_TO_CALL)
    await actor.change(table, call)
    services.background.spawn(_alert(services, table, listening))
    return Reply(actor.words("fourth-called"))


async def _listening(services: Services, table: Table) -> list[Account]:
    """Those who have asked for alerts, may have one now, and could come."""
    now = services.background.wall()
    hour = datetime.fromtimestamp(now, await services.time_zones.of(table.venue)).hour
    asked = await services.alerts.may_be_told(table.venue, now, hour)
    here = {*table.people, *table.door.removed}
    accounts = {it.id: it for it in await services.accounts.fetch(set(asked) - here)}
    free = []
    for account in (accounts[player] for player in asked if player in accounts):
        seated = await services.tables.seating(account.id)
        if (seated is None or seated.alone) and (not account.guest or services.browsers.of(account.id)):
            free.append(account)
        if len(free) == MOST_TOLD:
            break
    return free


async def _alert(services: Services, id: str, accounts: list[Account]) -> None:
    with suppress(StoreError):
        for account in accounts:
            table = await services.tables.get(id)
            if not (table and table.in_lobby and (venue := await services.venues.get(table.venue))):
                return
            free = len(lobby.free_seats(table, account.id))
            if not (free and await services.admission.gate.in_club(venue.key, account.id)):
                continue
            if await services.alerts.count_one(venue.key, account.id, services.background.wall()):
                seated = [it.name for it in await services.accounts.fetch(table.players)]
                describe = partial(
                    pages.alert, venue=venue, table=id, rules=table.rules, seated=seated, free=free
                )
                services.send_in_a_lull(account, describe)
                for browser in services.browsers.of(account.id) if account.guest else ():
                    browser.ask(describe)
