"""The shortcuts that the players think with, against solving every rack one by one."""

from dataclasses import replace
from random import Random

import pytest

from bot.core.computer.classic import outs
from bot.core.computer.classic.foresight import Foresight
from bot.core.computer.classic.position import Position, each
from bot.core.computer.classic.supply import Supply
from bot.core.rules.classic.cover import best_plan, covered
from bot.core.rules.classic.melds import EVERY_FACE, ONE, bag_of, distinct, pack, twins
from bot.core.rules.classic.solver import pairs_cover
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import Tile
from tests.computer.positions import view_of
from tests.rules.racks import sample_racks
from tests.rules.tables import staged


def unfinished(size, count):
    for _, rack, indicator in sample_racks(Random(4), count):
        bag, okeys = pack(rack, indicator)
        if len(rack) == size and outs.for_either(bag, okeys).lacking > 0:
            yield bag, okeys


def supply_of(unseen, round=0):
    position = replace(Position.of(view_of(staged("R1"))), unseen=unseen, round=round)
    return Supply.by_demand(position, hoarding=0.003)


def most_melded(bag):
    return covered(best_plan(bag))


@pytest.mark.parametrize(("outlook", "cover"), [(outs.for_melds, most_melded), (outs.for_pairs, pairs_cover)])
def test_outs_are_exactly_the_faces_that_bring_a_rack_closer(outlook, cover):
    for bag, okeys in unfinished(14, 180):
        possible = EVERY_FACE - twins(bag)
        now = cover(bag)
        closer = sum(face for face in each(possible) if cover(bag + face) > now)
        assert outlook(bag, okeys).outs & possible == closer


def test_one_search_gives_the_outs_after_every_discard_that_costs_nothing():
    for bag, okeys in unfinished(15, 180):
        after = {face: outs.for_melds(bag - face, okeys) for face in each(distinct(bag))}
        least = min(after.values()).lacking
        expected = {face: outlook for face, outlook in after.items() if outlook.lacking == least}
        assert outs.for_melds_after_discard(bag, okeys) == expected


def test_foresight_gives_the_best_outs_after_every_next_tile():
    for bag, okeys in unfinished(15, 90):
        foresight, supply = Foresight(bag), supply_of(2 * EVERY_FACE - bag, round=5)
        discard = min(outs.for_melds_after_discard(bag, okeys))
        if outs.for_melds(bag, okeys).lacking == 1:
            continue
        for face, share in foresight.after_plain(discard, supply).items():
            choices = outs.for_melds_after_discard(bag - discard + face, okeys).values()
            best = max(
                supply.share(faces) - supply.of_copy[face] * bool(faces & face) for _, faces in choices
            )
            assert share == pytest.approx(best)


def test_at_the_deal_every_unseen_tile_is_equally_likely():
    supply = supply_of(bag_of(read_tiles("R1 R1 R2 R3 K9")))
    assert supply.share(ONE[Tile.R1] + ONE[Tile.K9] + ONE[Tile.B13]) == pytest.approx(3 / 5)


def test_later_a_tile_that_others_could_meld_is_less_likely():
    supply = supply_of(bag_of(read_tiles("R1 R2 R3 K9")), round=8)
    assert supply.share(ONE[Tile.R2]) < supply.share(ONE[Tile.K9])
    assert supply.share(EVERY_FACE) == pytest.approx(1)
