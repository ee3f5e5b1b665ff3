"""Opening a table: a lobby in a group, or a game against computers in private."""

from bot.chat.buttons import Press, Surface
from bot.chat.directory import Venue
from bot.chat.handlers.joining import make_free, take_seat
from bot.chat.house import House
from bot.chat.platform import Place
from bot.chat.scene import Scene
from bot.chat.typed import read_rules
from bot.chat.visit import Declined, Visit
from bot.core.rules.moves import Refused
from bot.core.tables import seating
from bot.core.tables.formats import load_rules
from bot.core.tables.table import Denied, HouseRules

AWAKE_FOR = 15 * 60
"""A table that nobody has touched for longer costs nothing, so it does not count toward the overall limit."""
REMATCH_OPEN = 60 * 60
"""From a private chat. Its owner may have been invited, and not belong to the group."""


async def start(visit: Visit, text: str) -> None:
    venue = await visit.venue()
    rules = read_rules(text, venue.rules)
    if not visit.in_group:
        if not await _play_alone(visit, venue, rules) and text:
            visit.say("solo-resumed")
    elif lobby := await _open_lobby(visit, venue, rules):
        lobby.page = ""
        visit.redraw(lobby, anew=True)
        visit.say("lobby-open")


async def new_table(visit: Visit, press: Press) -> None:
    venue = await visit.venue()
    await _open_or_join(visit, venue, venue.rules)


async def rematch(visit: Visit, press: Press) -> None:
    house = visit.house
    past = await house.archive.match(press.table)
    venues = past and (await house.directory.fetch(set(), {int(past.result.venue)}))[1]
    if not (past and venues):
        raise Refused(Denied.STALE)
    (venue,) = venues
    if press.surface is Surface.BOARD:
        if not (visit.group and venue.address.whole == visit.where.whole):
            raise Refused(Denied.STALE)
        venue = visit.group
    elif past.seat_of(visit.player) is None:
        raise Refused(Denied.STALE)
    elif venue.address.place is Place.GROUP and house.now() > past.result.ended_at + REMATCH_OPEN:
        raise Refused(Declined.REMATCH_LAPSED)
    await _open_or_join(visit, venue, load_rules(past.result.rules))


async def _open_or_join(visit: Visit, venue: Venue, rules: HouseRules) -> None:
    if venue.address.place is Place.PRIVATE:
        await _play_alone(visit, venue, rules)
    elif lobby := await _open_lobby(visit, venue, rules):
        await take_seat(visit, lobby)


async def _play_alone(visit: Visit, venue: Venue, rules: HouseRules) -> bool:
    """Deal a game against computers, or go back to the unfinished one. Says whether it is new."""
    house, player = visit.house, visit.player
    async with house.door:
        if unfinished := house.hall.solo_of(player):
            await take_seat(visit, house.stage.scenes[unfinished.id])
            return False
        await make_free(visit)
        _require_room(house)
        await house.directory.settle(venue, venue.language, rules)
        table = await house.hall.open(seating.solo(venue.key, player, rules, house.now(), house.chance))
    visit.bring(visit.chair(house.stage.scenes[table.id]))
    return True


async def _open_lobby(visit: Visit, venue: Venue, rules: HouseRules) -> Scene | None:
    """Open one with the visitor as host, unless there is one already, which is returned."""
    house, player = visit.house, visit.player
    async with house.door:
        in_chat = house.stage.open_at(house.directory.venues_in(venue.address))
        if lobby := next((scene for scene in in_chat if scene.venue is venue and scene.table.in_lobby), None):
            return lobby
        if len(in_chat) >= house.capacity.per_group:
            raise Refused(Declined.GROUP_FULL)
        _require_room(house)
        if not house.manners.lobbies.left(visit.key, house.now()):
            raise Refused(Declined.SLOW_DOWN)
        await make_free(visit)
        await house.directory.settle(venue, venue.language or visit.group_language, rules)
        house.stage.reopen(venue)
        table = await house.hall.open(seating.lobby(venue.key, player, rules, house.now(), house.chance))
        house.manners.lobbies.take(visit.key, house.now())
    scene = house.stage.scenes[table.id]
    visit.redraw(scene)
    visit.bring(visit.chair(scene))
    if visit.tap and scene.waiting(player):
        visit.point_to_private("open-chat-first")
    return None


def _require_room(house: House) -> None:
    since = house.now() - AWAKE_FOR
    if sum(not table.closure and table.active_at > since for table in house.hall) >= house.capacity.overall:
        raise Refused(Declined.HOUSE_FULL)
