"""Taking a seat, or waiting for one: in the queue, as a watcher, or until the next table opens."""

from dataclasses import replace
from functools import partial

from bot.chat.buttons import Press
from bot.chat.inbound.request import Declined, Request
from bot.chat.inbound.typed import Misread, read_code
from bot.chat.messages.table import TableMessages
from bot.core.rules.game import Refused
from bot.core.tables import seating
from bot.core.tables.admission import Applicant
from bot.core.tables.refusals import Denied

SIDES = {"0": 0, "1": 1}


async def join(request: Request, press: Press) -> None:
    messages = await request.named(press)
    await take_seat(request, messages, request.applicant(messages.shown.venue), SIDES.get(press.detail))


async def join_typed(request: Request, text: str) -> None:
    if text:
        messages = await _invited_to(request, text)
        await take_seat(request, messages, replace(request.applicant(messages.shown.venue), invited=True))
        return
    if not request.in_group:
        raise Refused(Declined.CODE_WANTED)
    if not (here := await request.tables_here()):
        raise Refused(Declined.NO_TABLE_HERE)
    own = [each for each in here if each.table.find(request.player) is not None]
    if joinable := [each for each in here if each.table.in_lobby] or own:
        await take_seat(request, joinable[0], request.applicant(request.group))
    else:
        request.redraw(here[-1], anew=True)
        request.say("match-under-way")


async def take_seat(
    request: Request, messages: TableMessages, who: Applicant, side: int | None = None
) -> None:
    player, shown = who.player, messages.shown
    newcomer = player not in messages.table.occupants
    try:
        table = await request.services.admission.join(messages.table.id, who, side)
    except Refused as refusal:
        if refusal.reason is not Denied.ALREADY_SEATED or not shown.waiting(player):
            raise
    else:
        if side is not None and table.seats[table.seat_of(player)].wants_other_side:
            request.say("other-side-asked")
    _welcome(request, messages, "joined" if newcomer else "")


async def sit(request: Request, press: Press) -> None:
    messages = await request.named(press)
    if request.links.private and not request.account.reachable:
        # A seat in a running match cannot wait for them.
        request.point_to_private("open-chat-first")
        return
    await request.services.admission.sit(press.table, request.applicant(messages.shown.venue))
    request.rack_at(messages).page = ""
    _welcome(request, messages, "sat-down")


async def queue(request: Request, press: Press) -> None:
    messages = await request.named(press)
    await request.services.admission.enqueue(press.table, request.applicant(messages.shown.venue))
    if request.player in messages.people:
        _welcome(request, messages, "")
    if not request.answer.url:
        request.say("queued")


async def watch(request: Request, press: Press) -> None:
    messages = await request.named(press)
    await request.services.admission.watch(press.table, request.applicant(messages.shown.venue))
    request.show_rack(messages, anew=not request.unseen_by_others)
    if not request.on_whisper:
        request.point_to_private("sent-privately")


async def stop_waiting(request: Request, press: Press) -> None:
    step = seating.stop_watching if press.detail == "watch" else seating.stop_waiting
    await request.change(await request.named(press), partial(step, player=request.player))


async def notify(request: Request, _: object) -> None:
    await request.services.clubs.ask_to_be_told(request.require_group().key, request.player)
    if request.links.private and not request.account.reachable:
        request.point_to_private("will-tell-once-open")
    else:
        request.say("will-tell")


def _welcome(request: Request, messages: TableMessages, toast: str) -> None:
    if request.in_group:
        request.redraw(messages)
    own = request.rack_at(messages).posted
    request.show_rack(messages, anew=not (request.tap and own and own.message == request.tap.message))
    if messages.shown.waiting(request.player):
        request.point_to_private("open-chat-first")
    elif toast and request.in_group:
        request.toast(request.words(toast))


async def _invited_to(request: Request, text: str) -> TableMessages:
    services = request.services
    if request.in_group and not request.whisper:
        raise Refused(Declined.CODE_IN_PRIVATE)
    if (code := read_code(text)) is None:
        raise Misread("misread-code")
    if not services.limits.wrong_codes.left(request.key, services.now()):
        raise Refused(Declined.CODE_TRIES)
    if table := services.admission.invited_to(code):
        return await request.messages_of(table)
    services.limits.wrong_codes.take(request.key, services.now())
    raise Refused(Declined.CODE_WRONG)
