"""Racks for tests and benchmarks: written out, or drawn at random."""

from collections import Counter
from itertools import cycle, islice, product

from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import FACES, FULL_SET, Tile, okey_of, without
from tests.rules import referee

SHAPES = ("random", "winning", "nearly winning")


def groups(text):
    return tuple(read_tiles(group) for group in text.split("|"))


def sample_racks(rng, count):
    """(shape, rack, indicator), evenly over the shapes, 0 to 2 okeys, and 14 and 15 tiles."""
    for shape, okeys, size in islice(cycle(product(SHAPES, range(3), (14, 15))), count):
        indicator = rng.choice(FACES)
        yield shape, _rack(rng, indicator, shape, okeys, size), indicator


def _rack(rng, indicator, shape, okeys, size):
    okey = okey_of(indicator)
    plain = Counter(tile for tile in without(FULL_SET, indicator) if tile is not okey)
    rack = []
    if shape != "random":
        while not rack or Counter(rack) - plain:
            rack = [Tile.F if face is okey else face for face in _finish(rng)]
        if size == 15:
            rack.append(rng.choice(list((plain - Counter(rack)).elements())))
        spoiled = rng.randint(1, 2) if shape == "nearly winning" else 0
        rack = rng.sample(rack, size - okeys - spoiled)
    rack += rng.sample(list((plain - Counter(rack)).elements()), size - okeys - len(rack))
    return tuple(rng.sample(rack + [okey] * okeys, size))


def _finish(rng):
    if rng.random() < 0.15:
        return rng.sample(FACES, 7) * 2
    # Half of the racks keep to a few numbers, where melds cross and the split is hard to find.
    start = rng.randrange(9)
    numbers = rng.choice((referee.LADDER[start : start + 6], referee.LADDER))
    faces = []
    while len(faces) != 14:
        meld = rng.choice(rng.choice((referee.RUNS, referee.RUNS, referee.RUNS, referee.SETS)))
        if 14 - len(faces) - len(meld) in (0, *range(3, 12)) and all(number in numbers for _, number in meld):
            faces += meld
    return [Tile[f"{colour}{number}"] for colour, number in faces]
