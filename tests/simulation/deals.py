"""Deals that are close to a finish, so that a run spends its time on what happens around the turns."""

from collections import Counter
from contextlib import ExitStack, contextmanager
from random import Random
from unittest.mock import patch

from bot.core.rules.deal import Deal, deal
from bot.core.rules.game import GameName
from bot.core.rules.tiles import FACES, FULL_SET, okey_of

DEALERS = ("classic.hand", "okey101.match", "okey101.replay", "records.writing")
"""The modules of the rules that deal from a secret."""
MELD_SIZES = {GameName.CLASSIC: (4, 4, 3, 2), GameName.OKEY101: (4, 4, 3, 3, 3, 3)}
"""What is ready on a rack: all of it but one tile, or two for the starter."""


@contextmanager
def short_hands(share):
    """Makes this share of deals short ones. A secret still always gives the same deal."""

    def dealt(secret, seats, starter, game=GameName.CLASSIC):
        fair, chance = deal(secret, seats, starter, game), Random(secret)
        return _close_to_a_finish(fair, MELD_SIZES[game], chance) if chance.random() < share else fair

    with ExitStack() as stack:
        for module in DEALERS:
            stack.enter_context(patch(f"bot.core.rules.{module}.deal", dealt))
        yield


def _close_to_a_finish(fair, sizes, chance):
    left = Counter(FULL_SET)
    left[fair.indicator] -= 1

    def take_meld(size):
        """Nothing, if the tiles that are left make it hard to find."""
        for _ in range(20):
            colour, number = chance.randrange(4), chance.randrange(13)
            run = FACES[13 * colour : 13 * colour + 13][number : number + size]
            meld = run if chance.random() < 0.7 else chance.sample(FACES[number::13], size)
            if len(meld) == size and all(left[tile] for tile in meld) and okey_of(fair.indicator) not in meld:
                left.subtract(meld)
                return meld
        return ()

    ready = [[tile for size in sizes for tile in take_meld(size)] for _ in fair.racks]
    stock = list(left.elements())
    chance.shuffle(stock)
    for rack, dealt in zip(ready, fair.racks, strict=True):
        rack += [stock.pop() for _ in dealt[len(rack) :]]
        chance.shuffle(rack)
    return Deal(fair.indicator, tuple(map(tuple, ready)), tuple(stock))
