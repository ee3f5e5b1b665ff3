from itertools import accumulate, combinations, pairwise

import pytest

from bot.render.parts.arrangement import LENGTH, NARROWEST_GAP, PITCHES, arrange

PARTITIONS = [
    tuple(b - a for a, b in pairwise((0, *cuts, 14)))
    for count in range(14)
    for cuts in combinations(range(1, 14), count)
]


def could_stay_whole(sizes):
    def fits(groups):
        return sum(groups) * min(PITCHES) + (len(groups) - 1) * NARROWEST_GAP <= LENGTH

    return any(fits(sizes[:at]) and fits((*sizes[at:], 1)) for at in range(len(sizes) + 1))


def test_every_grouping_fits_in_order_and_stays_whole_when_it_can():
    assert len(PARTITIONS) == 2**13
    for sizes in PARTITIONS:
        arrangement = arrange(sizes)
        places, pitch = (*arrangement.places, arrangement.spare), arrangement.pitch
        starts = set(accumulate(sizes))
        assert len(places) == 15
        assert list(places) == sorted(places), sizes
        assert all(shelf in (0, 1) and 0 <= x <= LENGTH - pitch for shelf, x in places), sizes
        for at, (before, after) in enumerate(pairwise(places), start=1):
            gap = after.x - before.x - pitch
            if before.shelf != after.shelf:
                assert at in starts or not could_stay_whole(sizes), sizes
            else:
                assert gap >= NARROWEST_GAP if at in starts else gap == 0, sizes


@pytest.mark.parametrize(
    ("sizes", "narrowed"), [((5, 4, 5), False), ((2,) * 7, False), ((14,), False), ((5, 5, 4), True)]
)
def test_tiles_are_narrowed_only_to_keep_a_group_whole(sizes, narrowed):
    assert (arrange(sizes).pitch < max(PITCHES)) == narrowed
