"""What a match counts for, beyond its players' own statistics."""

from enum import StrEnum

from bot.core.tables.table import Table


class Worth(StrEnum):
    RATED = "rated"
    NO_RIVAL = "no-rival"
    """Only one side has people on it. It counts on the leaderboard, but moves no rating."""
    WITH_GUEST = "with-guest"
    """It counts on no leaderboard and moves no rating, since one person can be many guests."""


def worth_of(table: Table) -> Worth:
    """In a lobby, what it would be if the match began with those who are seated now."""
    if table.guests:
        return Worth.WITH_GUEST
    sides = {table.rules.options.side_of(at) for at, seat in enumerate(table.seats) if seat.competing}
    return Worth.RATED if len(sides) >= 2 else Worth.NO_RIVAL
