"""Matches for tests: set up by hand, or played at random."""

from dataclasses import replace

from bot.core.rules.classic.hand import Phase
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.options import Options
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import FULL_SET, Tile, okey_of, without

DRAW, TAKE, FINISH, SHOW, PASS = (Move(act) for act in (Act.DRAW, Act.TAKE, Act.FINISH, Act.SHOW, Act.PASS))

# With the indicator R4, so that R5 is wild.
MELDS = "B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 K11 K12 K13"
PAIRS = "R1 R1 R9 R9 Y2 Y2 Y13 Y13 K3 K3 K9 K9 B11 B11"
LACKS_K13 = MELDS.removesuffix(" K13") + " R8"


def discard(name):
    return Move(Act.DISCARD, Tile[name])


def staged(*racks, stock="", indicator=Tile.R4, scores=None, **options):
    """Seat 0 starts. Racks and the top of the stock are as given, then filled up with scattered tiles."""
    match = Match.begin(Options(**options), bytes(32), starter=0)
    hand = match.hand
    given = [read_tiles(rack) for rack in racks] + [()] * (len(hand.racks) - len(racks))
    rest = without(FULL_SET, indicator)
    for tile in sum(given, read_tiles(stock)):
        rest = without(rest, tile)
    filler = sorted(rest, key=lambda tile: (tile in (indicator, okey_of(indicator)), tile * 17 % 53))
    filler = iter(filler[::2][:-2] + filler[1::2][:-2] + filler[-4:])
    dealt = tuple(
        rack + tuple(next(filler) for _ in range(len(size) - len(rack)))
        for rack, size in zip(given, hand.racks, strict=True)
    )
    holders = (seat for seat, rack in enumerate(dealt) if match.options.showing and indicator in rack)
    hand = replace(
        hand,
        indicator=indicator,
        racks=dealt,
        stock=(*read_tiles(stock), *filler),
        may_show=next(holders, None),
    )
    return replace(match, hand=hand, scores=scores or match.scores)


def with_stock(match, size):
    return replace(match, hand=replace(match.hand, stock=match.hand.stock[:size]))


def played(match, *moves):
    """Each move by whoever's turn it is."""
    for move in moves:
        match = match.play(match.hand.mover, move)
    return match


def idle_turn(match):
    """The mover draws if they must, and discards their newest tile."""
    if match.hand.phase is Phase.TAKE:
        match = played(match, DRAW)
    return played(match, Move(Act.DISCARD, match.hand.racks[match.hand.mover][-1]))


def random_options(rng):
    seats, (points, hands) = (
        rng.randint(2, 4),
        rng.choice(((None, None), (1, None), (3, None), (6, None), (1, 2))),
    )
    return Options(
        points=points,
        hands=hands,
        coloured_hand=rng.random() < 0.3,
        play_off=rng.random() < 0.7,
        showing=rng.random() < 0.7,
        coloured=rng.random() < 0.5,
        stacked=rng.random() < 0.5,
        seats=seats,
        partners=seats == 4 and rng.random() < 0.5,
    )


def states(rng, options, choose):
    """Every state of a match in which `choose` turns the mover's view into a move."""
    match = Match.begin(options, rng.randbytes(32), rng.randrange(options.seats))
    yield match
    while not match.over:
        if match.hand.outcome:
            match = match.next_hand(rng.randbytes(32))
        else:
            match = played(match, choose(match.seat_view(match.hand.mover)))
        yield match


def reshuffled(match, seat, rng):
    """The same match to the eyes of `seat` (None for the public), with all that is hidden dealt anew."""
    hand = match.hand
    others = [at for at in range(len(hand.racks)) if at != seat]
    hidden = [*hand.stock, *(tile for at in others for tile in hand.racks[at])]
    rng.shuffle(hidden)
    racks = tuple(
        tuple(hidden.pop() for _ in rack) if at in others else rack for at, rack in enumerate(hand.racks)
    )
    may_show = hand.may_show if hand.may_show == seat else rng.choice([None, *others])
    return replace(match, hand=replace(hand, racks=racks, stock=tuple(hidden), may_show=may_show))
