from dataclasses import replace
from random import Random

import pytest

from bot.core.computer import Level, choose
from bot.core.rules.classic.options import Options
from bot.core.tables import seating, timing
from bot.core.tables.formats import VERSION, dump_table, load_table
from bot.core.tables.house_rules import HouseRules


@pytest.mark.parametrize("seed", range(6))
def test_a_stored_table_loads_equal_at_every_move(seed):
    chance = Random(seed)
    seats = chance.choice((2, 3, 4))
    options = Options(chance.choice((None, 2)), seats=seats, partners=seats == 4, stacked=seed % 2 == 0)
    table = seating.invite(
        seating.lobby("1", 1, HouseRules(options), 1e9 + chance.random(), chance), 1, chance
    )
    tables = [table, seating.start(seating.join(table, 2), 1, chance)]
    while not (table := tables[-1]).closure:
        match = table.match
        if match.hand.outcome:
            match = match.next_hand(chance.randbytes(32))
        else:
            match = match.play(match.hand.mover, choose(match.seat_view(match.hand.mover), Level.EASY))
        tables.append(timing.settle(table, replace(table, match=match), table.active_at, chance))

    for table in tables:
        # By repr too, since a tile equals its bare number.
        assert (loaded := load_table(VERSION, dump_table(table))) == table and repr(loaded) == repr(table)


def test_a_snapshot_from_a_newer_release_is_refused():
    table = seating.lobby("1", 1, HouseRules(), 0, Random(1))
    with pytest.raises(ValueError, match="format version"):
        load_table(VERSION + 1, dump_table(table))
