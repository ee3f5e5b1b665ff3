"""`/okey tournament`, with a plan, one of a few words, or nothing after it."""

from bot.chat.buttons import Press
from bot.chat.inbound import acting
from bot.chat.inbound.handlers.seats import can_post, must_open_chat
from bot.chat.inbound.night_line import read_plan, read_time
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.typed import fold
from bot.core.rules.game import Refused
from bot.core.tournaments.tournament import Barrier, Night, Phase
from bot.play.actions import night as taking_part
from bot.play.actions import organising
from bot.play.actions.registry import Reply

WORDS = {
    word: meaning
    for meaning, spellings in {
        "move": "move postpone ertele tasi",
        "start": "start baslat",
        "cancel": "cancel stop iptal kapat bitir",
        "withdraw": "withdraw leave cekil ayril",
    }.items()
    for word in spellings.split()
}


async def tournament(request: Request, text: str) -> None:
    text, actor, group = text.removeprefix("plan="), request.actor, request.group
    first, _, rest = text.partition(" ")
    meaning, current = WORDS.get(fold(first)), await _current(request)
    if current and meaning:
        await acting.answer(request, await _act_on(request, current, meaning, rest))
    elif meaning and not (meaning == "start" and rest):
        raise Refused(Barrier.NO_NIGHT)
    elif group is None:
        if text or current is None:
            raise Refused(Declined.GROUPS_ONLY)
        await acting.answer(request, await taking_part.show(actor, current.tournament.id))
    elif current and text:
        raise Refused(Barrier.ONE_AT_A_TIME)
    elif current:
        await request.services.posts.show(group, f"night:{current.tournament.id}")
    elif not await can_post(request):
        return
    elif text:
        plan = read_plan(
            rest if meaning else text, await organising.local_time(actor, group.key), group.remembered
        )
        await organising.announce(actor, group, plan)
    else:
        await acting.answer(request, await organising.draft(actor, group.id))


async def join(request: Request, press: Press) -> None:
    await acting.pressed(request, press)
    if must_open_chat(request):
        request.point_to_private("open-chat-first")


async def _current(request: Request) -> Night | None:
    """The group's or, in private, the soonest of one's own."""
    services = request.services
    if request.group:
        return services.director.of_club(await services.clubs.id_of(request.group.key))
    return min(taking_part.own_nights(request.actor), key=lambda it: it.tournament.starts_at, default=None)


async def _act_on(request: Request, night: Night, meaning: str, rest: str) -> Reply:
    actor, tournament = request.actor, night.tournament
    if meaning == "move":
        to = read_time(rest, await organising.local_time(actor, tournament.venue))
        return await organising.move(actor, tournament.id, to)
    if meaning == "cancel":
        return await organising.call_off(actor, tournament.id)
    if meaning == "withdraw":
        return await taking_part.withdraw(actor, tournament.id)
    if rest:
        raise Refused(Barrier.ONE_AT_A_TIME)
    return await organising.start(actor, tournament.id, gather=tournament.phase is Phase.ENTRY)
