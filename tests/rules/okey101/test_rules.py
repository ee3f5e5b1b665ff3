"""The rules, as hand records. The indicator is R4, so R5 is wild and F is a plain red 5."""

from dataclasses import replace

import pytest

from bot.core.rules.game import Refused
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101 import choices
from bot.core.rules.okey101.choices import Aim
from bot.core.rules.okey101.groups import read_group
from bot.core.rules.okey101.hand import Ending
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.moves import DRAW, Illegal, discard
from bot.core.rules.records import judge_records
from bot.core.rules.records.okey101 import Replay, understand
from bot.core.rules.records.reading import read_move, read_record, split_records
from bot.core.rules.tiles import Tile
from tests.rules.records import record

EXACTLY_101 = "K10 K11 K12, Y10 Y11 Y12, B5 B6 B7 B8 B9"
ONLY_100 = "R10 R11 R12 R13, K9 Y9 B9, R8 R9 R10"
JUST_102 = "K13 Y13 B13, K12 Y12 B12, K9 Y9 B9"
WHOLE_RACK = f"{EXACTLY_101}, Y1 Y2 Y3 Y4 Y5, K1 K2 K3 K4 K5"
PAIRS = [", ".join(f"{colour}{n} {colour}{n}" for n in (1, 2, 3, 6, 7)) for colour in "RYKB"]
TEN_PAIRS = ", ".join(f"B{n} B{n}" for n in range(1, 11))
SHORT = "1 discard B13"


def played(*parts, **headers):
    read = read_record(next(split_records(record(*parts, **headers))))
    replay = Replay(read, read.options)
    match = Match.with_hand(replay.options, replay.hand)
    for line in read.moves:
        said = read_move(line.text, replay.options.seats)
        match = match.play(said.seat, understand(said))
    return match


def refusal(moves, *racks, **headers):
    """Of the last move alone."""
    played(moves.rpartition(";")[0], *racks, **headers)
    try:
        played(moves, *racks, **headers)
    except Refused as refused:
        return refused.reason
    return None


def points(*parts, **headers):
    (verdict,) = judge_records(record(*parts, **headers))
    assert verdict.error is None
    return verdict.points


@pytest.mark.parametrize(
    ("tiles", "kind", "worth"),
    [
        ("R5 K11 K12", "run", 33),
        ("K11 K12 R5", "run", 36),
        ("R4 F R6", "run", 15),
        ("Y7 R5 B7 R5", "set", 28),
        ("K7 R5 R5", "run", 24),
        ("R5 K7 R5", "run", 21),
        ("R5 R5 K7", "set", 21),
        ("K12 R5 R5", "set", 36),
        ("R5 K1 R5", "set", 3),
    ],
)
def test_what_a_meld_counts(tiles, kind, worth):
    group = read_group(read_tiles(tiles), Tile.R4)
    assert (group.kind, group.points) == (kind, worth)


@pytest.mark.parametrize(
    "tiles",
    ["Y12 Y13 Y1", "Y12 Y13 R5", "R5 Y1 Y2", "Y13 K1 K2", "K3 K2 K1", "K7 K7 B7", "K1 K2 F", "K7 B7", "K7"],
)
def test_what_is_no_group(tiles):
    assert read_group(read_tiles(tiles), Tile.R4) is None


@pytest.mark.parametrize(
    ("groups", "reason"),
    [
        (EXACTLY_101, None),
        (ONLY_100, Illegal.TOO_FEW_POINTS),
        (PAIRS[0], None),
        ("F F, R5 K9, Y1 Y1, Y2 Y2, Y3 Y3", None),
        ("Y1 Y1, Y2 Y2, Y3 Y3, Y4 Y4", Illegal.TOO_FEW_PAIRS),
        (f"{EXACTLY_101}, Y1 Y1", Illegal.MIXED_GROUPS),
        (f"{EXACTLY_101}, R12 R13 R1", Illegal.NOT_A_GROUP),
        (f"{TEN_PAIRS}, K1 K1", Illegal.KEEP_A_TILE),
    ],
)
def test_an_opening(groups, reason):
    assert refusal(f"1 lay {groups}", groups) == reason


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("2 draw", Illegal.NOT_YOUR_TURN),
        ("1 draw", Illegal.ALREADY_TAKEN),
        ("1 discard Y13", Illegal.NOT_IN_RACK),
        ("1 back", Illegal.NOTHING_TO_TAKE_BACK),
        (f"{SHORT}; 2 discard K9", Illegal.TAKE_FIRST),
        (f"{SHORT}; 2 draw; 2 back", Illegal.NOTHING_TO_TAKE_BACK),
        (f"{SHORT}; 2 take; 2 draw", Illegal.ALREADY_TAKEN),
        (f"{SHORT}; 2 take; 2 discard B13", Illegal.TAKEN_UNUSED),
        (f"{SHORT}; 2 take; 2 lay {EXACTLY_101}", Illegal.TAKEN_UNUSED),
        (f"{SHORT}; 2 take; 2 lay {EXACTLY_101}, K13 Y13 B13; 2 discard K9", None),
        (f"{SHORT}; 2 take; 2 lay {EXACTLY_101}, K13 Y13 B13; 2 back; 2 draw", None),
        (f"{SHORT}; 2 draw; 2 add 1 K9", Illegal.NOT_OPENED),
    ],
)
def test_a_turn(moves, reason):
    assert refusal(moves, "B13", f"{EXACTLY_101} K13 Y13 K9") == reason


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1 add 1 K9; 1 add 1 K13; 1 add 3 B4", None),
        ("1 add 1 K13; 1 add 1 K1", Illegal.DOES_NOT_FIT),
        ("1 add 1 K9 high", Illegal.DOES_NOT_FIT),
        ("1 add 1 R5; 1 swap 1 K13", None),
        ("1 add 1 R5; 1 swap 1 K9", Illegal.CANNOT_SWAP),
        ("1 add 1 R5 low; 1 swap 1 K9", None),
        ("1 add 1 K13; 1 add 1 R5; 1 swap 1 K9", None),
        ("1 add 1 R5; 1 swap 1 R5", Illegal.CANNOT_SWAP),
        ("1 add 4 K9", Illegal.NO_SUCH_GROUP),
        ("1 add 0 B4", Illegal.NO_SUCH_GROUP),
        ("1 lay Y7 B7 R5; 1 swap 4 K7", Illegal.CANNOT_SWAP),
        ("1 lay Y7 B7 R5; 1 add 4 R7; 1 swap 4 K7", None),
        ("1 lay Y7 B7 R5; 1 add 4 R7; 1 add 4 K7", Illegal.DOES_NOT_FIT),
        ("1 lay K1 R5", Illegal.NO_PAIRS_YET),
    ],
)
def test_table_moves_after_an_opening_with_melds(moves, reason):
    rack = f"{EXACTLY_101} K9 K13 K1 B4 R5 R5 Y7 B7 K7 R7"
    assert refusal(f"1 lay {EXACTLY_101}; {moves}", rack) == reason


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("1 lay K7 K8 K9", Illegal.ONLY_PAIRS),
        ("1 lay K7 R5; 1 swap 6 K7", None),
        ("1 lay K7 R5; 1 add 6 K7", Illegal.DOES_NOT_FIT),
        ("1 lay R5 R5; 1 swap 6 K7", Illegal.CANNOT_SWAP),
        (f"1 discard K9; 2 draw; 2 lay {EXACTLY_101}; 2 lay K13 K13", None),
    ],
)
def test_table_moves_after_an_opening_with_pairs(moves, reason):
    racks = f"{PAIRS[0]} K7 K7 K8 K9 R5 R5", f"{EXACTLY_101} K13 K13"
    assert refusal(f"1 lay {PAIRS[0]}; {moves}", *racks) == reason


@pytest.mark.parametrize(
    ("options", "reason"), [("", None), ("rising", Illegal.TOO_FEW_POINTS), ("rising, partners", None)]
)
def test_a_rising_opening_must_beat_opponents_but_not_a_partner(options, reason):
    moves = f"1 lay {JUST_102}; 1 discard R1; 2 draw; 2 discard R2; 3 draw; 3 lay {EXACTLY_101}"
    assert refusal(moves, f"{JUST_102} R1", "R2", EXACTLY_101, options=options) == reason


def test_rising_pairs_are_beaten_by_a_pair():
    moves, racks = (
        f"1 lay {PAIRS[0]}; {SHORT}; 2 draw; 2 lay {PAIRS[1]}",
        (f"{PAIRS[0]} B13", f"{PAIRS[1]} F F"),
    )
    assert refusal(moves, *racks, options="rising") == Illegal.TOO_FEW_PAIRS
    assert refusal(f"{moves}, F F", *racks, options="rising") is None


def test_finishing_from_the_hand_doubles_and_an_okey_doubles_again():
    assert points(f"1 lay {WHOLE_RACK}; 1 discard K13", f"{WHOLE_RACK} K13") == (-202, 404, 404, 404)
    assert points(f"1 lay {WHOLE_RACK}; 1 discard R5", f"{WHOLE_RACK} R5") == (-404, 808, 808, 808)


def test_a_winners_partner_scores_only_penalties_and_a_team_adds_up():
    moves = f"1 discard R5; 2 draw; 2 discard R1; 3 draw; 3 lay {WHOLE_RACK}; 3 discard R13"
    match = played(moves, "R5", "R1", WHOLE_RACK, stock="R2 R13", options="partners")
    assert [score.total for score in match.public_view().result] == [101, 404, -202, 404]
    assert [(match.score_of(seat), match.rank_of(seat)) for seat in range(4)] == [(-101, 1), (808, 2)] * 2


def test_an_okey_finish_against_pairs_with_an_okey_left():
    pairs = ", ".join(f"R{n} R{n}" for n in (1, 2, 3, 6, 7, 8, 9, 10, 11))
    moves = f"1 lay {pairs}; 1 discard R13; 2 draw; 2 lay {WHOLE_RACK}; 2 discard R5"
    score = played(moves, f"{pairs} K3 B9 R5 R13", WHOLE_RACK, stock="R5").public_view().result[0]
    assert (score.sum, score.total) == ("12 × 2 × 2 + 101", 149)


def test_a_plain_finish_counts_a_false_okey_as_its_face():
    melds = f"{JUST_102}, R6 R7 R8 R9 R10 R11, R1 R2 R3"
    moves = f"1 lay {melds}; 1 discard B1; 2 draw; 2 lay {WHOLE_RACK}; 2 discard R13"
    assert points(moves, f"{melds} K3 B2 F B1", WHOLE_RACK, stock="R13") == (10, -101, 202, 202)


def test_a_finish_by_pairs_doubles_too():
    pairs = TEN_PAIRS.replace("B9", "K8")
    moves = f"1 lay {JUST_102}; 1 discard R1; 2 draw; 2 lay {pairs}; 2 add 1 R13; 2 discard R2"
    result = points(moves, f"{JUST_102} R1", f"{pairs} R13", stock="R2")
    assert result[1:] == (-202, 404, 404)


@pytest.mark.parametrize(
    ("tile", "penalty"), [("R5", "okey"), ("K9", "playable"), ("K13", None), ("R1", None)]
)
def test_what_a_discard_costs_a_player_who_has_not_opened(tile, penalty):
    melds = "K10 K11 K12 R5, Y10 Y11 Y12, B10 B11 B12"
    match = played(f"1 lay {melds}; 1 discard R2; 2 draw; 2 discard {tile}", f"{melds} R2", tile)
    assert match.public_view().events[-1].penalty == penalty


def test_the_stock_runs_out_and_the_start_moves_on():
    match = played("1 discard R5", "R5 R5")
    while not match.hand_over:
        seat = match.mover
        match = match.play(seat, DRAW)
        match = match.play(seat, discard(match.hand.racks[seat][-1]))
    assert (match.hand.outcome.ending, match.turn, match.scores) == (
        Ending.STOCK_GONE,
        21,
        (303, 202, 202, 202),
    )
    assert [match.rank_of(seat) for seat in range(4)] == [4, 1, 1, 1]
    following = match.next_hand(bytes(32))
    assert (following.mover, following.public_view().hand, match.over) == (1, 2, False)


def test_the_last_of_the_hands_ends_the_match():
    match = replace(played(f"1 lay {WHOLE_RACK}", f"{WHOLE_RACK} K13"), scored=2)
    assert match.play(0, discard(Tile.K13)).over


def test_four_openings_with_pairs_void_the_hand_at_once():
    turns = [
        f"{seat} draw; {seat} lay {PAIRS[seat - 1]}; {seat} discard {'RYK'[seat - 1]}13" for seat in (2, 3)
    ]
    moves = f"1 lay {PAIRS[0]}; 1 discard R5; {'; '.join(turns)}; 4 draw; 4 lay {PAIRS[3]}"
    racks = f"{PAIRS[0]} R5", f"{PAIRS[1]} Y13", f"{PAIRS[2]} K13", PAIRS[3]
    assert points(moves, *racks) == (0, 0, 0, 0)
    again = played(moves, *racks).next_hand(bytes(32))
    assert (again.mover, again.number, again.public_view().hand, again.scores) == (0, 2, 1, (0, 0, 0, 0))


def test_a_finish_may_need_an_okey_from_the_table_on_the_players_own_opening():
    first, mine = "R10 R11 R5, R13 Y13 B13, R12 K12 B12", f"{EXACTLY_101}, Y1 Y2 Y3 Y4, K1 K2 K3 K4"
    match = played(f"1 lay {first}; 1 discard R1; 2 draw", f"{first} R1", f"{mine} R12 K8", stock="B1")
    for move in choices.propose(match.seat_view(1), Aim.FINISH).moves:
        match = match.play(1, move)
    assert match.hand.outcome.winner == 1


def test_a_taken_okey_may_pass_through_the_opening_and_be_the_last_discard():
    match = played("1 discard R5; 2 take", "R5", WHOLE_RACK)
    for move in choices.propose(match.seat_view(1), Aim.FINISH).moves:
        match = match.play(1, move)
    assert match.scores[1] == -404


def test_a_finish_discards_an_okey_when_it_can():
    match = played("", f"{WHOLE_RACK} R5")
    assert choices.propose(match.seat_view(0), Aim.FINISH).moves[-1] == discard(Tile.R5)
