"""Opening a table: a lobby in a group, or a game against computers in private."""

from contextlib import suppress

from bot.chat.buttons import MessageKind, Press
from bot.chat.inbound.handlers import joining, preferences
from bot.chat.inbound.request import Request
from bot.chat.inbound.rule_parser import read_rules
from bot.core.rules.game import GameName, Refused
from bot.core.store.database import StoreError
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Table
from bot.people.venues import Venue


async def start(request: Request, text: str) -> None:
    venue = await request.venue()
    if text and (lobby := await request.lobby_here()) and lobby.table.host == request.player:
        await preferences.settings(request, text)
        return
    if (opened := await _open(request, venue, read_rules(text, venue.rules, venue.remembered))) is None:
        return
    table, new = opened
    if new or table.solo:
        await _show(request, table)
    if table.solo and not new and text:
        request.say("solo-resumed")
    elif not (new or table.solo):
        messages = await request.messages_of(table)
        messages.group.turn_page("")
        request.redraw(messages, anew=True)
        request.say(
            "lobby-has-rules" if text else "lobby-yours" if request.player in table.players else "lobby-open"
        )


async def new_table(request: Request, press: Press) -> None:
    venue = await request.venue()
    game = press.detail if press.detail in tuple(GameName) else ""
    if opened := await _open(request, venue, read_rules(game, venue.rules, venue.remembered)):
        table, new = opened
        if table.solo and game not in ("", table.rules.options.game):
            request.say("solo-resumed")
        if new or table.solo:
            await _show(request, table)
        else:
            await joining.take_seat(request, await request.messages_of(table), request.applicant(venue))


async def rematch(request: Request, press: Press) -> None:
    past = await request.services.archive.match(press.table)
    venue = past and await request.chat.venues.get(past.result.venue)
    if not venue or (press.on is MessageKind.BOARD and not request.within(venue)):
        raise Refused(Denied.STALE)
    if request.within(venue) and not _can_post(request):
        return
    request.chat.venues.set_shut(venue, False)
    table, _ = await request.services.admission.rematch(press.table, request.applicant(venue))
    await _show(request, table)


async def _open(request: Request, venue: Venue, rules: HouseRules) -> tuple[Table, bool] | None:
    admission, venues = request.services.admission, request.chat.venues
    if not request.in_group:
        table, new = await admission.open_solo(venue.key, request.player, rules)
    elif not _can_post(request):
        return None
    else:
        who = request.applicant(venue)
        if venue.language is None:
            await venues.update(venue, language=request.group_language)
        table, new = await admission.open_lobby(venue.key, who, rules)
    if new:
        with suppress(StoreError):
            await venues.remember(venue, lambda _: rules)
    return table, new


async def _show(request: Request, table: Table) -> None:
    messages = await request.messages_of(table)
    request.redraw(messages)
    request.show_rack(messages)
    if request.tap and messages.shown.waiting(request.player):
        request.point_to_private("open-chat-first")


def _can_post(request: Request) -> bool:
    if lacking := request.details.lacking:
        request.say(
            "cannot-post", permissions=", ".join(request.words(f"permission-{name}") for name in lacking)
        )
    return not lacking
