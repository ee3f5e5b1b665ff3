"""A day's deal as values: how it is drawn, the match that it gives, and the order of those who tried it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import inf
from random import Random
from typing import NamedTuple

from bot.core.review.margins import margins
from bot.core.rules import games
from bot.core.rules.catalogue import SINGLE
from bot.core.rules.classic.match import Match as ClassicMatch
from bot.core.rules.deal import SECRET_BYTES
from bot.core.rules.game import Game, GameName
from bot.core.store.daily import Deal, Try
from bot.core.tables.formats import dump_rules, load_hand, load_rules
from bot.core.tables.house_rules import HouseRules
from bot.core.tables.table import Closure


class Day(NamedTuple):
    club: str
    date: str
    ends_at: float
    deal: Deal | None
    """None until the day's first Play."""


class Listed(NamedTuple):
    entry: Try
    points: float
    place: int
    """Equals share one."""


def rules_for(usual: HouseRules) -> HouseRules:
    return replace(usual.changed({SINGLE: True}), clock=None, hints=False)


def draw(day: Day, usual: HouseRules, chance: Random) -> Deal:
    rules, secret = rules_for(usual), chance.randbytes(SECRET_BYTES)
    seat, starter = (chance.randrange(rules.options.seats) for _ in range(2))
    match = games.begin(rules.options, secret, starter)
    if isinstance(match, ClassicMatch) and match.hand.may_show == seat:
        # The indicator may be shown out of turn, so the computers' replies would depend on who taps faster.
        seat = starter
    return Deal(day.club, day.date, day.ends_at, dump_rules(rules), secret, seat, starter)


def dealt(deal: Deal) -> Game:
    return games.begin(load_rules(deal.rules).options, deal.secret, deal.starter)


def points(options: games.AnyOptions, scores: Sequence[int], seat: int) -> float:
    """Gained on the average opponent. A classic seat's own score is the same after a win and a void hand."""
    sign = 1 if options.game is GameName.CLASSIC else -1
    by_side = [sign * score for score in scores[: options.sides]]
    return margins(options, by_side)[seat]


def hards_points(deal: Deal) -> float | None:
    if deal.hard is None:
        return None
    options, ended = load_rules(deal.rules).options, load_hand(deal.hard_version, deal.hard).match
    return points(options, ended.public_view().scores, deal.seat)


def ranked(deal: Deal, tries: Iterable[Try]) -> list[Listed]:
    """Those who played it to its end, or leaving would beat losing: by points, and then by least loss."""
    options = load_rules(deal.rules).options
    merits = {
        each: (-points(options, each.scores, deal.seat), inf if each.loss is None else each.loss)
        for each in tries
        if each.closure == Closure.FINISHED
    }
    best_first = sorted(merits.values())
    listed = (Listed(each, -merit[0], bisect_left(best_first, merit) + 1) for each, merit in merits.items())
    return sorted(listed, key=lambda each: each.place)
