"""Table talk: set phrases, so that nobody can name a tile."""

from dataclasses import replace

from bot.core.rules.game import Refused
from bot.core.tables.refusals import Denied
from bot.core.tables.table import Remark, Table

PHRASES = (
    *("tea", "come-on", "well-played", "good-luck", "hurry", "sorry"),
    *("thanks", "no-luck", "lucky", "who-shuffled", "not-over", "one-more"),
)
"""Their names are stored, and in buttons already sent."""
PAUSE = 20
"""Seconds between one person's remarks."""


def say(table: Table, player: int, phrase: str, now: float) -> Table:
    at = table.seat_of(player)
    if phrase not in PHRASES or not table.in_play:
        raise Refused(Denied.STALE)
    if (spoke_at := table.seats[at].spoke_at) is not None and spoke_at <= now < spoke_at + PAUSE:
        raise Refused(Denied.TALK_TOO_FAST)
    # For a round and a turn, so that it is on the screen that starts each player's next turn.
    remarks = (*(old for old in table.remarks if old.seat != at), Remark(at, phrase, len(table.seats) + 1))
    return replace(table, remarks=remarks).with_seat(at, spoke_at=now)


def a_turn_later(remarks: tuple[Remark, ...]) -> tuple[Remark, ...]:
    return tuple(replace(each, turns_left=each.turns_left - 1) for each in remarks if each.turns_left > 1)
