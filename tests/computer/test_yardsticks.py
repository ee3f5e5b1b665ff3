import pytest

from bot.core.computer.classic.players import move_of
from bot.core.computer.classic.yardsticks import Efficient, Greedy
from bot.core.rules.classic.match import Match
from bot.core.rules.tiles import Tile
from tests.rules.tables import DRAW, FINISH, TAKE, discard, played, staged

RACK = "B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 R1 K12 Y4 B9"


@pytest.mark.parametrize(
    ("name", "greedy", "efficient"),
    [
        pytest.param("Y12", TAKE, TAKE, id="finishes a meld"),
        pytest.param("K11", DRAW, TAKE, id="only brings a meld nearer"),
        pytest.param("K2", DRAW, DRAW, id="does neither"),
    ],
)
def test_what_each_takes(name, greedy, efficient):
    view = Match.seat_view(played(staged(name, RACK), discard(name)), 1)
    assert (move_of(Greedy(), view), move_of(Efficient(), view)) == (greedy, efficient)


def test_greedy_drops_the_loose_tile_with_the_fewest_neighbours():
    view = Match.seat_view(staged("B1 B2 B3 K7 Y7 B7 Y10 Y11 R1 R2 K3 K4 K12 K13 R9"), 0)
    assert move_of(Greedy(), view) == discard("R9")


def test_efficient_keeps_the_most_outs():
    view = Match.seat_view(staged("B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 K3 K4 R10 R12"), 0)
    assert move_of(Efficient(), view).tile in (Tile.R10, Tile.R12)


@pytest.mark.parametrize("player", [Greedy(), Efficient()])
def test_both_finish_as_soon_as_they_can(player):
    assert (
        move_of(player, Match.seat_view(staged("B3 B4 B5 B6 B7 Y4 Y5 Y6 Y7 K6 K7 K8 K9 R5 K1"), 0)) == FINISH
    )
