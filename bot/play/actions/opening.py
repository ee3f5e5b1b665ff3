"""Opening a table: a game against computers, a lobby, or a rematch."""

from contextlib import suppress

from bot.core.rules.game import GameName, Refused
from bot.core.store.database import StoreError
from bot.core.tables import lobby
from bot.core.tables.formats import load_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.people.accounts import GUESTS
from bot.people.addresses import Address, Place
from bot.people.venues import Venue, private_chat
from bot.play.actions.registry import Actions, ClubId, Reply, TableId
from bot.play.actions.seats import back_if_seated
from bot.play.actor import Actor
from bot.play.refusals import Declined

actions = Actions()


@actions.add("new", cost=10)
async def new_table(
    actor: Actor, /, game: GameName | None = None, solo: bool | None = None, club: ClubId | None = None
) -> Reply:
    """With the rules last used there. Unless it is said, a table is solo when no group is asking."""
    alone = actor.group is None if solo is None else solo
    venue = await venue_for(actor, solo=alone) if club is None else await actor.club(club)
    rules = next((rules for rules in venue.remembered if game in (None, rules.options.game)), None)
    return await open_table(actor, venue, rules or venue.rules.for_game(game or venue.rules.options.game))


async def venue_for(actor: Actor, *, solo: bool) -> Venue:
    venues = actor.services.venues
    if solo:
        return await venues.at(private_chat(actor.account))
    return actor.group or await venues.at(Address(GUESTS, Place.GROUP, str(actor.player)))


@back_if_seated
async def open_table(actor: Actor, /, venue: Venue, rules: HouseRules) -> Reply:
    if not await actor.may_open(venue.key):
        raise Refused(Declined.INVITATION_ONLY)
    services, words, player = actor.services, actor.words, actor.player
    if venue.address.place is Place.PRIVATE:
        table, new = await services.opener.solo(venue.key, player, rules)
    else:
        table, new = await services.opener.lobby(venue.key, await actor.applicant(venue.key), rules)
    if new:
        with suppress(StoreError):
            await services.venues.remember(venue, lambda _: rules)
        return Reply(table=table.id)
    if table.solo:
        return Reply(words("solo-resumed") if rules != table.rules else "", table=table.id)
    if player in table.players:
        return Reply(
            words("lobby-yours" if rules == table.rules else "lobby-yours-has-rules"), table=table.id
        )
    return Reply(words("lobby-open" if rules == table.rules else "lobby-has-rules"), table=table.id)


@actions.add("rematch", cost=10)
@back_if_seated
async def rematch(actor: Actor, /, table: TableId) -> Reply:
    """Call one, or take one's seat at the one that has been called."""
    services, words, player = actor.services, actor.words, actor.player
    past = await services.archive.match(table)
    if past is None or (venue := await services.venues.get(past.result.venue)) is None:
        raise Refused(Denied.NO_TABLE)
    if past.seat_of(player) is None:
        raise Refused(Denied.PLAYERS_ONLY if await actor.within(venue.key) else Denied.NO_TABLE)
    if not (await actor.may_open(venue.key) or await services.opener.rematch_of(table, venue.key)):
        raise Refused(Declined.INVITATION_ONLY)
    # The bot may have been let back into the group since it was refused there.
    services.venues.set_shut(venue, False)
    who = await actor.applicant(venue.key)
    again, _ = await services.opener.rematch(past, who)
    if again.find(player) is not None:
        return Reply(table=again.id)
    if not await actor.may_see(again):
        raise Refused(Denied.STALE)
    if again.rules != load_rules(past.result.rules):
        return Reply(words("rules-changed"), table=again.id)
    if not again.in_lobby:
        return Reply(words("passed-over-dealt"), table=again.id)
    if not lobby.free_seats(again, player):
        return Reply(words("table-full"), table=again.id)
    await services.admission.join(again.id, who)
    return Reply(table=again.id)
