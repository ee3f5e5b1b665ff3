"""Positions of 101 in which seat 0 is to move. The indicator is R4, so R5 is wild."""

from dataclasses import replace
from functools import cache
from random import Random

from bot.core.computer import choose
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.hand import Hand, Phase
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import Event, discard
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import LaidOkey, Opening, Way
from bot.core.rules.tiles import Tile
from tests.rules.okey101.samples import careless

TABLE = "K9 K10 K11, Y9 Y10 Y11, B6 B7 B8, Y4 Y5 Y6, R10 R11 R12"


def staged(rack, opened=False, holding=(21, 21, 21), stock=20, offer="", dropped="", scores=None, **options):
    """The others have opened unless they hold 21 tiles. `dropped` are the next player's discards."""
    rules, opening = Options(**options), Opening(Way.MELDS, 101)
    openings = (opening if opened else None, *(opening if held < 21 else None for held in holding))
    groups = [read_group(read_tiles(tiles), Tile.R4) for tiles in TABLE.split(",") if any(openings)]
    hand = Hand(
        secret=b"",
        starter=0,
        indicator=Tile.R4,
        racks=(read_tiles(rack), *((Tile.R1,) * held for held in holding)),
        stock=(Tile.K13,) * stock,
        piles=((), read_tiles(dropped), (), read_tiles(offer)),
        openings=openings,
        groups=tuple(groups),
        phase=Phase.TAKE if offer else Phase.DISCARD,
        events=tuple(Event(1, discard(tile)) for tile in read_tiles(dropped)),
    )
    match = Match.with_hand(rules, hand)
    return replace(match, scores=scores) if scores else match


def with_a_rivals_okey(rack):
    """Under the okey fine, with seat 1's okey standing for Y2 in the sixth group."""
    match = staged(rack, opened=True, holding=(8, 8, 8), okey_fine=True)
    groups = (*match.hand.groups, read_group(read_tiles("Y1 R5 Y3"), Tile.R4, 1))
    return replace(match, hand=replace(match.hand, groups=groups, laid_okeys=(LaidOkey(5, 1),)))


def turn_of(match, level):
    """The moves with which `level` plays the rest of the turn, and the match after them."""
    moves, after = [], match
    while after.turn == match.turn and not after.hand_over and len(moves) < 30:
        moves.append(choose(after.seat_view(after.mover), level))
        after = after.play(after.mover, moves[-1])
    return moves, after


@cache
def careless_hand(seed):
    """Each state of a hand under random options, with moves that no computer would make."""
    random = Random(seed)
    seats = (4, 4, 3, 4, 2)[seed % 5]
    options = Options(random.randint(1, 2), seed % 3 == 1, seats, seats == 4 and seed % 2 == 1)
    if seed >= 5:
        options = replace(options, feeding=True, okey_fine=True, two_a_side=True)
    states = [Match.begin(options, random.randbytes(32), random.randrange(seats))]
    while not (match := states[-1]).hand_over:
        states.append(match.play(match.mover, careless(random, match.seat_view(match.mover))))
    return states
