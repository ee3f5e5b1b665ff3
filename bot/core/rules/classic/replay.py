"""A hand played again from its deal."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.rules.classic.hand import Hand, Phase
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move


def retraced(ended: Match) -> Iterator[Match]:
    """The match at the deal of its present hand, and after each move. It shows every tile."""
    hand, options = ended.hand, ended.options
    dealt = Hand.dealt(hand.secret, options.seats, hand.starter, showing=options.showing)
    match = replace(ended, hand=dealt, scores=ended.scores_at_deal, over=False)
    yield match
    for seat, act, tile in hand.events:
        # A finish with the last discard is one move, which takes it too.
        if not (act is Act.TAKE and match.hand.phase is Phase.LAST_CHANCE):
            match = match.play(seat, Move(act, tile if act is Act.DISCARD else None))
            yield match
