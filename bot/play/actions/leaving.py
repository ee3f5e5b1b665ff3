"""Getting up from a table, and stopping it. Whatever would end a match is asked about first."""

from functools import partial

from bot.core.rules.game import Refused
from bot.core.tables import seating, stopping
from bot.core.tables.refusals import Denied
from bot.core.tables.stopping import Cost, Leaving
from bot.core.tables.table import Table
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.hand.games import seat_of
from bot.play.pages import polls
from bot.play.pages.blocks import page
from bot.play.refusals import Declined

actions = Actions()


@actions.add("leave")
async def leave(actor: Actor, /, table: TableId, agreed: Leaving | None = None) -> Reply:
    """It is done only on the terms that the player has seen. Otherwise they are asked."""
    found, player = await actor.table(table), actor.player
    if player in found.expected:
        await actor.change(table, partial(seating.want_no_seat, player=player))
        return Reply(actor.words("you-left"))
    if agreed is not (outcome := stopping.on_leaving(found, player)):
        return Reply(
            page=partial(polls.ask_to_leave, table=table, outcome=outcome, daily=found.policy.duplicate)
        )
    left = await actor.change(table, partial(stopping.leave, player=player, agreed=outcome))
    if outcome is not Leaving.LAST_UNLESS_BACK or not left.in_play:
        return Reply(actor.words("you-left"))
    return Reply(actor.words("you-left-match") + ("" if actor.on_web else f" {actor.words('way-back')}"))


async def leave_anything(actor: Actor) -> Reply:
    """One's table or, with none, every queue and table that one waits at."""
    services, player = actor.services, actor.player
    if (own := await actor.own_table()) and player in own.players:
        ends_match = own.in_play and own.alone
        return await leave(actor, own.id, None if ends_match else stopping.on_leaving(own, player))
    waited_at = [table for table in await services.tables.of(player) if table.find(player) is None]
    queued = services.admission.queues.venues_of(player)
    if not (waited_at or queued):
        raise Refused(Denied.NOT_SEATED)
    await services.admission.stop_waiting(player)
    for table in waited_at:
        await services.tables.change(table.id, partial(seating.stop_watching, player=player))
    return Reply(actor.words("left-queue" if queued else "you-left"))


@actions.add("stop", cost=2)
async def stop(actor: Actor, /, table: TableId, agreed: Cost | None = None) -> Reply:
    # A nameless admin may stop a table too, and has no account.
    found, person = await actor.table(table), actor.account.id
    admin = person != found.host and await actor.within(found.venue) and await actor.is_admin()
    if found.closure:
        raise Refused(Denied.NO_TABLE)
    cost = stopping.cost(found, person)
    if found.match and agreed is not cost:
        return _ask_to_stop(actor, found, alone=stopping.may_stop(found, person, admin=admin))
    await actor.change(table, partial(stopping.stop, player=person, agreed=cost, admin=admin))
    return Reply(actor.words("you-stopped"))


async def stop_some_table(actor: Actor) -> Reply:
    """One's own, or else the chat's only one, or else whichever an admin chooses."""
    own, tables = await actor.own_table(), actor.services.tables
    if actor.group is None:
        if own is None:
            raise Refused(Denied.NOT_SEATED)
        return await stop(actor, own.id)
    in_chat = await tables.at(await actor.services.clubs.venues_beside(actor.group.key))
    here = [own] if own and own in in_chat else await tables.at([actor.group.key]) or in_chat
    if not here:
        raise Refused(Declined.NO_TABLE_HERE)
    if len(here) == 1:
        return await stop(actor, here[0].id)
    if not await actor.is_admin():
        raise Refused(Denied.CANNOT_STOP)
    contexts = [(await actor.context(table))(actor.words) for table in here]
    listed = [(it.table, ", ".join(map(it.name, it.seats))) for it in contexts]
    return Reply(page=partial(polls.which_to_stop, tables=listed))


@actions.add("call-vote")
async def call_vote(actor: Actor, /, table: TableId) -> Reply:
    await actor.change(table, partial(stopping.call_vote, player=actor.player, now=actor.services.now()))
    return Reply(actor.words("vote-opened"))


@actions.add("vote")
async def vote(actor: Actor, /, table: TableId, yes: bool) -> Reply:
    await actor.change(table, partial(stopping.cast, player=actor.player, yes=yes))
    return Reply(actor.words("vote-counted"))


def _ask_to_stop(actor: Actor, table: Table, *, alone: bool) -> Reply:
    person = actor.account.id
    no_vote = stopping.why_no_vote(table, person)
    if no_vote and not alone:
        raise Refused(no_vote if person in table.players else Denied.CANNOT_STOP)
    can_finish = _can_finish(table, person)
    if can_finish and not actor.in_private:
        # That a rack can finish is not for the group to read, so its owner is told apart.
        actor.services.send_privately(
            actor.account, lambda words: page("", "", [words("stop-but-can-finish")])
        )
    question = partial(
        polls.ask_to_stop,
        table=table.id,
        cost=stopping.cost(table, person) if alone else None,
        vote=not no_vote and (table.progress.played or not alone),
        can_finish=can_finish and actor.in_private,
    )
    return Reply(page=question)


def _can_finish(table: Table, player: int) -> bool:
    if table.match is None or (at := table.find(player)) is None:
        return False
    return seat_of(table.match.seat_view(at)).can_finish()
