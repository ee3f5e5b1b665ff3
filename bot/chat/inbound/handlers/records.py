"""Looking into the record books, and being struck from them."""

from contextlib import suppress
from functools import partial

from bot.chat.buttons import Press
from bot.chat.delivery.slots import Screen
from bot.chat.inbound.request import Build, Declined, Request
from bot.chat.inbound.typed import fold
from bot.chat.screens import records
from bot.chat.text import lines
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.sorting import Sort, arrange
from bot.core.rules.game import Refused
from bot.core.store.archive import PastMatch
from bot.core.store.results import ALL_TIME, month_of
from bot.core.tables import seating
from bot.core.tables.formats import load_hand
from bot.core.tables.table import Denied

LEADERS = 10
MATCHES = 10


async def stats(request: Request, text: str) -> None:
    career = await request.services.archive.career(request.player)
    request.reply(partial(records.statistics, name=request.account.name, career=career))


async def top(request: Request, text: str) -> None:
    request.reply(
        await _leaderboard(request, monthly=not {"month", "ay", "aylik"}.isdisjoint(fold(text).split())),
        public=True,
    )


async def top_period(request: Request, press: Press) -> None:
    request.rewrite(press, await _leaderboard(request, monthly=press.detail == records.THIS_MONTH))


async def history(request: Request, text: str) -> None:
    request.reply_privately(await _last_matches(request))


async def back_to_history(request: Request, press: Press) -> None:
    _require_confidence(request)
    request.rewrite(press, await _last_matches(request))


async def sheet(request: Request, press: Press) -> None:
    match, hands, number = await _own_match(request, press)
    context, views = (
        records.looking_back(request.words, match, request.player),
        list(map(Match.public_view, hands)),
    )
    request.rewrite(press, lambda _: records.score_sheet(context, match, views, number))


async def past_hand(request: Request, press: Press) -> None:
    match, hands, number = await _own_match(request, press)
    if not 1 <= number <= len(hands):
        raise Refused(Denied.STALE)
    hand = hands[number - 1].hand
    racks = [arrange(rack, hand.indicator, Sort.MELDS) for rack in hand.racks]
    if hand.outcome and hand.outcome.finish and hand.outcome.winner is not None:
        racks[hand.outcome.winner] = hand.outcome.finish.groups
    past = records.PastHand(hands[number - 1].public_view(), tuple(racks))
    request.rewrite(
        press, lambda words: records.final_racks(records.looking_back(words, match, request.player), past)
    )


async def ask_to_forget(request: Request, text: str) -> None:
    request.reply_privately(records.ask_to_forget)


async def forget(request: Request, press: Press) -> None:
    _require_confidence(request)
    services, player = request.services, request.player
    for table in filter(None, (services.tables.table_of(player), services.tables.solo_of(player))):
        with suppress(Refused):
            await services.tables.change(table.id, partial(seating.leave, player=player))
    await services.directory.forget(request.account)
    services.updater.dismiss(player)
    request.rewrite(press, lambda words: Screen(lines(words("forgotten"))))


async def _leaderboard(request: Request, *, monthly: bool) -> Build:
    if not request.in_group:
        raise Refused(Declined.GROUPS_ONLY)
    period = month_of(request.services.now()) if monthly else ALL_TIME
    leaders = await request.services.archive.leaders(
        request.where.platform, request.where.chat, period, LEADERS
    )
    return partial(records.leaderboard, leaders=leaders, monthly=monthly)


async def _last_matches(request: Request) -> Build:
    matches = await request.services.archive.last_matches(request.player, MATCHES)
    return partial(records.history, player=request.player, matches=matches)


async def _own_match(request: Request, press: Press) -> tuple[PastMatch, list[Match], int]:
    """The match that a button names, how it stood after each hand, and the hand's number if it names one."""
    _require_confidence(request)
    id, _, number = press.detail.partition(".")
    match = await request.services.archive.match(id)
    if match is None or match.seat_of(request.player) is None:
        raise Refused(Denied.STALE)
    hands = [load_hand(*stored) for stored in await request.services.archive.hands(match)]
    return match, hands, int(number) if number.isdecimal() else 1


def _require_confidence(request: Request) -> None:
    if not request.in_confidence:
        raise Refused(Denied.STALE)
