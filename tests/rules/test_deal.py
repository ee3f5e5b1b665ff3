import re
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from bot.core.rules.deal import deal, fingerprint, proof
from bot.core.rules.game import GameName
from bot.core.rules.tiles import FACES, FULL_SET, Tile

DEALS = 5200
RECIPE = re.search(
    r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/fair-deal.md").read_text("utf-8"), re.S
)[1]


@pytest.fixture(scope="module")
def deals():
    # Secrets that differ in a bit or two are the hardest case for a shuffle.
    return [deal(number.to_bytes(32), 4, 0) for number in range(DEALS)]


def assert_even(counts, expected):
    """Pearson's chi-squared, within four standard deviations of its mean."""
    assert counts.keys() <= expected.keys()
    chi_squared = sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())
    assert abs(chi_squared - len(expected)) < 4 * sqrt(2 * len(expected))


@pytest.mark.parametrize(("seats", "stock"), [(2, 76), (3, 62), (4, 48)])
def test_the_starter_gets_15_tiles_the_others_14_and_the_rest_is_stock(seats, stock):
    tiles = deal(bytes(32), seats, starter=1)
    assert [len(rack) for rack in tiles.racks] == [14, 15, 14, 14][:seats]
    assert len(tiles.stock) == stock
    assert sorted(sum(tiles.racks, (tiles.indicator, *tiles.stock))) == sorted(FULL_SET)


def test_the_documented_recipe_gives_the_same_deals():
    recipe = {}
    exec(RECIPE, recipe)
    rng = Random(0)
    for _ in range(50):
        secret, seats = rng.randbytes(32), rng.randint(2, 4)
        starter, game = rng.randrange(seats), rng.choice(list(GameName))
        tiles = deal(secret, seats, starter, game)
        racks = {seat + 1: [tile.name for tile in rack] for seat, rack in enumerate(tiles.racks)}
        ours = fingerprint(secret), tiles.indicator.name, racks, [tile.name for tile in tiles.stock]
        assert recipe["redeal"](proof(secret, seats, starter, game)) == ours


def test_every_numbered_tile_is_the_indicator_equally_often(deals):
    assert_even(Counter(tiles.indicator for tiles in deals), dict.fromkeys(FACES, DEALS / 52))


def test_every_tile_is_equally_likely_in_every_place(deals):
    counts = Counter(cell for tiles in deals for cell in enumerate(sum(tiles.racks, ()) + tiles.stock))
    copies = dict.fromkeys(FACES, 2 - 1 / 52) | {Tile.F: 2}
    assert_even(counts, {(place, tile): DEALS * copies[tile] / 105 for place in range(105) for tile in Tile})


def test_a_tile_says_nothing_about_the_next(deals):
    counts = Counter(
        (tiles.stock[place], tiles.stock[place + 1]) for tiles in deals for place in range(0, 48, 2)
    )
    ways = {(one, other): 2 if one is other else 4 for one in Tile for other in Tile}
    assert_even(counts, {cell: counts.total() * way / (106 * 105) for cell, way in ways.items()})
