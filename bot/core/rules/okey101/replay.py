"""A hand played again from its deal."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.rules.deal import deal
from bot.core.rules.okey101.hand import Hand
from bot.core.rules.okey101.match import Match


def retraced(ended: Match) -> Iterator[Match]:
    """The match at the deal of its present hand, and after each move that stood. It shows every tile."""
    hand, options = ended.hand, ended.options
    dealt = Hand.dealt(
        deal(hand.secret, options.seats, hand.starter, options.game), hand.starter, hand.secret
    )
    scored = ended.public_view().hand - 1
    match = replace(ended, hand=dealt, scores=ended.scores_at_deal, scored=scored, over=False)
    yield match
    for event in hand.events:
        match = match.play(event.seat, event.move)
        yield match
