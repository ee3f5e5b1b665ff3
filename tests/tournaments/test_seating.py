"""Who meets whom."""

from random import Random

import pytest

from benchmarks.seating import play
from bot.core.tournaments.seating import Contender, arrange


@pytest.mark.parametrize("people", [16, 17, 18, 19, 21, 64])
def test_sixteen_or_more_meet_nobody_twice_in_three_rounds(people):
    *_, (repeats, computers) = play(people, 3, arrange, seed=people)
    assert repeats == 0 and max(computers) - min(computers) <= 2


@pytest.mark.parametrize(("people", "sizes"), [(1, [1]), (5, [2, 3]), (9, [3, 3, 3]), (14, [3, 3, 4, 4])])
def test_everybody_is_seated_once_and_computers_are_spread_evenly(people, sizes):
    tables = arrange([Contender()] * people, 4, seed=1)
    assert sorted(map(len, tables)) == sizes
    assert sorted(player for table in tables for player in table) == list(range(people))


def test_the_first_round_is_by_lot():
    assert len({frozenset(map(frozenset, arrange([Contender()] * 12, 4, seed))) for seed in range(3)}) == 3


def test_like_scores_sit_together():
    points = Random(1).sample(range(16), 16)
    tables = arrange(list(map(Contender, points)), 4, seed=1)
    assert [{points[at] // 4 for at in table} for table in tables] == [{3}, {2}, {1}, {0}]


def test_meeting_again_outranks_computers_and_computers_outrank_scores():
    field = [Contender(9, computers_met=1), Contender(9, computers_met=1), Contender(0)]
    assert sorted(map(sorted, arrange(field, 2, seed=1))) == [[0, 1], [2]]
    field = [Contender(0, computers_met=1), Contender(9, computers_met=1), Contender(9)]
    assert sorted(map(sorted, arrange(field, 2, seed=1))) == [[0, 1], [2]]
    field = [Contender(9, (1,), 5), Contender(9, (0,), 5), Contender(0)]
    assert [0, 1] not in map(sorted, arrange(field, 2, seed=1))
