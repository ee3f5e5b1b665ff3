from collections import Counter
from dataclasses import replace
from random import Random

from bot.core.rules.okey101 import planner
from bot.core.rules.okey101.moves import Act, End
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import LEAST, Way
from tests.rules.okey101.referee import fewest_left
from tests.rules.okey101.samples import sample_position


def check_finish(position, fewest):
    plan = planner.finish(position)
    assert (plan is not None) == (fewest == 1), position
    if plan:
        after = position.after(*plan[:-1])
        assert (after.rack, after.owed, after.void) == ((plan[-1].tile,), None, False)
    return Counter(move.act for move in plan or ())


def small_position(random, sizes, opened):
    colours, numbers = random.choice(((1, 10), (2, 6), (4, 3), (3, 4)))
    return sample_position(random, random.choice(sizes), random.randint(1, 4), colours, numbers, opened)


def test_an_opened_player_lays_as_many_tiles_as_exhaustive_search_and_misses_no_finish(count=250):
    random, seen = Random(1), Counter()
    for _ in range(count):
        position = small_position(random, range(2, 7), opened=True)
        fewest = fewest_left(position)
        seen += check_finish(position, fewest)
        after = position.after(*planner.lay_all(position) or ())
        assert (len(after.rack) if after.owed is None else None) == fewest, position
    assert min(seen[act] for act in (Act.LAY, Act.ADD, Act.SWAP, Act.DISCARD)) > 10


def test_no_finish_is_missed_that_begins_with_an_opening(monkeypatch, count=200):
    """Racks small enough to search cannot count 101, so the bar is lowered to where it just matters."""
    random, seen = Random(2), Counter()
    for _ in range(count):
        position = small_position(random, range(5, 9), opened=False)
        mean = sum(tile.number for tile in position.rack) / len(position.rack)
        monkeypatch.setitem(LEAST, Way.MELDS, round(mean * random.uniform(2.5, len(position.rack) - 1)))
        monkeypatch.setitem(LEAST, Way.PAIRS, random.randint(2, 3))
        seen += check_finish(position, fewest_left(position))
    assert min(seen[act] for act in (Act.LAY, Act.ADD, Act.SWAP, Act.DISCARD)) > 10


def test_plans_are_still_exact_with_two_tiles_a_side(monkeypatch, count=150):
    random, hindered = Random(3), 0
    monkeypatch.setitem(LEAST, Way.MELDS, 12)
    monkeypatch.setitem(LEAST, Way.PAIRS, 1)
    for _ in range(count):
        free = sample_position(
            random, random.randint(3, 6), random.randint(1, 2), 1, 10, random.random() < 0.7
        )
        ends = [(at, end) for at, group in enumerate(free.groups) if group.kind == "run" for end in End]
        used = tuple(end for end in ends if free.opening for _ in range(random.randrange(3)))
        position = replace(free, options=Options(two_a_side=True), laid_off=used)
        fewest = fewest_left(position)
        check_finish(position, fewest)
        if position.opening:
            after = position.after(*planner.lay_all(position) or ())
            assert (len(after.rack) if after.owed is None else None) == fewest, position
            hindered += planner.lay_all(position) != planner.lay_all(free)
    assert hindered > 10
