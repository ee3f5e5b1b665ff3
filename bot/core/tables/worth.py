"""What a table's match counts for."""

from enum import StrEnum

from bot.core.computer import Level
from bot.core.rules.games import AnyOptions, ClassicOptions
from bot.core.store.results import FULL_MATCH, Belonging, Worth
from bot.core.tables.table import Seat, Table

PLAIN_FINISH = 2
"""The fewest points that a classic hand takes from its losers."""


class Limit(StrEnum):
    """What makes a match so easy to arrange that a season takes only a few like it."""

    GUEST = "guest"
    EASY = "easy"
    SHORT = "short"


def worth_of(table: Table) -> Worth:
    """As it was fixed at the deal or, in a lobby, as it would be with those who are seated now."""
    if table.worth:
        return table.worth
    if _has_guest(table) and (not may_count_it(table) or yet_to_count_it(table)):
        return Worth.WITH_GUEST
    if _sides(table, Belonging.MEMBER, Belonging.OUTSIDER) < 2:
        return Worth.NO_RIVAL
    if _sides(table, Belonging.MEMBER) < 2 or not table.in_club:
        return Worth.NO_SEASON
    return Worth.LIMITED if limit_on(table) and not table.event else Worth.RATED


def limit_on(table: Table) -> Limit | None:
    members = sum(seat.competing and seat.belonging is Belonging.MEMBER for seat in table.seats)
    if _has_guest(table):
        return Limit.GUEST
    if table.rules.level is Level.EASY and any(seat.player is None for seat in table.seats):
        return Limit.EASY
    return Limit.SHORT if members == 2 and is_short(table.rules.options) else None


def may_count_it(table: Table) -> bool:
    """Whether a guest is seated, and the others' agreement would make the match a rated one."""
    return _has_guest(table) and _sides(table, Belonging.MEMBER, Belonging.OUTSIDER) >= 2


def yet_to_count_it(table: Table) -> list[Seat]:
    rated = (seat for seat in table.seats if seat.competing and seat.belonging is not Belonging.GUEST)
    return [seat for seat in rated if not seat.counts_it]


def is_short(options: AnyOptions) -> bool:
    """Whether the rules make for a match of only a hand or two."""
    if options.hands is not None:
        return options.hands < FULL_MATCH
    assert isinstance(options, ClassicOptions)
    return (options.points or 0) <= PLAIN_FINISH * (FULL_MATCH - 1)


def _has_guest(table: Table) -> bool:
    return any(seat.belonging is Belonging.GUEST for seat in table.seats)


def _sides(table: Table, *who: Belonging) -> int:
    seats = (at for at, seat in enumerate(table.seats) if seat.competing and seat.belonging in who)
    return len(set(map(table.rules.options.side_of, seats)))
