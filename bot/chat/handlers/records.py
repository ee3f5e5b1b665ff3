"""Looking into the record books, and being struck from them."""

from contextlib import suppress
from functools import partial

from bot.chat.buttons import Press
from bot.chat.screens import records
from bot.chat.slots import Screen
from bot.chat.text import lines
from bot.chat.visit import Build, Declined, Visit
from bot.core.rules.match import Match
from bot.core.rules.moves import Refused
from bot.core.rules.sorting import Sort, arrange
from bot.core.rules.view import public_view
from bot.core.store.archive import PastMatch
from bot.core.store.results import ALL_TIME, month_of
from bot.core.tables import seating
from bot.core.tables.formats import load_hand
from bot.core.tables.table import Denied

LEADERS = 10
MATCHES = 10


async def stats(visit: Visit, text: str) -> None:
    career = await visit.house.archive.career(visit.player)
    visit.reply(partial(records.statistics, name=visit.account.name, career=career))


async def top(visit: Visit, text: str) -> None:
    visit.reply(
        await _leaderboard(visit, monthly=not {"month", "ay", "aylik"}.isdisjoint(text.split())), public=True
    )


async def top_period(visit: Visit, press: Press) -> None:
    visit.rewrite(press, await _leaderboard(visit, monthly=press.detail == records.THIS_MONTH))


async def history(visit: Visit, text: str) -> None:
    visit.confide(await _last_matches(visit))


async def back_to_history(visit: Visit, press: Press) -> None:
    _require_confidence(visit)
    visit.rewrite(press, await _last_matches(visit))


async def sheet(visit: Visit, press: Press) -> None:
    match, hands, number = await _own_match(visit, press)
    outlook, views = records.looking_back(visit.words, match, visit.player), list(map(public_view, hands))
    visit.rewrite(press, lambda _: records.score_sheet(outlook, match, views, number))


async def past_hand(visit: Visit, press: Press) -> None:
    match, hands, number = await _own_match(visit, press)
    if not 1 <= number <= len(hands):
        raise Refused(Denied.STALE)
    hand = hands[number - 1].hand
    racks = [arrange(rack, hand.indicator, Sort.MELDS) for rack in hand.racks]
    if hand.outcome and hand.outcome.finish and hand.outcome.winner is not None:
        racks[hand.outcome.winner] = hand.outcome.finish.groups
    past = records.PastHand(public_view(hands[number - 1]), tuple(racks))
    visit.rewrite(
        press, lambda words: records.final_racks(records.looking_back(words, match, visit.player), past)
    )


async def ask_to_forget(visit: Visit, text: str) -> None:
    visit.confide(records.ask_to_forget)


async def forget(visit: Visit, press: Press) -> None:
    _require_confidence(visit)
    house, player = visit.house, visit.player
    for table in filter(None, (house.hall.table_of(player), house.hall.solo_of(player))):
        with suppress(Refused):
            await house.hall.change(table.id, partial(seating.leave, player=player))
    await house.directory.forget(visit.account)
    house.stage.dismiss(player)
    visit.rewrite(press, lambda words: Screen(lines(words("forgotten"))))


async def _leaderboard(visit: Visit, *, monthly: bool) -> Build:
    if not visit.in_group:
        raise Refused(Declined.GROUPS_ONLY)
    period = month_of(visit.house.now()) if monthly else ALL_TIME
    leaders = await visit.house.archive.leaders(visit.where.platform, visit.where.chat, period, LEADERS)
    return partial(records.leaderboard, leaders=leaders, monthly=monthly)


async def _last_matches(visit: Visit) -> Build:
    matches = await visit.house.archive.last_matches(visit.player, MATCHES)
    return partial(records.history, player=visit.player, matches=matches)


async def _own_match(visit: Visit, press: Press) -> tuple[PastMatch, list[Match], int]:
    """The match that a button names, how it stood after each hand, and the hand's number if it names one."""
    _require_confidence(visit)
    id, _, number = press.detail.partition(".")
    match = await visit.house.archive.match(id)
    if match is None or match.seat_of(visit.player) is None:
        raise Refused(Denied.STALE)
    hands = [load_hand(*stored) for stored in await visit.house.archive.hands(match)]
    return match, hands, int(number) if number.isdecimal() else 1


def _require_confidence(visit: Visit) -> None:
    if not visit.in_confidence:
        raise Refused(Denied.STALE)
