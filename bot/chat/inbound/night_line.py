"""Reading the line that sets a tournament up: `cuma 21:00 101 3 tur`, `tomorrow 9pm partners weekly`."""

from collections.abc import Sequence
from datetime import datetime

from bot.chat.inbound.rule_parser import read_rules
from bot.chat.inbound.times import NUMBER, WEEKDAYS, Line, number, take_time
from bot.chat.inbound.typed import Misread
from bot.core.rules.game import GameName
from bot.core.tables.house_rules import HouseRules
from bot.core.tournaments.plans import usual_rules, with_fixed_hands
from bot.core.tournaments.tournament import ROUNDS, SEATS, USUAL_ROUNDS, Plan

ROUND = "tur(?:lu|luk)?|rounds?|raund|raunt"


def read_plan(text: str, now: datetime, remembered: Sequence[HouseRules]) -> Plan:
    """`remembered` is the group's last rules for each game. Raises `Misread` unless it has one meaning."""
    line = Line(text)
    weekly = bool(
        line.take(f"weekly|every week|her hafta|haftalik|(?:every|her)(?= (?:{'|'.join(WEEKDAYS)}))")
    )
    counts = [1 for _ in line.take(f"(?:tek|single) (?:{ROUND})")]
    for pattern in rf"(?<![:.]){NUMBER} ?(?:{ROUND})", rf"(?:{ROUND}) ?[=: ] ?(\d\d?)(?![:.]\d)":
        counts += (number(found[1]) for found in line.take(pattern))
    if len(set(counts)) > 1 or not set(counts) <= set(ROUNDS) or line.take(ROUND):
        raise Misread("night-ask-rounds")
    starts_at = take_time(line, now, weekly=weekly)
    usual = [usual_rules(remembered, game) for game in (None, *GameName)]
    rules = read_rules(line.rest, usual[0], usual, beside_a_time=True)
    if rules.options.seats != SEATS or rules.clock is None:
        raise Misread("night-ask-table")
    rounds = counts[0] if counts else USUAL_ROUNDS
    return Plan(with_fixed_hands(rules), rounds, starts_at.timestamp() if starts_at else None, weekly)


def read_time(text: str, now: datetime) -> float | None:
    """A line that has nothing else in it."""
    line = Line(text)
    line.take("to")
    moment = take_time(line, now)
    if line.rest:
        raise Misread("night-ask-time-only", line.rest)
    return moment.timestamp() if moment else None
