from random import Random

import pytest

from bot.core.rules.classic.solver import Kind, best_finish, distance, judge
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import Tile, okey_of
from tests.rules.racks import groups, sample_racks
from tests.rules.referee import objection
from tests.rules.tables import LACKS_K13, MELDS, PAIRS

# Melds that no example can borrow from or lend to, by how many tiles they hold.
COMPANY = {
    11: "R9 R10 R11 Y7 Y8 Y9 B9 B10 B11 B12 B13",
    10: "R9 R10 R11 Y7 Y8 Y9 B8 B9 B10 B11",
    9: "R9 R10 R11 Y7 Y8 Y9 B8 B9 B10",
    7: "Y7 Y8 Y9 B8 B9 B10 B11",
}


def verdict_on(text, indicator=Tile.R4):
    return judge(read_tiles(text), indicator)


def in_company(group):
    return verdict_on(f"{group} {COMPANY[14 - len(group.split())]}")


@pytest.mark.parametrize(
    "meld",
    [
        "R4 Y4 K4",
        "R12 Y12 K12 B12",
        "B2 B3 B4",
        "K9 K10 K11 K12 K13",
        "Y11 Y12 Y13 Y1",
        "R5 B3 B4",
        "K4 R5 B4 R5",
        "Y11 Y12 Y13 R5",
        "Y5 F K5 B5",
        "R4 F R6 R7 R8",
        "R1 R2 R5 R4 F R6 R7",
    ],
)
def test_these_are_melds(meld):
    assert in_company(meld).kind is Kind.MELDS


@pytest.mark.parametrize(
    "group",
    [
        pytest.param("K12 K13 K1 K2", id="nothing follows a high 1"),
        pytest.param("Y12 Y13 Y1 Y2", id="in any colour"),
        pytest.param("K13 K1 K2", id="a run does not turn the corner"),
        pytest.param("K7 K7 B7", id="the colours of a set differ"),
        pytest.param("K1 K2 F", id="a false okey is not wild"),
        pytest.param("K1 K2 B3", id="a run has one colour"),
    ],
)
def test_these_are_not(group):
    assert in_company(group).distance == 1


def test_a_set_has_at_most_four_tiles():
    assert verdict_on("R4 Y4 R5 K4 B4 R1 Y1 K1 R12 Y12 K12 R8 Y8 K8").groups != ()
    assert verdict_on("R4 Y4 R5 K4 B4 R1 Y1 K1 B1 R12 Y12 K12 B12 Y8").distance == 1
    assert all(len(group) < 5 for group in verdict_on("R4 Y4 R5 K4 B4 R1 Y1 K1 R12 Y12 K12 R8 Y8 K8").groups)


def test_an_okey_never_stands_after_a_high_1():
    verdict = verdict_on("Y11 Y12 Y13 Y1 R5 K1 K2 K3 K4 K5 K6 K7 K8 K9")
    assert verdict.distance == 0
    verdict = verdict_on("Y11 Y12 Y13 Y1 R5 R2 K2 B2 R7 K7 B7 R9 K9 B9")
    assert all(group[-2:] != (Tile.Y1, Tile.R5) for group in verdict.groups)


def test_a_whole_colour_is_shown_as_runs_that_hold_the_1_once_each():
    verdict = verdict_on("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 K1")
    assert verdict.kind is Kind.MELDS
    assert len(verdict.groups) == 2


def test_runs_that_meet_are_shown_as_one():
    assert verdict_on("K1 K2 K3 K4 K5 K6 K7 K8 Y2 Y3 Y4 Y5 Y6 Y7").groups == groups(
        "Y2 Y3 Y4 Y5 Y6 Y7 | K1 K2 K3 K4 K5 K6 K7 K8"
    )


@pytest.mark.parametrize("pair", ["F F", "R5 K8", "R5 F", "R5 R5"])
def test_these_are_pairs(pair):
    assert verdict_on(PAIRS.replace("R1 R1", pair)).kind is Kind.PAIRS


@pytest.mark.parametrize("two", ["R1 B1", "F K8"])
def test_these_are_no_pair(two):
    assert verdict_on(PAIRS.replace("R1 R1", two)).distance == 1


def test_two_okeys_may_serve_in_two_groups():
    assert verdict_on(MELDS.replace("Y7", "R5").replace("K12", "R5")).kind is Kind.MELDS
    assert verdict_on(PAIRS.replace("R1 R1 R9 R9", "R1 R5 R9 R5")).kind is Kind.PAIRS


def test_five_melds_of_three_leave_no_tile_spare():
    assert verdict_on("R1 R2 R3 Y5 Y6 Y7 K9 K10 K11 B1 B2 B3 R13 Y13 K13").distance == 1


def test_unless_fourteen_of_them_regroup():
    assert verdict_on("R1 R2 R3 Y5 Y6 Y7 Y8 Y9 Y10 B1 B2 B3 R13 Y13 K13").aside in (Tile.Y5, Tile.Y10)


def test_the_okey_after_13_is_1():
    assert okey_of(Tile.B13) is Tile.B1
    assert verdict_on(LACKS_K13.replace("R8", "B1").replace("B1 B2", "F B2"), Tile.B13).distance == 0


def test_a_spare_okey_is_the_tile_put_aside():
    finish = best_finish(read_tiles(f"{MELDS} R5"), Tile.R4)
    assert (finish.kind, finish.aside, finish.with_okey) == (Kind.MELDS, Tile.R5, True)


def test_a_false_okey_put_aside_is_no_okey():
    finish = best_finish(read_tiles(f"{MELDS} F"), Tile.R4)
    assert (finish.aside, finish.with_okey) == (Tile.F, False)


def test_a_rack_that_is_both_melds_and_pairs_finishes_with_pairs():
    assert verdict_on("K1 K2 K3 K1 K2 K3 B6 B7 B8 B9 B6 B7 B8 B9").kind is Kind.PAIRS


def test_distance_counts_faces_that_are_all_gone():
    assert distance(read_tiles("R2 R3 Y1 Y2 Y3 Y4 Y5 K1 K2 K3 B7 B8 B9 K13"), Tile.R4) == 1


def test_the_solver_agrees_with_the_referee():
    for _, rack, indicator in sample_racks(Random(1), 720):
        verdict = judge(rack, indicator)
        assert objection(verdict, rack, indicator) is None, (indicator, rack)
        if len(rack) == 15:
            finish = best_finish(rack, indicator)
            assert (finish and finish.groups) == (verdict.groups or None)
