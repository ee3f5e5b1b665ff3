"""Hands that are over, in either game. Only then may every rack be seen."""

from cachetools import LRUCache, cached

from bot.core.rules.classic.match import Match as ClassicMatch
from bot.core.rules.game import Game
from bot.core.rules.okey101.match import Match as Match101
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.views.results import classic, okey101
from bot.play.views.results.parts import FinalRack, HandResult, loose_together

__all__ = ["FinalRack", "HandResult", "final_racks", "hand_result"]


def hand_result(context: TableContext, match: Game) -> HandResult:
    if context.daily:
        raise ValueError("a daily deal is shut at its own table, and is opened only from the archive")
    if isinstance(ended := _ended(match), Match101):
        return okey101.hand_result(context, ended.public_view())
    return classic.hand_result(context, ended.public_view())


@cached(LRUCache(256))
def final_racks(words: Translator, match: Game) -> tuple[FinalRack, ...]:
    """By seat. Each takes a search, and every Continue shows them to everybody again."""
    ended = _ended(match)
    racks = (
        okey101.final_rack(words, ended, seat)
        if isinstance(ended, Match101)
        else classic.final_rack(words, ended, seat)
        for seat in range(match.options.seats)
    )
    return tuple(FinalRack(loose_together(groups), note) for groups, note in racks)


def _ended(match: Game) -> ClassicMatch | Match101:
    if not isinstance(match, ClassicMatch | Match101) or not match.hand_over:
        raise ValueError("only a hand that is over has a result")
    return match
