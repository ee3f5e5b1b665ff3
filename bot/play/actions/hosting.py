"""What a host does: inviting, arranging the seats, dealing, and keeping latecomers out."""

from functools import partial

from bot.core.rules.game import Refused
from bot.core.tables import hosts, lobby, seating
from bot.core.tables.opening import REMATCH_OPEN
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.play.actions.registry import Actions, PlayerId, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import lobby as pages

actions = Actions()


@actions.add("invite", cost=4)
async def invite(actor: Actor, /, table: TableId, anew: bool = False) -> Reply:
    def require_host(found: Table) -> Table:
        if not found.public:
            raise Refused(Denied.STALE)
        if found.in_lobby:
            return hosts.as_host(found, actor.player)
        if actor.player != found.host:
            raise Refused(Denied.HOST_ONLY)
        return found

    found, admission = await actor.change(table, require_host), actor.services.admission
    if anew:
        await admission.retire_invitation(table)
    await admission.invitations.drop_ended(before=actor.services.background.wall() - REMATCH_OPEN)
    web_url = "" if await actor.services.clubs.forbids_guests(found.venue) else actor.web_url
    page = partial(pages.invitation, invited=await admission.invitations.issue(table), web_url=web_url)
    return Reply(page=page, secret=True)


@actions.add("start", cost=2)
async def start(actor: Actor, /, table: TableId, anyway: bool = False) -> Reply:
    services, player, found = actor.services, actor.player, await actor.table(table)
    hosts.as_host(found, player)
    unreachable = await services.waiting(found)
    if player in unreachable and not actor.on_web:
        return Reply(table=table)  # The chat then leads them to the private chat that they must open first.
    unreachable = [other for other in unreachable if other != player]
    if (unreachable or found.expected) and not anyway:
        queue_waits = any(other not in found.people for other in services.admission.queues.of(found.venue))
        context, seats = await actor.context(found), list(map(found.seat_of, unreachable))
        return Reply(page=lambda words: pages.ask_to_start(context(words), seats, queue_waits=queue_waits))
    await services.admission.start(table, player, without=unreachable)
    return Reply(table=table)


@actions.add("seats-to-queue", cost=2)
async def seats_to_queue(actor: Actor, /, table: TableId) -> Reply:
    await actor.services.admission.give_kept_seats_to_queue((await actor.table(table)).id, actor.player)
    return Reply()


@actions.add("change-partners")
async def change_partners(actor: Actor, /, table: TableId) -> Reply:
    await actor.change(table, partial(lobby.change_partners, player=actor.player))
    return Reply()


@actions.add("remove", cost=2)
async def remove(actor: Actor, /, table: TableId, player: PlayerId | None = None) -> Reply:
    found = await actor.change(table, partial(hosts.as_host, player=actor.player))
    if player is None:
        context = await actor.context(found)
        return Reply(page=lambda words: pages.ask_whom_to_remove(context(words)))
    await actor.services.admission.remove(table, actor.player, player)
    return Reply(actor.words("link-retired") if player in found.guests else "")


@actions.add("latecomers")
async def allow_latecomers(actor: Actor, /, table: TableId, allowed: bool) -> Reply:
    await actor.change(table, partial(seating.allow_latecomers, player=actor.player, allowed=allowed))
    return Reply()
