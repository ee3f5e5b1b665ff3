import gc
from random import Random

import pytest

from bot.core.rules.classic.sorting import Sort, arrange
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import Tile, okey_of
from tests.rules.racks import groups, sample_racks
from tests.rules.referee import is_meld

RACK = read_tiles("B9 K3 R5 Y7 K1 B7 F K2 R13 K7 B10 Y12 Y12 R1")


@pytest.mark.parametrize(
    ("sort", "layout"),
    [
        (Sort.MELDS, "R5 R13 R1 | Y7 K7 B7 | K1 K2 K3 | B9 B10 | F Y12 Y12"),
        (Sort.PAIRS, "Y12 Y12 | R1 R5 | F R13 Y7 K1 K2 K3 K7 B7 B9 B10"),
        (Sort.COLOUR, "R5 | R1 F R13 | Y7 Y12 Y12 | K1 K2 K3 K7 | B7 B9 B10"),
        (Sort.NUMBER, "R5 | R1 K1 | K2 K3 F | Y7 K7 B7 | B9 B10 | Y12 Y12 | R13"),
    ],
)
def test_each_sort(sort, layout):
    assert arrange(RACK, Tile.R4, sort) == groups(layout)


def test_groups_keep_their_places_when_a_tile_joins_one():
    before = groups("K1 K2 K3 | Y7 K7 B7 | R9 R10 R11 | B12 B13 | Y1 Y4 K10")
    tiles = read_tiles("K1 K2 K3 Y7 K7 B7 R7 R9 R10 R11 B12 B13 Y4 K10")
    assert arrange(tiles, Tile.R4, Sort.MELDS, before) == groups(
        "K1 K2 K3 | R7 Y7 K7 B7 | R9 R10 R11 | B12 B13 | Y4 K10"
    )


def test_the_indicators_twin_is_the_first_to_get_an_okey():
    assert arrange(read_tiles("R1 R4 R5 K9"), Tile.R4, Sort.PAIRS) == groups("R4 R5 | R1 K9")


@pytest.mark.parametrize("sort", Sort)
def test_every_tile_is_laid_once_and_sorting_again_moves_nothing(sort):
    for _, rack, indicator in sample_racks(Random(2), 180):
        layout = arrange(rack, indicator, sort)
        assert all(layout)
        assert sorted(sum(layout, ())) == sorted(rack)
        assert arrange(rack[::-1], indicator, sort) == layout
        assert arrange(rack, indicator, sort, layout) == layout


def test_a_rack_of_melds_is_laid_out_as_melds():
    for shape, rack, indicator in sample_racks(Random(3), 360):
        pairs = len(set(rack) - {okey_of(indicator)}) <= 7
        if shape == "winning" and len(rack) == 14 and not pairs:
            assert all(is_meld(group, indicator) for group in arrange(rack, indicator, Sort.MELDS))


def test_sorting_leaves_the_garbage_collector_nothing_to_do():
    gc.collect()
    arrange(RACK, Tile.R4, Sort.MELDS)
    assert gc.collect() == 0
