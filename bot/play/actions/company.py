"""Talking to the table, sending somebody a reaction, and going on together after a hand."""

from functools import partial
from typing import Annotated

from pydantic import Field

from bot.core.rules.game import Refused
from bot.core.tables import talk, turns
from bot.core.tables.refusals import Denied
from bot.people.translator import Translator
from bot.play.actions import looking_back, seasons
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import company
from bot.play.reactions import Reaction, ReactionKind

SeatNumber = Annotated[int, Field(ge=0, le=3)]

actions = Actions()


@actions.add("continue")
async def proceed(actor: Actor, /, table: TableId, hand: looking_back.Count) -> Reply:
    await actor.change(table, partial(turns.proceed, player=actor.player, hand=hand))
    return Reply()


@actions.add("talk")
async def open_talk(actor: Actor, /, table: TableId) -> Reply:
    found = await actor.table(table)
    if not found.in_play or actor.player not in found.players:
        raise Refused(Denied.NOT_SEATED)
    context = await actor.context(found)
    return Reply(page=lambda words: company.talk(context(words), muted=actor.account.muted))


@actions.add("say")
async def say(actor: Actor, /, table: TableId, phrase: Annotated[str, Field(max_length=32)]) -> Reply:
    await actor.change(table, partial(talk.say, player=actor.player, phrase=phrase, now=actor.services.now()))
    return Reply()


@actions.add("mute", cost=4)
async def mute(actor: Actor, /, muted: bool) -> Reply:
    await actor.choose(muted=muted)
    return Reply(actor.words("talk-muted" if muted else "talk-unmuted"), stay=True)


@actions.add("player", cost=4)
async def show_player(actor: Actor, /, table: TableId, seat: SeatNumber) -> Reply:
    """Another player's page. One's own seat shows one's statistics."""
    found = await actor.table(table)
    if found.match is None or seat >= len(found.seats):
        raise Refused(Denied.STALE)
    if (other := found.seats[seat].player) == actor.player:
        return await seasons.profile(actor, game=found.rules.options.game)
    rivalry = None if other is None else await actor.services.archive.rivalry(actor.player, other)
    context, may_react = await actor.context(found), actor.player in found.players
    club = await looking_back.club_at(actor, table)
    has_profile = club and other and await actor.services.profiles.games(str(club), other)
    return Reply(
        page=lambda words: company.player(
            context(words),
            seat,
            rivalry,
            club if has_profile else None,
            may_react=may_react,
            muted=actor.account.muted,
        ),
        secret=True,
    )


@actions.add("react")
async def react(actor: Actor, /, table: TableId, seat: SeatNumber, kind: ReactionKind) -> Reply:
    found = await actor.table(table)
    own = found.seat_of(actor.player)
    if found.match is None or seat == own or seat >= len(found.seats):
        raise Refused(Denied.STALE)
    context = await actor.context(found)

    def told(words: Translator) -> str:
        name = context(words).name
        return words("reaction-sent", sender=name(own), to=name(seat), what=words(f"reaction-{kind}"))

    actor.services.reactions.send(Reaction(table, actor.player, own, seat, kind, told))
    return Reply()
