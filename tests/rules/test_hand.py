import pytest

from bot.core.rules.classic.hand import TURN_LIMIT, Ending, Phase
from bot.core.rules.classic.moves import Act, Event, Illegal
from bot.core.rules.game import Refused
from bot.core.rules.tiles import Tile
from tests.rules.tables import (
    DRAW,
    FINISH,
    LACKS_K13,
    MELDS,
    PASS,
    SHOW,
    TAKE,
    discard,
    idle_turn,
    played,
    staged,
    with_stock,
)


def refusal(match, seat, move):
    with pytest.raises(Refused) as refused:
        match.play(seat, move)
    return refused.value.reason


def test_the_starters_first_turn_is_a_discard_only():
    match = staged("K1")
    assert refusal(match, 0, DRAW) is refusal(match, 0, TAKE) is Illegal.ALREADY_TAKEN
    hand = played(match, discard("K1")).hand
    assert (hand.mover, hand.phase, hand.piles[0]) == (1, Phase.TAKE, (Tile.K1,))


def test_a_draw_takes_the_top_of_the_stock_unseen():
    before = idle_turn(staged(stock="B9 B10"))
    hand = played(before, DRAW).hand
    assert hand.racks[1] == (*before.hand.racks[1], Tile.B9)
    assert hand.stock == before.hand.stock[1:]
    assert hand.events[-1] == Event(1, Act.DRAW, None)


@pytest.mark.parametrize("name", ["K1", "R5"])
def test_any_discard_may_be_taken_in_the_open_and_discarded_again(name):
    match = played(staged(name), discard(name), TAKE)
    assert match.hand.piles[0] == ()
    assert match.hand.events[-1] == Event(1, Act.TAKE, Tile[name])
    assert played(match, discard(name)).hand.piles[1] == (Tile[name],)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_play_goes_round_and_the_offer_is_the_left_neighbours_latest_discard(seats):
    match = staged(seats=seats)
    for turn in range(2 * seats):
        assert match.hand.mover == turn % seats
        match = idle_turn(match)
        assert played(match, TAKE).hand.racks[match.hand.mover][-1] is match.hand.piles[turn % seats][-1]


def test_a_turn_is_exactly_one_tile_in_and_one_out():
    match = idle_turn(staged("", LACKS_K13, stock="R1"))
    assert refusal(match, 1, discard("R8")) is refusal(match, 1, FINISH) is Illegal.TAKE_FIRST
    assert refusal(match, 2, DRAW) is Illegal.NOT_YOUR_TURN
    match = played(match, DRAW)
    assert refusal(match, 1, DRAW) is refusal(match, 1, TAKE) is Illegal.ALREADY_TAKEN
    assert refusal(match, 1, discard("R13")) is Illegal.NOT_IN_RACK
    assert refusal(match, 1, FINISH) is Illegal.NO_FINISH
    assert refusal(match, 1, PASS) is Illegal.CANNOT_PASS


def test_the_starter_may_finish_on_the_deal():
    match = played(staged(f"{MELDS} R8"), FINISH)
    assert (match.hand.outcome.ending, match.hand.outcome.winner) == (Ending.FINISHED, 0)
    assert match.hand.piles[0] == (Tile.R8,)
    assert refusal(match, 1, DRAW) is Illegal.HAND_OVER


def test_nobody_has_to_finish():
    assert played(staged(f"{MELDS} R8"), discard("R8")).hand.outcome is None


def test_the_hand_is_void_when_the_turn_that_drew_the_last_tile_is_over():
    match = played(with_stock(idle_turn(staged()), 1), DRAW)
    assert match.hand.outcome is None
    match = idle_turn(match)
    assert (match.hand.outcome.ending, match.hand.outcome.winner) == (Ending.STOCK_GONE, None)
    assert match.scores == (20, 20, 20, 20)


def test_the_last_tile_of_the_stock_may_win():
    match = with_stock(idle_turn(staged("", LACKS_K13, stock="K13")), 1)
    assert played(match, DRAW, FINISH).hand.outcome.winner == 1


class TestWhenTheLastDiscardCompletesTheNextRack:
    @pytest.fixture
    def match(self):
        return idle_turn(with_stock(idle_turn(staged("", "", LACKS_K13, stock="K13")), 1))

    def test_that_player_may_finish(self, match):
        assert match.seat_view(2).finish().aside is Tile.R8
        assert played(match, FINISH).scores == (18, 18, 20, 18)

    def test_or_pass(self, match):
        assert played(match, PASS).hand.outcome.ending is Ending.STOCK_GONE

    @pytest.mark.parametrize("move", [DRAW, TAKE, discard("R8")])
    def test_and_nothing_else(self, match, move):
        assert refusal(match, 2, move) is Illegal.FINISH_OR_PASS


def test_passing_a_discard_round_ends_void_after_200_turns():
    match = played(staged("K1"), discard("K1"))
    while not match.hand.outcome:
        match = played(match, TAKE, discard("K1"))
    assert match.hand.turn == TURN_LIMIT == 200
    assert match.hand.outcome.ending is Ending.TOO_LONG


class TestShowingTheIndicator:
    def test_works_out_of_turn_once_and_the_tile_stays(self):
        match = staged("", "", "R4").play(2, SHOW)
        assert Tile.R4 in match.hand.racks[2]
        assert match.hand.mover == 0
        assert refusal(match, 2, SHOW) is Illegal.CANNOT_SHOW

    def test_needs_the_twin(self):
        assert refusal(staged("", "", "R4"), 1, SHOW) is Illegal.CANNOT_SHOW

    def test_needs_the_option(self):
        assert refusal(staged("R4", showing=False), 0, SHOW) is Illegal.CANNOT_SHOW

    @pytest.mark.parametrize("taking", [DRAW, TAKE])
    def test_is_open_until_the_first_tile_is_taken(self, taking):
        match = idle_turn(idle_turn(staged("", "", "R4")))
        assert match.seat_view(2).may_show
        assert refusal(played(match, taking), 2, SHOW) is Illegal.CANNOT_SHOW

    def test_is_open_to_the_starter_until_the_first_discard(self):
        match = staged("R4")
        assert match.seat_view(0).may_show
        assert refusal(idle_turn(match), 0, SHOW) is Illegal.CANNOT_SHOW

    def test_is_not_for_a_twin_that_was_drawn(self):
        assert refusal(played(idle_turn(staged(stock="R4")), DRAW), 1, SHOW) is Illegal.CANNOT_SHOW
