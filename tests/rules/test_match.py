from dataclasses import astuple, replace

import pytest

from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.options import Options
from bot.core.rules.tiles import Tile
from tests.rules.tables import FINISH, MELDS, PAIRS, SHOW, idle_turn, played, staged, with_stock

SECRET = bytes(range(32))


def void(match):
    return idle_turn(with_stock(idle_turn(match), 1))


@pytest.mark.parametrize(
    ("rack", "stacked", "points"),
    [
        (f"{MELDS} R8", False, 2),
        (f"{MELDS} F", False, 2),
        (f"{MELDS} R5", False, 4),
        (f"{MELDS} R5", True, 4),
        (f"{PAIRS} R8", False, 4),
        (f"{PAIRS} R8", True, 4),
        (f"{PAIRS} R5", False, 4),
        (f"{PAIRS} R5", True, 8),
    ],
)
def test_a_finish_costs_every_other_player(rack, stacked, points):
    assert played(staged(rack, stacked=stacked), FINISH).scores == (20, *[20 - points] * 3)


@pytest.mark.parametrize(
    ("indicator", "coloured", "points"),
    [("R4", True, 2), ("K4", True, 2), ("Y4", True, 1), ("B4", True, 1), ("R4", False, 1), ("K4", False, 1)],
)
def test_showing_costs_every_other_player(indicator, coloured, points):
    match = staged("", indicator, indicator=Tile[indicator], coloured=coloured).play(1, SHOW)
    assert match.scores == (20 - points, 20, 20 - points, 20 - points)


def test_the_points_for_showing_stand_if_the_hand_is_void():
    assert void(played(staged("R4"), SHOW)).next_hand(SECRET).scores == (20, 18, 18, 18)


def test_only_the_other_team_loses_points():
    match = played(staged(f"{MELDS} R8", "R4", partners=True).play(1, SHOW), FINISH)
    assert match.public_view().scores == (18, 18, 18, 18)
    assert Match.public_view(played(staged(f"{PAIRS} R8", partners=True), FINISH)).scores == (20, 16, 20, 16)


@pytest.mark.parametrize(("lowest", "over"), [(3, False), (2, True), (1, True)])
def test_the_match_ends_when_anyone_has_no_points(lowest, over):
    assert played(staged(f"{MELDS} R8", scores=(9, 9, lowest, 9)), FINISH).over is over


def test_showing_can_end_the_match_in_the_middle_of_a_hand():
    match = played(staged("R4", points=2), SHOW)
    assert match.over
    assert match.hand.outcome.ending is Ending.CUT_SHORT


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_start_moves_right_after_every_hand_void_ones_too(seats):
    match = played(staged(f"{MELDS} R8", seats=seats), FINISH)
    for number in range(2, 7):
        match = match.next_hand(SECRET)
        assert (match.number, match.hand.mover) == (number, (number - 1) % seats)
        assert len(match.hand.racks[match.hand.mover]) == 15
        match = void(match)


def test_a_single_hand_ends_with_its_first_finish_only():
    match = played(staged(f"{MELDS} R4", points=None), SHOW)
    assert not match.over
    assert not void(staged(points=None)).over
    match = played(match, FINISH)
    assert match.over
    assert match.scores == (0, -4, -4, -4)


@pytest.mark.parametrize(
    ("indicator", "rack", "options", "points"),
    [
        ("R4", f"{MELDS} R8", {}, 4),
        ("K4", f"{MELDS} R8", {}, 4),
        ("Y4", f"{MELDS} R8", {}, 2),
        ("R4", f"{MELDS} R5", {}, 8),
        ("R4", f"{PAIRS} R5", {"stacked": True}, 16),
        ("R4", f"{MELDS} R8", {"showing": False}, 4),
        ("R4", f"{MELDS} R8", {"coloured": False}, 2),
    ],
)
def test_colouring_the_whole_hand_doubles_the_finish(indicator, rack, options, points):
    match = staged(rack, indicator=Tile[indicator], coloured_hand=True, **options)
    assert played(match, FINISH).scores == (20, *[20 - points] * 3)


def test_a_fixed_number_of_hands_goes_below_zero_and_counts_void_ones():
    match = played(staged(f"{MELDS} R4", points=1, hands=3), SHOW, FINISH)
    assert match.scores == (1, -3, -3, -3) and not match.over
    match = void(match.next_hand(SECRET))
    assert not match.over
    match = match.next_hand(SECRET)
    assert not idle_turn(match).over and not match.public_view().play_off
    assert void(match).over


def tied(**options):
    """Seat 0 has just drawn level with seat 1, and put seat 2 out."""
    return played(staged(f"{MELDS} R8", scores=(7, 9, 2, 5), **options), FINISH)


def redealt(match, *racks):
    return replace(match.next_hand(SECRET), hand=staged(*racks).hand)


def test_a_tie_for_first_place_is_played_off_by_everyone():
    match = tied()
    view = match.public_view()
    assert (match.over, view.play_off, view.play_off_next) == (False, False, True)
    match = redealt(match, f"{MELDS} R8")
    view = match.public_view()
    assert (match.play_offs, view.play_off, view.play_off_next) == (1, True, False)
    match = played(match, FINISH)
    assert match.over and match.scores == (7, 5, -2, 1) and not match.public_view().play_off_next


def test_without_the_play_off_first_place_is_shared():
    match = tied(play_off=False)
    assert match.over and [match.rank_of(seat) for seat in range(4)] == [1, 1, 4, 3]


def test_a_play_off_hand_is_played_to_its_end_whatever_the_scores():
    match = redealt(tied(), "", "R4").play(1, SHOW)
    assert match.scores == (5, 7, -2, 1) and not match.hand_over
    assert void(match).over


def test_there_are_at_most_three_play_offs_void_ones_included():
    match = tied()
    for _ in range(3):
        assert not match.over
        match = void(match.next_hand(SECRET))
    assert match.over and match.rank_of(0) == match.rank_of(1) == 1


def test_showing_that_ends_the_match_in_a_tie_leads_to_the_play_off():
    match = played(staged("R4", scores=(7, 9, 2, 5)), SHOW)
    assert match.hand.outcome.ending is Ending.CUT_SHORT and match.public_view().play_off_next


def test_the_last_of_a_fixed_number_of_hands_can_lead_to_the_play_off():
    match = void(staged(hands=2))
    assert not match.public_view().play_off_next
    assert void(match.next_hand(SECRET)).public_view().play_off_next


def test_partners_are_not_tied_with_each_other():
    assert played(staged(f"{MELDS} R8", partners=True, scores=(7, 2)), FINISH).over


def test_a_single_hand_is_never_played_off():
    match = played(staged(f"{MELDS} R8", "R4", points=None).play(1, SHOW), FINISH)
    assert match.scores[0] == match.scores[1] and match.over


def test_the_default_options():
    assert astuple(Options()) == (20, True, True, False, 4, False, None, False, True)


@pytest.mark.parametrize(
    "options",
    [
        {"points": 0},
        {"points": 100},
        {"seats": 1},
        {"seats": 5},
        {"seats": 2, "partners": True},
        {"hands": 1},
        {"hands": 12},
        {"hands": 3, "points": None},
    ],
)
def test_impossible_options_are_rejected(options):
    with pytest.raises(ValueError, match=r"out of range|no such table"):
        Options(**options)
