"""Which tables a person can go to next."""

from bot.core.tables import lobby
from bot.core.tables.table import Home, Table
from bot.play.actor import Actor
from bot.play.pages.blocks import Offer, offer
from bot.play.pages.home import Listed
from bot.play.pages.results import after_a_round


async def tables_for(actor: Actor) -> list[Listed]:
    """Those where they sit or wait, those that they are invited to, and their group's."""
    services, player = actor.services, actor.player
    invited = [await services.tables.get(id) for id in await services.admission.invitations.tables_of(player)]
    in_group = await services.tables.at([actor.group.key]) if actor.group else []
    found = {each.id: each for each in (*await services.tables.of(player), *invited, *in_group) if each}
    listed = []
    for table in found.values():
        if not table.closure and player not in table.door.removed:
            context = (await actor.context(table))(actor.words)
            names = ", ".join(context.bare_name(at) for at, seat in enumerate(table.seats) if seat.taken)
            names = actor.words("daily-name") if context.daily else names
            listed.append(Listed(table.id, table.rules.options.game, names, table.find(player) is not None))
    return listed


async def what_next(actor: Actor, ended: Table) -> Offer | None:
    """From a match's standings: its rematch, or another table that has a seat waiting."""
    services, words, player = actor.services, actor.words, actor.player
    if ended.event:
        return after_a_round((await actor.context(ended))(words))[0]
    played = ended.progress.played and ended.find(player) is not None
    again = await services.opener.rematch_of(ended.id, ended.venue) if ended.public else None
    if again and played and again.in_lobby and again.rules == ended.rules and lobby.free_seats(again, player):
        return Offer("rematch", words("key-join-rematch"), "rematch", {"table": ended.id}, "primary")
    offered = next((table for table in await services.tables.of(player) if player in table.expected), again)
    if offered and await actor.may_see(offered):
        return offer(words, "see-next-table", "go", "primary", table=offered.id)
    guest_of_group = actor.account.guest and ended.home is Home.GROUP
    may_call = await (actor.is_regular if guest_of_group else actor.may_open)(ended.venue)
    return (
        offer(words, "rematch", "", "primary", table=ended.id) if played and may_call and not again else None
    )
