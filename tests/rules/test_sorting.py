import gc
from itertools import permutations
from random import Random

import pytest

from benchmarks.racks import MANY, histories, layouts, moved
from bot.core.computer import Level
from bot.core.rules.classic.sorting import arrange
from bot.core.rules.notation import read_tiles
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Tile, okey_of, without
from tests.rules.racks import groups, sample_racks
from tests.rules.referee import is_meld

RACK = read_tiles("B9 K3 R5 Y7 K1 B7 F K2 R13 K7 B10 Y12 Y12 R1")


@pytest.mark.parametrize(
    ("sort", "layout"),
    [
        (Sort.MELDS, "R5 R13 R1 | Y7 K7 B7 | K1 K2 K3 | B9 B10 | F | Y12 | Y12"),
        (Sort.KEPT, "R5 R13 R1 | Y7 K7 B7 | K1 K2 K3 | B9 B10 | F | Y12 Y12"),
        (Sort.PAIRS, "Y12 Y12 | R1 R5 | F | R13 | Y7 | K1 | K2 | K3 | K7 | B7 | B9 | B10"),
        (Sort.COLOUR, "R5 | R1 | F | R13 | Y7 | Y12 Y12 | K1 K2 K3 | K7 B7 | B9 B10"),
        (Sort.NUMBER, "R5 R1 K1 | K2 K3 | F | Y7 K7 B7 | B9 B10 | Y12 Y12 | R13"),
    ],
)
def test_each_sort(sort, layout):
    assert arrange(RACK, Tile.R4, sort) == groups(layout)


def changed(layout, discarded, taken, sort):
    tiles = (*without(sum(groups(layout), ()), Tile[discarded]), Tile[taken])
    return arrange(tiles, Tile.R4, sort, groups(layout))


def test_a_group_that_grows_pushes_aside_only_the_loose_tile_next_to_it():
    before = "K1 K2 K3 | Y1 | Y7 K7 B7 | R9 R10 R11 | B12 B13 | Y4 | K10"
    assert changed(before, "Y4", "R7", Sort.MELDS) == groups(
        "K1 K2 K3 | R7 Y7 K7 B7 | R9 R10 R11 | B12 B13 | Y1 | K10"
    )


def test_a_set_keeps_its_order_when_it_grows_at_the_wrong_end():
    assert changed("Y7 K7 B7 | Y1 | R9 R10 R11", "Y1", "R7", Sort.MELDS) == groups("Y7 K7 B7 R7 | R9 R10 R11")


def test_a_kept_order_puts_the_new_tile_where_the_discarded_one_was():
    before = "K1 K2 | Y9 | B7 K7 Y7 | R13 | R10 R11"
    assert changed(before, "Y9", "K3", Sort.KEPT) == groups("K1 K2 K3 | B7 K7 Y7 | R13 | R10 R11")
    assert changed(before, "K7", "R12", Sort.KEPT) == groups("K1 K2 | Y9 | B7 | R12 | Y7 | R13 | R10 R11")


@pytest.mark.parametrize(
    "layout", ["Y12 Y13 Y1 | Y2", "Y11 Y12 Y13 R5", "R5 | Y1 Y2", "R7 Y7 K7 B7 | R5", "R4 F R6", "K7 | K7 B7"]
)
def test_neighbours_are_joined_only_as_the_rules_allow(layout):
    tiles = sum(groups(layout), ())
    joined = arrange(tiles, Tile.R4, Sort.KEPT, (tiles,))
    assert sorted(map(len, joined)) == sorted(map(len, groups(layout)))


def test_of_two_equally_good_layouts_the_one_on_the_rack_stays():
    before = groups("R6 R7 R8 R9 | K4 K5 K6 K7 K8 K9 | B8 | K5 K6 K7")
    assert arrange(sum(before, ()), Tile.Y1, Sort.MELDS, before) == before


def test_the_indicators_twin_is_the_first_to_get_an_okey():
    assert arrange(read_tiles("R1 R4 R5 K9"), Tile.R4, Sort.PAIRS) == groups("R4 R5 | R1 | K9")


@pytest.fixture(scope="module")
def played():
    return list(histories(8, seed=1, level=Level.EASY))


@pytest.mark.parametrize("sort", [Sort.MELDS, Sort.PAIRS])
def test_few_changes_move_many_buttons(played, sort):
    counts = moved(played, sort)
    assert len(counts) > 100
    assert sum(count >= MANY for count in counts) < len(counts) / 10


def test_a_kept_order_changes_one_button(played):
    assert set(moved(played, Sort.KEPT)) == {1}


@pytest.mark.parametrize("sort", Sort)
def test_a_layout_in_play_has_true_melds_and_comes_back_as_it_was_stored(played, sort):
    for indicator, racks in played:
        for rack, layout in zip(racks, layouts((indicator, racks), sort), strict=True):
            assert sorted(sum(layout, ())) == sorted(rack)
            assert arrange(rack, indicator, sort, layout) == layout
            for meld in (group for group in layout if len(group) > 2):
                assert any(
                    is_meld(order, indicator) for order in (permutations(meld) if len(meld) < 5 else [meld])
                )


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
