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


def test_the_default_options():
    assert Options() == Options(20, showing=True, coloured=True, stacked=False, seats=4, partners=False)


@pytest.mark.parametrize(
    "options", [{"points": 0}, {"points": 100}, {"seats": 1}, {"seats": 5}, {"seats": 2, "partners": True}]
)
def test_impossible_options_are_rejected(options):
    with pytest.raises(ValueError, match=r"out of range|no such table"):
        Options(**options)
