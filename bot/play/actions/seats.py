"""Taking a seat, or waiting for one: in the queue, as a watcher, or until the next table opens."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from typing import Annotated, Concatenate, ParamSpec

from pydantic import Field

from bot.core.rules.game import Refused
from bot.core.tables import asking, lobby, seating
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Home, Table
from bot.play.actions.registry import Actions, PlayerId, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import seats
from bot.play.pages.lobby import terms_of
from bot.play.refusals import Declined
from bot.play.views.seating import Seating

actions = Actions()

P = ParamSpec("P")
Seeking = Callable[Concatenate[Actor, P], Awaitable[Reply]]


def back_if_seated(seek_seat: Seeking[P]) -> Seeking[P]:
    """Whoever is refused a seat because they have one is taken back to it."""

    @wraps(seek_seat)
    async def seek(actor: Actor, /, *arguments: P.args, **fields: P.kwargs) -> Reply:
        try:
            return await seek_seat(actor, *arguments, **fields)
        except Refused as refusal:
            has_seat = refusal.reason in (Denied.SEATED_ELSEWHERE, Denied.ALREADY_SEATED)
            if not (has_seat and (own := await actor.services.tables.seating(actor.player))):
                raise
            return Reply(actor.words(refusal.reason), table=own.id)

    return seek


@actions.add("join", cost=2)
@back_if_seated
async def join(
    actor: Actor,
    /,
    table: TableId,
    side: Annotated[int, Field(ge=0, le=1)] | None = None,
    terms: Annotated[str, Field(max_length=8)] | None = None,
) -> Reply:
    """`terms` comes with a button whose message does not follow the table's rules as they change."""
    found = await _existing(actor, table)
    who = await actor.applicant(found.venue)
    if terms not in (None, terms_of(found.rules)) and found.in_lobby and actor.player not in found.players:
        await actor.services.admission.gate.admit(found.venue, who)
        return Reply(actor.words("rules-changed"), table=table)
    if found.match and found.find(actor.player) is None and await actor.may_see(found):
        return Reply(actor.words(Denied.ALREADY_STARTED), table=table)
    joined = await actor.services.admission.join(table, who, side)
    waits = side is not None and joined.seats[joined.seat_of(actor.player)].wants_other_side
    return Reply(actor.words("other-side-asked") if waits else "", table=table)


async def join_any(actor: Actor) -> Reply:
    """The chat's table that most likely is meant: one's own, then one with a seat on offer, then any."""
    if actor.group is None:
        raise Refused(Declined.CODE_WANTED)
    if not (here := await actor.services.tables.at([actor.group.key])):
        raise Refused(Declined.NO_TABLE_HERE)

    def fitness(table: Table) -> tuple[bool, ...]:
        own = table.find(actor.player) is not None
        room = table.in_lobby and bool(lobby.free_seats(table, actor.player))
        return own, actor.player in table.expected, room, table.in_lobby, table.rematch_of is None

    table = max(here, key=fitness)
    if table.match and table.find(actor.player) is None:
        return Reply(actor.words("match-under-way"), table=table.id)
    return await join(actor, table.id)


@back_if_seated
async def accept_invitation(actor: Actor, /, table: str) -> Reply:
    """The surface has checked the code or the link, and limited wrong tries."""
    found = await _existing(actor, table)
    await actor.services.admission.accept_invitation(table, await actor.applicant(found.venue))
    return Reply(table=table)


@actions.add("sit", cost=4)
@back_if_seated
async def sit(actor: Actor, /, table: TableId, owner: PlayerId | None = None) -> Reply:
    found = await _existing(actor, table)
    seated = await actor.services.admission.sit(table, await actor.applicant(found.venue), owner)
    took_over = found.find(actor.player) is None and seated.match and actor.player in seated.players
    return Reply(actor.words("sat-down") if took_over else "", table=table)


@actions.add("was-playing")
async def was_playing(actor: Actor, /, table: TableId) -> Reply:
    found = await actor.table(table)
    context, standing = await actor.context(found), Seating.of(found, actor.words, actor.account, ())
    return Reply(page=lambda words: seats.was_playing(context(words), standing))


@actions.add("seat-answer", cost=2)
async def answer_request(actor: Actor, /, table: TableId, asker: PlayerId, yes: bool) -> Reply:
    await actor.change(table, partial(asking.answer, player=actor.player, asker=asker, yes=yes))
    return Reply(actor.words("answer-noted"))


@actions.add("watch", cost=2)
async def watch(actor: Actor, /, table: TableId) -> Reply:
    found = await _existing(actor, table)
    if found.find(actor.player) is None:
        await actor.services.admission.watch(table, await actor.applicant(found.venue))
    return Reply(table=table)


@actions.add("stop-watching")
async def stop_watching(actor: Actor, /, table: TableId) -> Reply:
    await actor.change(table, partial(seating.stop_watching, player=actor.player))
    return Reply()


@actions.add("stop-waiting")
async def stop_waiting(actor: Actor, /, table: TableId) -> Reply:
    """For a seat at this table, whether it was offered or asked for."""
    await actor.change(table, partial(seating.want_no_seat, player=actor.player))
    return Reply()


@actions.add("queue", cost=4)
@back_if_seated
async def queue(actor: Actor, /, table: TableId) -> Reply:
    """For the next free seat in the table's chat. Someone who has one at this table is led to it."""
    services, player, found = actor.services, actor.player, await _existing(actor, table)
    if player in found.expected and lobby.free_seats(found, player):
        return await join(actor, table)
    if found.find(player) is not None:
        return Reply(actor.words(Denied.ALREADY_SEATED), table=table)
    if found.home is not Home.GROUP:
        raise Refused(Denied.STALE)
    if (own := await services.tables.seating(player)) and not (own.in_play and own.alone):
        raise Refused(Denied.SEATED_ELSEWHERE)
    await services.admission.enqueue(found.venue, await actor.applicant(found.venue))
    if offered := next((it for it in await services.tables.of(player) if player in it.expected), None):
        return Reply(table=offered.id)
    if player not in (waiting := services.admission.queues.of(found.venue)):
        # While the database was being written, they have left the queue or taken a seat.
        raise Refused(Denied.STALE)
    place = waiting.index(player) + 1
    return Reply(page=partial(seats.queued, venue=int(found.venue), place=place), secret=True)


@actions.add("leave-queue")
async def leave_queue(actor: Actor, /, venue: Annotated[int, Field(ge=0, lt=2**53)]) -> Reply:
    services, player = actor.services, actor.player
    await services.admission.queues.remove(str(venue), player)
    for table in await services.tables.of(player):
        if table.venue == str(venue):
            await stop_waiting(actor, table.id)
    return Reply(actor.words("left-queue"))


@actions.add("notify", cost=2)
async def notify(actor: Actor, /) -> Reply:
    await actor.services.clubs.ask_to_be_told(actor.require_group().key, actor.player)
    return Reply(actor.words("will-tell"))


async def _existing(actor: Actor, id: str) -> Table:
    """Admission decides who may come, and may have to ask the platform, so this checks nothing more."""
    table = await actor.services.tables.get(id)
    if table is None or table.closure:
        raise Refused(Denied.NO_TABLE)
    return table
