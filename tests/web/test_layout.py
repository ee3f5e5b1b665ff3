from itertools import chain
from random import Random

import pytest

from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import FULL_SET, Tile
from bot.play.hand.layout import Shape, fitted, groups_in, holding, in_rows

SHAPES = Shape(2, 15), Shape(2, 16), Shape(3, 9), Shape(4, 9)


def layout(*rows):
    return tuple(tuple(None if name == "_" else Tile[name] for name in row.split()) for row in rows)


def is_group(tiles):
    return len(tiles) > 2


def held(rows):
    return sorted(tile for tile in chain(*rows) if tile is not None)


def test_a_row_end_parts_groups_as_a_gap_does():
    assert groups_in(layout("R1 _ R2 R3", "R4 R5 _ _")) == tuple(map(read_tiles, ("R1", "R2 R3", "R4 R5")))


@pytest.mark.parametrize(
    ("rack", "more", "after"),
    [
        ("R1 R2 R3 K9", {}, "R1 R2 R3 _ _ _ _ K9"),
        ("R1 R2 R3 R2 K9 B7", {}, "R1 R2 R3 _ R2 _ B7 K9"),
        ("R1 R2 R3 R2 K9 B7", {"landing": [3]}, "R1 R2 R3 B7 R2 _ _ K9"),
        (
            "R1 R2 R3 R2 K9 B7",
            {"landing": [0], "former": layout("_ _ _ _ _ B7 _ _")},
            "R1 R2 R3 _ R2 B7 _ K9",
        ),
    ],
)
def test_tiles_come_and_go_without_moving_others_or_spoiling_a_group(rack, more, after):
    assert holding(layout("R1 R2 R3 _ R2 _ _ K9"), read_tiles(rack), is_group, **more) == layout(after)


def test_any_rack_fits_any_shape_with_no_tile_lost_or_doubled():
    chance = Random(3)
    for _ in range(400):
        (rows, columns), rack = chance.choice(SHAPES), tuple(chance.sample(FULL_SET, chance.randint(1, 22)))
        slots = [*rack, *[None] * (rows * columns - len(rack))]
        chance.shuffle(slots)
        shape = chance.choice(SHAPES)
        turned = fitted(groups_in(in_rows(slots, columns)), shape, lambda tiles: len(tiles) > 1)
        assert held(turned) == sorted(rack) and [len(row) for row in turned] == [shape.columns] * shape.rows
        other = tuple(chance.sample(FULL_SET, 22))
        assert held(holding(turned, other, is_group)) == sorted(other)


@pytest.mark.parametrize("shape", [Shape(2, 16), Shape(4, 9)])
@pytest.mark.parametrize(
    "sizes", [[3] * 7, [2] * 10, [5, 5, 5, 4, 3], [7, 7, 7], [6, 6, 6, 4], [4, 4, 4, 3, 3, 3]]
)
def test_the_fullest_racks_of_101_keep_every_group(shape, sizes):
    tiles = iter(FULL_SET)
    groups = tuple(tuple(next(tiles) for _ in range(size)) for size in sizes)
    assert sorted(groups_in(fitted(groups, shape, len))) == sorted(groups)


def test_a_run_longer_than_a_row_is_cut_into_two_runs():
    assert [len(group) for group in groups_in(fitted((tuple(Tile)[:12],), Shape(3, 11), len))] == [9, 3]
