"""Typed commands about tables and seats, and what the chat must check before their actions."""

from bot.chat.buttons import Press
from bot.chat.inbound import acting
from bot.chat.inbound.handlers import settings
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.typed import Misread, read_code
from bot.core.rules.game import Refused
from bot.play.actions import leaving, opening, seats


async def start(request: Request, text: str) -> None:
    own = await request.actor.own_table()
    hosting_here = own and request.group and (own.venue, own.host) == (request.group.key, request.player)
    if text and own and own.in_lobby and hosting_here:
        await settings.house_rules(request, text)
    elif await can_post(request):
        venue = await opening.venue_for(request.actor, solo=not request.in_group)
        rules = read_rules(text, venue.rules, venue.remembered)
        await acting.answer(request, await opening.open_table(request.actor, venue, rules), anew=True)


async def open_by_button(request: Request, press: Press) -> None:
    if await can_post(request):
        await acting.pressed(request, press)


async def join(request: Request, text: str) -> None:
    actor = request.actor
    reply = (
        seats.accept_invitation(actor, await _invited_to(request, text)) if text else seats.join_any(actor)
    )
    await acting.answer(request, await reply)


async def sit(request: Request, press: Press) -> None:
    if must_open_chat(request):
        # A seat in a running match cannot wait for them.
        request.point_to_private("open-chat-first")
    else:
        await acting.pressed(request, press)


async def notify(request: Request, _: object) -> None:
    reply = await seats.notify(request.actor)
    if must_open_chat(request):
        request.point_to_private("will-tell-once-open")
    else:
        request.tell(reply.text)


async def leave(request: Request, text: str) -> None:
    await acting.answer(request, await leaving.leave_anything(request.actor))


async def stop(request: Request, text: str) -> None:
    await acting.answer(request, await leaving.stop_some_table(request.actor))


def must_open_chat(request: Request) -> bool:
    return bool(request.links.private) and not request.account.reachable


async def can_post(request: Request) -> bool:
    """Whether the bot could show a table here. If so, a group that has no language yet takes this one."""
    if lacking := request.details.lacking:
        named = ", ".join(request.words(f"permission-{name}") for name in lacking)
        request.say("cannot-post", permissions=named)
    elif request.group and request.group.language is None and request.player:
        await request.chat.venues.update(request.group, language=request.group_language)
    return not lacking


async def _invited_to(request: Request, text: str) -> str:
    services = request.services
    if request.in_group and not request.whisper:
        raise Refused(Declined.CODE_IN_PRIVATE)
    if (code := read_code(text)) is None:
        raise Misread("misread-code")
    if not services.limits.wrong_codes.has(request.key):
        raise Refused(Declined.CODE_TRIES)
    found = await services.admission.invitations.with_code(code)
    if found and (table := await services.tables.get(found.table)) and not table.closure:
        return table.id
    services.limits.wrong_codes.take(request.key)
    raise Refused(Declined.CODE_WRONG)
