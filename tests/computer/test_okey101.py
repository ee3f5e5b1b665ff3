"""Normal and hard at 101. The indicator is R4, so R5 is wild."""

from dataclasses import replace
from random import Random

import pytest

from bot.core.computer import Level, choose
from bot.core.computer.okey101 import room
from bot.core.computer.okey101.bags import bag_of
from bot.core.computer.okey101.next_player import NextPlayer
from bot.core.computer.okey101.opening import Layouts, Prospects
from bot.core.computer.okey101.situation import Situation
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101 import planner, solver
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import DRAW, TAKE, swap
from bot.core.rules.okey101.options import Options
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import Tile
from tests.computer.positions101 import careless_hand, staged, turn_of, with_a_rivals_okey
from tests.rules.okey101.samples import sample_position, sample_racks

planners = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
NINETY_SIX = "K10 K11 K12 Y10 Y11 Y12 R9 R10 R11"


@planners
@pytest.mark.parametrize("seed", range(7))
def test_it_ends_the_turn_from_wherever_it_stands_and_pays_no_needless_penalty(level, seed):
    for match in careless_hand(seed)[:-1:4]:
        view = match.seat_view(match.mover)
        moves, after = turn_of(match, level)
        assert after.turn > match.turn or after.hand_over
        if (last := after.hand.events[-1]).penalty:
            position = after.seat_view(view.seat).position
            assert all(position.penalty(tile) or len(position.rack) == 1 for tile in position.rack), last
        assert moves[0] == choose(view, level)


@planners
def test_it_keeps_the_high_tiles_that_an_opening_needs(level):
    match = staged(f"{NINETY_SIX} B13 R13 B1 B2 K1 K2 K4 Y1 Y2 Y4 B4 Y6 B7")
    assert turn_of(match, level)[0][-1].tile not in read_tiles(f"{NINETY_SIX} B13 R13")


def test_foreseeing_more_tiles_tells_which_a_distant_opening_needs():
    view = staged("K10 K11 K12 R13 B13 Y9 Y11 B7 B8 K1 Y1 R2 B2 Y3 K3 B4 K5 Y6 K7 R1 R7 Y1").seat_view(0)
    near, far = (Prospects(Situation(view), bag_of(view.rack, Tile.R4), 0, 4, tiles) for tiles in (1, 4))
    low, high = bag_of([Tile.B4], Tile.R4), bag_of([Tile.B13], Tile.R4)
    assert near.without(low).melds == near.without(high).melds == 0
    assert far.without(low).melds > 1.3 * far.without(high).melds > 0


@planners
def test_on_its_last_turn_it_drops_its_highest_tile_however_well_connected(level):
    match = staged("B12 B13 Y1 K3", opened=True, stock=0)
    assert turn_of(match, level)[0][-1].tile is Tile.B13


def test_hard_gives_a_player_who_has_not_opened_a_low_tile_and_one_who_has_a_high_one():
    rack = "B12 Y2 K6 R8 B3"
    assert turn_of(staged(rack, opened=True), Level.HARD)[0][-1].tile is not Tile.B12
    assert turn_of(staged(rack, opened=True, holding=(6, 6, 6), stock=6), Level.HARD)[0][-1].tile is Tile.B12


def test_a_tile_like_one_that_the_next_player_dropped_is_safer():
    match = staged("B12 K6", opened=True)
    face = bag_of([Tile.B12], Tile.R4)
    before = NextPlayer(Situation(match.seat_view(0))).cost(face)
    dropped = staged("B12 K6", opened=True, dropped="B12")
    assert NextPlayer(Situation(dropped.seat_view(0))).cost(face) < before / 5


class TestKeepingAnOkey:
    def keeps(self, **table):
        after = turn_of(staged("R5 B1", opened=True, **table), Level.HARD)[1]
        return after.hand.racks[0] == (Tile.R5,)

    def test_for_an_okey_finish_while_nobody_is_near_finishing(self):
        assert self.keeps(holding=(8, 8, 8))

    def test_not_when_a_rival_may_finish_first(self):
        assert not self.keeps(holding=(1, 8, 8))

    def test_but_a_partner_may(self):
        assert self.keeps(holding=(8, 1, 8), partners=True) and not self.keeps(holding=(8, 1, 8))

    def test_not_when_the_stock_is_running_out(self):
        assert not self.keeps(holding=(8, 8, 8), stock=2)

    def test_not_when_a_plain_finish_wins_the_match(self):
        assert not self.keeps(holding=(8, 8, 8), hands=1, scores=(0, 50, 50, 50))
        assert self.keeps(holding=(8, 8, 8), hands=1, scores=(200, 0, 50, 50))


def test_hard_puts_off_opening_with_pairs_while_melds_are_near_and_there_is_time():
    rack = f"{NINETY_SIX} B13 R13 B1 B1 K1 K1 Y2 Y2 B4 B4 Y7 Y7 K8"
    assert turn_of(staged(rack), Level.HARD)[1].hand.openings[0] is None
    assert turn_of(staged(rack), Level.NORMAL)[1].hand.openings[0].way is Way.PAIRS


@pytest.mark.parametrize(
    ("rest", "opens"), [("Y2 K1 R2 B2 K4 Y7 R1 B5 K5 Y1 B9", True), (NINETY_SIX + " B13 R13", False)]
)
def test_on_its_last_turn_hard_opens_with_pairs_only_if_twice_the_rest_is_under_202(rest, opens):
    match = staged(f"B1 B1 K2 K2 Y3 Y3 B4 B4 R7 R7 K8 {rest}", stock=0)
    assert bool(turn_of(match, Level.HARD)[1].hand.openings[0]) is opens


@planners
def test_it_takes_a_tile_that_opens_and_draws_past_one_that_does_not(level):
    rack = f"{NINETY_SIX} B13 R13 B1 B2 K1 K2 K4 Y1 Y2 Y4 Y6 B7"
    assert choose(staged(rack, offer="Y13").seat_view(0), level) == TAKE
    assert choose(staged(rack, offer="K6").seat_view(0), level) == DRAW


def test_a_rival_who_is_near_in_the_match_counts_for_more_and_a_partner_as_oneself():
    weights = Situation(staged("B1 B7", scores=(100, 110, 400, 900)).seat_view(0)).weights
    assert weights[0] == -1 and weights[1] > weights[2] > weights[3] > 0 and sum(weights) == pytest.approx(0)
    assert Situation(staged("B1 B7", partners=True).seat_view(0)).weights == [-1, 1, -1, 1]


def test_the_quick_test_never_hides_a_finish():
    random, finishes = Random(0), 0
    for _ in range(600):
        opened = random.random() < 0.85
        size = random.randint(2, 7) if opened else 22
        position = sample_position(random, size, random.randint(1, 6), random.randint(2, 4), 7, opened)
        plan = planner.finish(position)
        assert room.finish(position) == plan
        finishes += plan is not None
    assert finishes > 100


def test_layouts_count_as_the_solver_does():
    for _, rack, indicator in sample_racks(Random(0), 40):
        plain = tuple(tile for tile in rack if bag_of([tile], indicator))
        bag = bag_of(plain, indicator)
        assert Layouts(bag).best(bag)[0] == solver.best(plain, indicator, Way.MELDS).size


def test_the_chance_of_opening_on_the_last_turn_is_near_what_the_solver_gives():
    errors = []
    for seed in range(40):
        view = Match.begin(Options(), bytes([seed]), 0).seat_view(1)
        situation, rack, indicator = Situation(view), view.rack, view.table.indicator

        def opens(*more, rack=rack, indicator=indicator):
            return solver.best((*rack, *more), indicator, Way.MELDS).size >= 101

        if not opens() and view.table.okey not in rack:
            share = sum(situation.comes.get(bag_of([tile], indicator), 0) for tile in Tile if opens(tile))
            exact = 1 - (1 - share) ** 2 * (
                1 - situation.unseen_okeys * situation.a_copy * opens(view.table.okey)
            )
            found = Prospects(situation, bag_of(rack, indicator), 0, turns=1, foresees=1).without(0).melds
            errors += [abs(found - exact)] * (exact > 0)
    assert len(errors) > 4 and max(errors) < 0.06


class TestHouseRules:
    @pytest.mark.parametrize("level", Level)
    def test_under_feeding_it_gives_a_player_who_has_not_opened_lower_tiles(self, level):
        def given(**options):
            deals = (Match.begin(Options(**options), bytes([seed]), 0) for seed in range(12))
            return sum(turn_of(match, level)[0][-1].tile.number for match in deals)

        assert given(feeding=True) < given()

    @planners
    def test_it_takes_an_okey_for_the_fine_alone(self, level):
        assert swap(5, Tile.Y2) in turn_of(with_a_rivals_okey("Y2 B12 K6 R8"), level)[0]

    @pytest.mark.parametrize("level", Level)
    def test_a_pairs_opener_lays_off_two_tiles_a_side(self, level):
        def laid_off(**options):
            match = staged("B9 B10 B11 Y1 K2", opened=True, **options)
            hand = replace(match.hand, openings=(Opening(Way.PAIRS, 5), None, None, None))
            return sum(move.group == 2 for move in turn_of(replace(match, hand=hand), level)[0])

        assert (laid_off(), laid_off(two_a_side=True)) == (3, 2)
