from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from bot.core.computer import Level, choose
from bot.core.computer.classic.players import PLAYERS, move_of
from bot.core.computer.classic.position import Position, packed
from bot.core.rules.classic.moves import Act
from bot.core.rules.notation import read_tiles
from bot.core.rules.tiles import Tile
from tests.computer.positions import SIX_PAIRS, WIDE_OKEY_WAIT, offered, self_play, view_of
from tests.rules.tables import (
    DRAW,
    FINISH,
    LACKS_K13,
    SHOW,
    TAKE,
    discard,
    idle_turn,
    played,
    reshuffled,
    staged,
    with_stock,
)

every_level = pytest.mark.parametrize("level", Level)
planners = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


@every_level
def test_it_shows_the_indicator(level):
    assert choose(view_of(staged("R4")), level) == SHOW
    assert choose(view_of(idle_turn(staged("", "R4"))), level) == SHOW


@every_level
@pytest.mark.parametrize("name", ["R5", "K13", "K10"])
def test_it_takes_an_okey_or_a_winning_tile_and_finishes(level, name):
    match = played(staged(name, LACKS_K13, points=None), discard(name))
    assert choose(view_of(match), level) == TAKE
    assert choose(view_of(played(match, TAKE)), level) == FINISH


@every_level
def test_it_draws_when_the_offer_is_no_use(level):
    assert choose(view_of(offered("R2", LACKS_K13)), level) == DRAW


@every_level
def test_it_finishes_on_its_last_chance(level):
    match = idle_turn(with_stock(idle_turn(staged("", "", LACKS_K13, stock="K13")), 1))
    assert choose(view_of(match), level) == FINISH


@planners
def test_it_goes_for_pairs_when_the_rack_leans_that_way(level):
    move = choose(view_of(staged(f"{SIX_PAIRS} B6 B7 B8")), level)
    assert move.tile in read_tiles("B6 B7 B8")
    assert choose(view_of(offered("K8", "R1 R1 R9 R9 Y2 Y2 Y13 Y13 K4 K4 K8 B6 Y6 B12")), level) == TAKE


@planners
def test_it_keeps_the_wider_wait(level):
    rack = "B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 K3 K4 R10 R12"
    assert choose(view_of(staged(rack)), level).tile in (Tile.R10, Tile.R12)


def test_hard_keeps_the_spare_tile_with_more_prospects():
    rack = "R11 R12 R13 Y7 K7 B2 B3 B4 B5 B6 B7 B7 B8 B13 Y1"
    assert choose(view_of(staged(rack)), Level.HARD) == discard("Y1")


@pytest.mark.parametrize(
    ("offer", "rack", "move"),
    [
        ("K7", "Y1 Y8 Y12 K1 K2 K4 K6 K8 K10 K11 K13 B1 B8 B10", TAKE),
        ("B9", "R11 R13 R13 Y10 Y11 Y12 Y13 K7 K7 K8 K9 K11 B11 B11", DRAW),
    ],
)
def test_hard_looks_past_a_take_that_a_glance_misjudges(offer, rack, move):
    view, hard = view_of(offered(offer, rack)), PLAYERS[Level.HARD]
    assert move_of(hard, view) == move != move_of(replace(hard, thorough=False), view)


@planners
class TestPlayingOnForAnOkeyFinish:
    def test_early_with_a_wide_wait(self, level):
        match = staged(WIDE_OKEY_WAIT, stock="R1 R2 R3 B8")
        assert choose(view_of(match), level) == discard("K1")
        match = idle_turn(idle_turn(idle_turn(played(match, discard("K1")))))
        for move in (DRAW, FINISH):
            assert choose(view_of(match), level) == move
            match = played(match, move)
        assert match.scores == (20, 16, 16, 16)

    def test_not_with_a_narrow_wait(self, level):
        match = staged("R1 Y1 K1 B1 R9 Y9 K9 B9 R12 Y12 K12 Y4 R5 Y6 B7", stock="R2 R3 R7 R13 " * 2)
        for _ in range(20):
            match = idle_turn(match)
        assert choose(view_of(played(match, DRAW)), level) == FINISH

    def test_not_late_in_the_hand(self, level):
        match = staged(WIDE_OKEY_WAIT, stock="R1 R2 R3 R13 " * 2)
        for _ in range(36):
            match = idle_turn(match)
        assert choose(view_of(played(match, DRAW)), level) == FINISH

    def test_not_without_another_turn(self, level):
        assert choose(view_of(with_stock(staged(WIDE_OKEY_WAIT), 3)), level) == FINISH

    @pytest.mark.parametrize("table", [{"points": None}, {"scores": (9, 9, 2, 9)}])
    def test_not_when_a_plain_finish_ends_the_match(self, level, table):
        assert choose(view_of(staged(WIDE_OKEY_WAIT, **table)), level) == FINISH

    def test_when_only_an_okey_finish_would_end_the_match_ahead(self, level):
        assert choose(view_of(staged(WIDE_OKEY_WAIT, scores=(9, 12, 2, 9))), level) != FINISH

    def test_whatever_the_scores_while_a_fixed_number_of_hands_has_more_to_come(self, level):
        assert choose(view_of(staged(WIDE_OKEY_WAIT, hands=3, scores=(9, 9, -2, 9))), level) != FINISH

    @pytest.mark.parametrize(("leader", "waits"), [(10, False), (11, True), (13, True), (14, False)])
    def test_in_the_last_hand_only_for_a_better_place(self, level, leader, waits):
        match = replace(staged(WIDE_OKEY_WAIT, hands=3, scores=(9, leader, 0, 0)), number=3)
        assert (choose(view_of(match), level) != FINISH) is waits

    def test_not_when_a_plain_finish_wins_the_play_off(self, level):
        assert (
            choose(view_of(replace(staged(WIDE_OKEY_WAIT, hands=2), number=3, play_offs=1)), level) == FINISH
        )


@every_level
@pytest.mark.parametrize("seed", range(4))
def test_moves_are_legal_keep_okeys_and_ignore_hidden_tiles(level, seed):
    rng = Random(seed)
    for match, move in islice(self_play(rng, level), 60):
        view = view_of(match)
        # With equal views, only a player that keeps state or rolls dice could differ.
        twin = view_of(reshuffled(match, view.seat, rng))
        assert twin == view and (view.table.turn % 4 or move == choose(twin, level))
        assert move.tile is not view.table.okey
        assert (Act.TAKE, move.tile) not in [event[1:] for event in view.table.events[-1:]]


def test_a_tile_seen_going_into_another_rack_is_not_unseen_until_it_comes_out():
    match = played(staged("K1 K1", "R4"), discard("K1")).play(1, SHOW)
    for move in (TAKE, discard("K1")):
        match = played(match, move)
        position = Position.of(match.seat_view(2))
        assert position.copies(packed(Tile.K1, Tile.R4)) == 1
        assert position.copies(packed(Tile.R4, Tile.R4)) == 0
