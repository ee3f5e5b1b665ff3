"""Keeping order in a chat: quiet, guests, bars, and one channel or topic for the bot."""

import re
from functools import partial

from bot.chat.buttons import Press
from bot.chat.inbound.handlers.preferences import is_host_or_admin
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.typed import Misread, read_switch
from bot.chat.messages.rack import Build
from bot.chat.screens import admin
from bot.core.rules.game import Refused
from bot.people.venues import Venue

RECENT_PLAYERS = 60
ACTION = re.compile(r"([a-z-]*)([=+]?)(on|off|\d{0,12})")


async def quiet(request: Request, text: str) -> None:
    venue = request.require_group()
    if not await is_host_or_admin(request):
        raise Refused(Declined.HOST_OR_ADMIN)
    if (wanted := read_switch(text) if text else not venue.quiet) is None:
        raise Misread("misread-on-off")
    await request.chat.venues.update(venue, quiet=wanted)
    request.say("quiet-on" if wanted else "quiet-off")


async def panel(request: Request, text: str) -> None:
    request.reply(await _panel(request, await _administered(request)))


async def tapped(request: Request, press: Press) -> None:
    venue, services = await _administered(request), request.services
    match found.groups() if (found := ACTION.fullmatch(press.detail)) else ():
        case "quiet", "=", value:
            await request.chat.venues.update(venue, quiet=value == "on")
        case "only-here", "=", value:
            await services.clubs.keep_to(venue.key, only=value == "on")
        case "guests", "=", value:
            await services.clubs.forbid_guests(venue.key, forbidden=value == "off")
        case "bar", "=", player if player.isdecimal():
            await services.admission.bar(venue.key, int(player))
        case "lift", "=", bar if bar.isdecimal():
            await services.clubs.lift_bar(venue.key, int(bar))
        case ("bar" | "lift") as action, _, first:
            listed = (
                await _candidates(request, venue) if action == "bar" else await services.clubs.bars(venue.key)
            )
            start = int(first) if first.isdecimal() else 0
            request.rewrite(press, partial(admin.people, action=action, listed=listed, first=start))
            return
    request.rewrite(press, await _panel(request, venue))


async def _administered(request: Request) -> Venue:
    venue = request.require_group()
    if not await request.is_admin():
        raise Refused(Declined.ADMINS_ONLY)
    return venue


async def _panel(request: Request, venue: Venue) -> Build:
    clubs = request.services.clubs
    only_here, bars = await clubs.kept_to(venue.key) == venue.key, len(await clubs.bars(venue.key))
    guests = not await clubs.forbids_guests(venue.key)
    return partial(admin.panel, quiet=venue.quiet, only_here=only_here, guests=guests, bars=bars)


async def _candidates(request: Request, venue: Venue) -> list[tuple[int, str | None]]:
    """Those at this chat's tables now, or just now, and then those of its last matches."""
    clubs = request.services.clubs
    venues = await clubs.venues_on_server(venue.key)
    await request.tables.at(venues)
    present = [
        player
        for table in request.tables
        if table.venue in venues
        for player in (*table.people, *table.door.removed)
    ]
    players = dict.fromkeys([*present, *await clubs.recent_players(venue.key, RECENT_PLAYERS)])
    names = {account.id: account.name for account in await request.chat.accounts.fetch(players)}
    others = [player for player in players if player in names and player != request.account.id]
    return [(player, names[player]) for player in others if not await clubs.is_barred(venue.key, player)]
