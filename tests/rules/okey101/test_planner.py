from collections import Counter
from random import Random

from bot.core.rules.okey101 import planner
from bot.core.rules.okey101.moves import Act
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
