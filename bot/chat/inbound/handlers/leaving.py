"""Getting up from a table, and stopping it. Whatever would end a match is asked about first."""

from functools import partial

from bot.chat.buttons import MessageKind, Press
from bot.chat.delivery.slots import Note, Urgency
from bot.chat.inbound.request import Declined, Request
from bot.chat.messages.table import TableMessages
from bot.chat.screens import notices
from bot.chat.screens.games import SCREENS
from bot.core.rules.game import Refused
from bot.core.tables import seating, stopping
from bot.core.tables.refusals import Denied
from bot.core.tables.stopping import Cost
from bot.core.tables.table import Table
from bot.people.venues import private_chat


async def leave_typed(request: Request, text: str) -> None:
    player = request.player
    if (messages := await request.own_table()) is None:
        if not (waited_at := [each for each in await request.tables.of(player) if each.find(player) is None]):
            raise Refused(Denied.NOT_SEATED)
        for table in waited_at:
            await request.tables.change(table.id, partial(seating.stop_waiting, player=player))
    elif messages.table.in_play and messages.table.alone:
        await _ask_to_leave(request, None, messages)
        return
    else:
        outcome = stopping.on_leaving(messages.table, player)
        table = await request.change(messages, partial(stopping.leave, player=player, agreed=outcome))
        if outcome is stopping.Leaving.LAST_UNLESS_BACK and table.in_play:
            request.say("you-left-match")
            return
    request.say("you-left")


async def leave_lobby(request: Request, press: Press) -> None:
    messages, player = await request.named(press), request.player

    def leave_before_the_deal(table: Table) -> Table:
        if not table.in_lobby:
            raise Refused(Denied.ALREADY_STARTED)
        return (seating.leave if player in table.players else seating.stop_waiting)(table, player)

    if player not in messages.table.people:
        raise Refused(Denied.NOT_SEATED)
    await request.change(messages, leave_before_the_deal)
    request.redraw(messages)
    request.toast(request.words("you-left"))


async def ask_to_leave(request: Request, press: Press) -> None:
    await _ask_to_leave(request, press, await request.named(press))


async def leave_match(request: Request, press: Press) -> None:
    require_asker(request, press)
    messages = await request.named(press)
    outcome = stopping.on_leaving(messages.table, request.player)
    # A button of format 1 names no outcome. It was worded for a game that ends only if it is a solo one.
    agreed = (
        press.detail.partition(".")[0] == outcome
        if press.detail
        else messages.table.solo or not messages.table.alone
    )
    if not agreed:
        await _ask_to_leave(request, press, messages)
        return
    await request.change(messages, partial(stopping.leave, player=request.player, agreed=outcome))
    _close_question(request, press, messages, "you-left")


async def stop_typed(request: Request, text: str) -> None:
    own, in_chat = await request.own_table(), await request.tables_here(any_topic=True)
    tables = (
        [own] if own and (own in in_chat or not request.in_group) else await request.tables_here() or in_chat
    )
    if not tables:
        raise Refused(Declined.NO_TABLE_HERE if request.in_group else Denied.NOT_SEATED)
    if len(tables) == 1:
        await _ask_to_stop(request, None, tables[0])
    elif await request.is_admin():
        shown = [each.shown for each in tables]
        request.reply(
            lambda words: notices.which_to_stop(words, [it.context(None, words.language) for it in shown])
        )
    else:
        raise Refused(Denied.CANNOT_STOP)


async def ask_to_stop(request: Request, press: Press) -> None:
    await _ask_to_stop(request, press, await request.named(press))


async def stop(request: Request, press: Press) -> None:
    require_asker(request, press)
    messages = await request.named(press)
    cost = stopping.cost(messages.table, request.account.id)
    if press.detail.partition(".")[0] != cost:
        await _ask_to_stop(request, press, messages)
        return
    await _stop(request, messages, cost, await _is_admin(request, messages))
    _close_question(request, press, messages, "you-stopped")


async def call_vote(request: Request, press: Press) -> None:
    require_asker(request, press)
    messages = await request.named(press)
    await request.change(
        messages, partial(stopping.call_vote, player=request.player, now=request.services.now())
    )
    _close_question(request, press, messages, "vote-opened")


async def vote(request: Request, press: Press) -> None:
    step = partial(stopping.cast, player=request.player, yes=press.detail == "yes")
    await request.change(await request.named(press), step)
    request.toast(request.words("vote-counted"))


def require_asker(request: Request, press: Press) -> None:
    """A question in a group is seen by all, and is for one of them, unless an anonymous admin asked."""
    if press.detail.partition(".")[2] not in ("", "0", str(request.account.id)):
        raise Refused(Declined.NOT_YOUR_QUESTION)


async def _ask_to_leave(request: Request, press: Press | None, messages: TableMessages) -> None:
    table, player = messages.table, request.player
    outcome = stopping.on_leaving(table, player)
    await request.show(press, partial(notices.ask_to_leave, table=table.id, asker=player, outcome=outcome))


async def _ask_to_stop(request: Request, press: Press | None, messages: TableMessages) -> None:
    player, admin = request.account.id, await _is_admin(request, messages)
    if (table := messages.table).closure:
        raise Refused(Denied.NO_TABLE)
    if table.match is None:
        await _stop(request, messages, Cost.UNPLAYED, admin)
        request.say("you-stopped")
        return
    alone = stopping.may_stop(table, player, admin=admin)
    no_vote = stopping.why_no_vote(table, player)
    if no_vote and not alone:
        raise Refused(no_vote if player in table.players else Denied.CANNOT_STOP)
    question = partial(
        notices.ask_to_stop,
        table=table.id,
        asker=player,
        cost=stopping.cost(table, player) if alone else None,
        vote=not no_vote and (table.progress.played or not alone),
    )
    at, screens = table.find(player), SCREENS[table.match.options.game]
    can_finish = at is not None and screens.can_finish(table.match.seat_view(at))
    if can_finish and request.in_group and not request.whisper:
        # That a rack can finish is not for the group to read, so its owner is told apart.
        request.chat.outbox.refresh(
            Note(private_chat(request.account), notices.line(request.words("stop-but-can-finish"))),
            Urgency.ANSWER,
        )
        can_finish = False
    await request.show(press, partial(question, can_finish=can_finish))


async def _stop(request: Request, messages: TableMessages, cost: Cost, admin: bool) -> None:
    await request.change(
        messages, partial(stopping.stop, player=request.account.id, agreed=cost, admin=admin)
    )


async def _is_admin(request: Request, messages: TableMessages) -> bool:
    needed = request.account.id != messages.table.host and request.within(messages.shown.venue)
    return needed and await request.is_admin()


def _close_question(request: Request, press: Press, messages: TableMessages, phrase: str) -> None:
    if press.on is MessageKind.RACK:
        request.rack_at(messages).page = ""
    else:
        request.rewrite(press, lambda words: notices.line(words(phrase)))
