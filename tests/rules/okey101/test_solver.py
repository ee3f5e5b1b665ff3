from random import Random

import pytest

from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.solver import best
from bot.core.rules.tiles import Tile, without
from tests.rules.okey101.referee import all_groups, objection
from tests.rules.okey101.samples import sample_position, sample_racks


def test_the_solver_agrees_with_plain_search():
    for _, rack, indicator in sample_racks(Random(1), 44, ["dealt"] * 7 + ["two colours"] * 3 + ["crowded"]):
        keep = len(rack) == 22
        assert (
            objection(*(best(rack, indicator, way, keep=keep) for way in Way), rack, indicator, keep) is None
        )


@pytest.mark.parametrize(
    ("rack", "points"),
    [
        ("Y12 Y13 Y1", 0),
        ("K11 K12 R5", 36),
        ("K12 R5 R5", 36),
        ("K13 R5 R5", 39),
        ("R4 F R6", 15),
        ("K1 K2 F", 0),
    ],
)
def test_points(rack, points):
    assert best(read_tiles(rack), Tile.R4, Way.MELDS).size == points


def most(rack, groups, owed, worth):
    """With a tile kept, and `owed` used."""
    found = [0 if rack and owed is None else -1000]
    for at, group in enumerate(groups):
        if all(group.count(tile) <= rack.count(tile) for tile in group):
            rest = rack
            for tile in group:
                rest = without(rest, tile)
            found.append(worth(group) + most(rest, groups[at:], None if owed in group else owed, worth))
    return max(found)


def test_a_taken_tile_is_used_and_a_tile_is_kept():
    random = Random(2)
    for _ in range(300):
        position = sample_position(random, random.randint(3, 8), 0, *random.choice(((1, 5), (4, 2))), False)
        rack, indicator, owed = position.rack, position.indicator, random.choice(position.rack)
        groups = all_groups(rack, indicator)
        worths = {
            Way.MELDS: lambda group, indicator=indicator: read_group(group, indicator).points,
            Way.PAIRS: lambda group: 1,
        }
        for way, worth in worths.items():
            layout = best(rack, indicator, way, keep=True, owed=owed)
            of_this_kind = [group for group in groups if (len(group) == 2) == (way is Way.PAIRS)]
            assert layout.size == max(most(rack, of_this_kind, owed, worth), 0), (rack, indicator, owed, way)
            assert layout.size == sum(map(worth, layout.groups))
            assert not layout.size or owed in sum(layout.groups, ())
