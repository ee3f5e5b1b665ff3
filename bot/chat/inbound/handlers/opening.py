"""Opening a table: a lobby in a group, or a game against computers in private."""

from bot.chat.buttons import Press, Surface
from bot.chat.inbound.handlers.joining import make_free, take_seat
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.services import Services
from bot.chat.messages.directory import Venue
from bot.chat.messages.table import TableMessages
from bot.chat.platform import Place
from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.formats import load_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Denied

AWAKE_FOR = 15 * 60
"""A table that nobody has touched for longer costs nothing, so it does not count toward the overall limit."""
REMATCH_OPEN = 60 * 60
"""From a private chat. Its owner may have been invited, and not belong to the group."""


async def start(request: Request, text: str) -> None:
    venue = await request.venue()
    rules = read_rules(text, venue.rules)
    if not request.in_group:
        if not await _play_alone(request, venue, rules) and text:
            request.say("solo-resumed")
    elif lobby := await _open_lobby(request, venue, rules):
        lobby.page = ""
        request.redraw(lobby, anew=True)
        request.say("lobby-open")


async def new_table(request: Request, press: Press) -> None:
    venue = await request.venue()
    await _open_or_join(request, venue, venue.rules)


async def rematch(request: Request, press: Press) -> None:
    services = request.services
    past = await services.archive.match(press.table)
    venues = past and (await services.directory.fetch(set(), {int(past.result.venue)}))[1]
    if not (past and venues):
        raise Refused(Denied.STALE)
    (venue,) = venues
    if press.surface is Surface.BOARD:
        if not (request.group and venue.address.whole == request.where.whole):
            raise Refused(Denied.STALE)
        venue = request.group
    elif past.seat_of(request.player) is None:
        raise Refused(Denied.STALE)
    elif venue.address.place is Place.GROUP and services.now() > past.result.ended_at + REMATCH_OPEN:
        raise Refused(Declined.REMATCH_LAPSED)
    await _open_or_join(request, venue, load_rules(past.result.rules))


async def _open_or_join(request: Request, venue: Venue, rules: HouseRules) -> None:
    if venue.address.place is Place.PRIVATE:
        await _play_alone(request, venue, rules)
    elif lobby := await _open_lobby(request, venue, rules):
        await take_seat(request, lobby)


async def _play_alone(request: Request, venue: Venue, rules: HouseRules) -> bool:
    """Deal a game against computers, or go back to the unfinished one. Says whether it is new."""
    services, player = request.services, request.player
    async with services.door:
        if unfinished := services.tables.solo_of(player):
            await take_seat(request, services.updater.scenes[unfinished.id])
            return False
        await make_free(request)
        _require_room(services)
        await services.directory.settle(venue, venue.language, rules)
        table = await services.tables.open(
            seating.solo(venue.key, player, rules, services.now(), services.chance)
        )
    request.show_rack(request.chair(services.updater.scenes[table.id]))
    return True


async def _open_lobby(request: Request, venue: Venue, rules: HouseRules) -> TableMessages | None:
    """Open one with the visitor as host, unless there is one already, which is returned."""
    services, player = request.services, request.player
    async with services.door:
        in_chat = services.updater.open_at(services.directory.venues_in(venue.address))
        if lobby := next((scene for scene in in_chat if scene.venue is venue and scene.table.in_lobby), None):
            return lobby
        if len(in_chat) >= services.capacity.per_group:
            raise Refused(Declined.GROUP_FULL)
        _require_room(services)
        if not services.limits.lobbies.left(request.key, services.now()):
            raise Refused(Declined.SLOW_DOWN)
        await make_free(request)
        await services.directory.settle(venue, venue.language or request.group_language, rules)
        services.updater.reopen(venue)
        table = await services.tables.open(
            seating.lobby(venue.key, player, rules, services.now(), services.chance)
        )
        services.limits.lobbies.take(request.key, services.now())
    scene = services.updater.scenes[table.id]
    request.redraw(scene)
    request.show_rack(request.chair(scene))
    if request.tap and scene.waiting(player):
        request.point_to_private("open-chat-first")
    return None


def _require_room(services: Services) -> None:
    since = services.now() - AWAKE_FOR
    if (
        sum(not table.closure and table.active_at > since for table in services.tables)
        >= services.capacity.overall
    ):
        raise Refused(Declined.HOUSE_FULL)
