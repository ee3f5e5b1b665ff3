"""What a player who is losing their turns, or their seat, is told on either surface."""

from bot.core.tables.table import Seat, Table
from bot.core.tables.timing import LONG_SILENCE, MINUTE, MISSES_TO_AUTOPILOT
from bot.people.translator import Translator


def last_warning(words: Translator, table: Table, seat: Seat) -> str:
    """For the mover, just before the turn or the seat may be taken from them."""
    if table.timer.overdue:
        return words("overdue-own", minutes=LONG_SILENCE // MINUTE)
    return words("clock-warning-last" if seat.missed + 1 >= MISSES_TO_AUTOPILOT else "clock-warning")


def absence(words: Translator, table: Table, seat: Seat) -> str | None:
    """What has come of their silence so far, if anything has."""
    if not (table.in_play and seat.taken):
        return None
    if seat.attended:
        return words("absent-once") if seat.missed else None
    if table.paused:
        return words("absent-paused")
    return words("absent-autopilot-counts" if seat.competing else "absent-autopilot")
