"""Feeding, the okey fine and two a side. The indicator is R4, so R5 is wild and F is a plain red 5."""

import pytest

from bot.core.rules.okey101 import arranged, choices
from bot.core.rules.okey101.moves import Charge, Fine, Illegal, Penalty, add
from bot.core.rules.records import judge_records
from bot.core.rules.tiles import Tile
from tests.rules.okey101.test_rules import EXACTLY_101, PAIRS, played, points, refusal
from tests.rules.records import record

HIGH_SETS = "K13 Y13 B13, K12 Y12 B12, K11 Y11 B11"
WITH_AN_OKEY = "K10 R5 K12, Y10 Y11 Y12, B5 B6 B7 B8 B9"
OTHER_101 = "R13 Y13 B13, R12 Y12 B12, R9 Y9 K9"


def charges(*parts, **headers):
    return played(*parts, **headers).public_view().charges


class TestFeeding:
    @pytest.mark.parametrize(
        ("tile", "opening", "rack", "fine"),
        [
            ("K13", HIGH_SETS, HIGH_SETS.removeprefix("K13"), 130),
            ("B7", PAIRS[3], PAIRS[3].removesuffix("B7"), 140),
            ("F", f"{HIGH_SETS}, F Y5 K5", f"{HIGH_SETS} Y5 K5", 50),
            ("R5", HIGH_SETS.replace("K13", "R5"), HIGH_SETS.removeprefix("K13"), 50),
        ],
    )
    def test_the_discarder_pays_by_the_tiles_number(self, tile, opening, rack, fine):
        moves = f"1 discard {tile}; 2 take; 2 lay {opening}; 2 discard Y8"
        charged = charges(moves, tile, f"{rack} Y8", options="feeding")
        assert charged[-1] == Charge(0, Fine.FEEDING, fine, Tile[tile], by=1)
        assert charged[:-1] == charges(moves, tile, f"{rack} Y8")

    def test_an_opening_after_a_draw_costs_nobody(self):
        moves = f"1 discard R13; 2 draw; 2 lay {HIGH_SETS}; 2 discard Y8"
        assert charges(moves, "R13", f"{HIGH_SETS} Y8", options="feeding") == ()

    def test_it_is_pending_until_the_discard_and_is_undone_by_taking_back(self):
        racks, opened = ("K13", f"{HIGH_SETS[3:]} Y8"), f"1 discard K13; 2 take; 2 lay {HIGH_SETS}"
        match = played(opened, *racks, options="feeding")
        assert [fine.points for fine in match.seat_view(1).pending_fines] == [130]
        assert match.public_view().charges == match.seat_view(0).pending_fines == ()
        assert charges(f"{opened}; 2 back; 2 draw; 2 discard Y8", *racks, options="feeding") == ()

    def test_it_is_due_in_a_finishing_turn_and_is_not_doubled(self):
        groups = f"{HIGH_SETS}, Y1 Y2 Y3 Y4 Y5 Y6, K1 K2 K3 K4 K5 K6"
        parts = f"1 discard K13; 2 take; 2 lay {groups}; 2 discard Y8", "K13", f"{groups[3:]} Y8"
        assert points(*parts, options="feeding") == (404 + 130, -202, 404, 404)
        assert played(*parts, options="feeding").public_view().result[0].sum == "202 × 2 + 130"
        (verdict,) = judge_records(record(*parts, options="feeding"))
        assert any(line.endswith("for which seat 1 pays 130 (feeding).") for line in verdict.story)

    def test_a_void_hand_has_none(self):
        moves = "; ".join(
            (
                f"1 lay {PAIRS[0]}; 1 discard Y7; 2 take; 2 lay {PAIRS[1]}; 2 discard Y13",
                f"3 draw; 3 lay {PAIRS[2]}; 3 discard K13; 4 draw",
            )
        )
        racks = f"{PAIRS[0]} Y7", f"{PAIRS[1][:-2]} Y13", f"{PAIRS[2]} K13", PAIRS[3]
        assert [charge.points for charge in charges(moves, *racks, options="feeding")] == [140]
        void = played(f"{moves}; 4 lay {PAIRS[3]}", *racks, options="feeding")
        assert (void.public_view().charges, void.scores) == ((), (0, 0, 0, 0))

    def test_a_player_is_told_what_each_discard_puts_at_risk(self):
        risks = choices.risks(played("", "K13 F", options="feeding").seat_view(0))
        assert (risks.discards[Tile.K13], risks.discards[Tile.F]) == (130, 50)
        assert choices.risks(played("", "K13 F").seat_view(0)) == ({}, 0)


class TestOkeyFine:
    LAID = f"1 lay {WITH_AN_OKEY}; 1 discard Y1"

    def test_whoever_laid_the_okey_pays(self):
        moves = f"{self.LAID}; 2 draw; 2 lay {OTHER_101}; 2 swap 1 K11; 2 discard B1"
        racks = f"{WITH_AN_OKEY} Y1", f"{OTHER_101} K11 B1"
        assert charges(moves, *racks, options="okey fine") == (Charge(0, Fine.OKEY, 101, Tile.R5, by=1),)
        assert charges(moves, *racks) == ()

    def test_not_for_ones_own(self):
        moves = f"1 lay {WITH_AN_OKEY}; 1 swap 1 K11; 1 discard Y1"
        assert charges(moves, f"{WITH_AN_OKEY} K11 Y1", options="okey fine") == ()

    @pytest.mark.parametrize(("options", "fined"), [("okey fine", 1), ("okey fine, partners", 0)])
    def test_not_for_a_partners(self, options, fined):
        moves = f"{self.LAID}; 2 draw; 2 discard K1; 3 draw; 3 lay {OTHER_101}; 3 swap 1 K11; 3 discard B1"
        racks = f"{WITH_AN_OKEY} Y1", "K1", f"{OTHER_101} K11 B1"
        assert len(charges(moves, *racks, options=options)) == fined

    @pytest.mark.parametrize(("tile", "payer"), [("K9", 1), ("K11", 0)])
    def test_two_okeys_in_one_run_each_have_their_owner(self, tile, payer):
        third = "R13 Y13 K13, R11 Y11 B11, R10 Y10 B10"
        moves = (
            f"{self.LAID}; 2 draw; 2 lay {OTHER_101}; 2 add 1 R5 low; 2 discard B1;"
            f"3 draw; 3 lay {third}; 3 swap 1 {tile}; 3 discard K1"
        )
        racks = f"{WITH_AN_OKEY} Y1", f"{OTHER_101} R5 B1", f"{third} {tile} K1"
        assert [charge.seat for charge in charges(moves, *racks, options="okey fine")] == [payer]

    def test_a_player_is_told_what_a_laid_okey_puts_at_risk(self):
        for options, at_risk in (("okey fine", 101), ("", 0)):
            match = played(f"1 lay {WITH_AN_OKEY}", WITH_AN_OKEY, options=options)
            assert choices.risks(match.seat_view(0)).okeys == at_risk


class TestTwoASide:
    RACK = f"{EXACTLY_101} B10 B11 B12 B4 B3 B2 R5 Y1"
    TWO_HIGH = f"1 lay {EXACTLY_101}; 1 add 3 B10; 1 add 3 B11"

    @pytest.mark.parametrize(
        ("then", "reason"),
        [
            ("1 add 3 B12", Illegal.END_FULL),
            ("1 add 3 R5 high", Illegal.END_FULL),
            ("1 add 3 Y1", Illegal.DOES_NOT_FIT),
            ("1 add 3 B4; 1 add 3 B3", None),
            ("1 add 3 B4; 1 add 3 B3; 1 add 3 B2", Illegal.END_FULL),
            ("1 add 3 R5; 1 add 3 B3", None),
            (f"1 back; 1 lay {EXACTLY_101}; 1 add 3 B10", None),
        ],
    )
    def test_each_end_takes_two(self, then, reason):
        assert refusal(f"{self.TWO_HIGH}; {then}", self.RACK, options="two a side") == reason

    def test_the_next_turn_has_room_again(self):
        moves = f"{self.TWO_HIGH}; 1 discard Y1; 2 draw; 2 discard K1; 1 draw; 1 add 3 B12"
        assert refusal(moves, self.RACK, "K1", seats=2, options="two a side") is None

    def test_a_tile_that_fits_is_not_offered_and_is_still_costly(self):
        view = played(self.TWO_HIGH, self.RACK, options="two a side").seat_view(0)
        assert add(2, Tile.B12) not in choices.single_moves(view)
        assert arranged.laying_off(view.position, ((Tile.B12,), (Tile.B4,))) == [add(2, Tile.B4)]
        assert choices.costly(view)[Tile.B12] is Penalty.PLAYABLE
