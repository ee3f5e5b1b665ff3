"""`evaluate`, which hard, the hint and the review share."""

from dataclasses import replace
from random import Random

import pytest

from bot.core.computer import Level, advise, choose, evaluate
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.game import Refused
from bot.core.rules.notation import read_tiles
from bot.core.rules.okey101 import moves as moves101
from bot.core.rules.tiles import Tile
from tests.computer import positions101
from tests.computer.positions import WIDE_OKEY_WAIT, offered, view_of
from tests.review.hands import careless
from tests.rules.tables import DRAW, FINISH, LACKS_K13, MELDS, SHOW, TAKE, discard, staged

hands = pytest.mark.parametrize(
    ("game", "seed"),
    [*(("classic", seed) for seed in range(4)), *(("101", seed) for seed in (1, 2, 4, 5, 7))],
)
OPENS = "K10 K11 K12, Y10 Y11 Y12, R9 R10 R11, B2 B3 B4"
LOOSE = "B13 R13 K1 K2 K4 Y1 Y2 Y4 Y6 B7"


def loss(view, *moves):
    weighed = evaluate(view, moves)
    return weighed[0].worth - dict(weighed)[moves]


def hidden_anew(match, random):
    hand, seat = match.hand, match.mover
    hidden = [*hand.stock, *(tile for at, rack in enumerate(hand.racks) if at != seat for tile in rack)]
    random.shuffle(hidden)
    racks = tuple(
        rack if at == seat else tuple(hidden.pop() for _ in rack) for at, rack in enumerate(hand.racks)
    )
    return replace(match, hand=replace(hand, racks=racks, stock=tuple(hidden)))


def laying(groups):
    return moves101.lay(*map(read_tiles, groups.split(",")))


@hands
def test_the_best_is_hards_move_and_the_hints_however_the_hidden_tiles_lie(game, seed):
    for match in careless(game, seed)[:-1:7]:
        view = view_of(match)
        weighed = evaluate(view)
        assert weighed[0].moves[0] == choose(view, Level.HARD) == advise(view).move
        assert [each.worth for each in weighed] == sorted((each.worth for each in weighed), reverse=True)
        assert weighed == evaluate(view_of(hidden_anew(match, Random(seed))))
        for moves, _ in weighed[::5]:
            after = match
            for move in moves:
                after = after.play(match.mover, move)


@pytest.mark.parametrize("seed", range(3))
def test_in_classic_every_legal_move_is_weighed(seed):
    def is_legal(match, move):
        try:
            return bool(match.play(match.mover, move))
        except Refused:
            return False

    every = [*(Move(act) for act in Act), *(Move(Act.DISCARD, tile) for tile in Tile)]
    for match in [*careless("classic", seed)[:-1:5], staged(f"{MELDS} R4")]:
        legal = {(move,) for move in every if is_legal(match, move)}
        assert {each.moves for each in evaluate(view_of(match))} == legal


@pytest.mark.parametrize(("game", "large"), [("classic", 0.3), ("101", 101)])
def test_a_thrown_okey_is_a_large_loss(game, large):
    views = (view_of(match) for seed in range(6) for match in careless(game, seed)[:12])
    holding = [view for view in views if view.table.okey in view.rack and len(view.rack) in (15, 22)]
    holding = [view for view in holding if not getattr(view, "pending", ())]
    assert len(holding) >= 5
    for view in holding[:8]:
        okey = view.table.okey
        assert loss(view, Move(Act.DISCARD, okey) if game == "classic" else moves101.discard(okey)) >= large


class TestClassic:
    def test_a_finish_and_a_showing_are_worth_their_points(self):
        assert evaluate(view_of(staged(f"{MELDS} R8")))[0] == ((FINISH,), 2)
        assert evaluate(view_of(staged(f"{MELDS} R8", coloured_hand=True)))[0] == ((FINISH,), 4)
        assert evaluate(view_of(staged(f"{MELDS} R4")))[:2] == [((SHOW,), 4), ((FINISH,), 2)]

    def test_passing_over_or_throwing_a_finishing_tile_costs_much_of_the_finish(self):
        assert 0.5 < loss(view_of(offered("K13", LACKS_K13).play(1, TAKE)), discard("K13")) < 2
        view = view_of(offered("K13", LACKS_K13))
        assert loss(view, TAKE) == 0 and 0.5 < loss(view, DRAW) < 2

    def test_a_narrower_wait_costs_less_than_a_broken_meld(self):
        view = view_of(staged("B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 K3 K4 R10 R12"))
        assert 0 < loss(view, discard("K3")) < loss(view, discard("Y11"))

    def test_a_rack_with_no_plain_tile_to_spare(self):
        view = view_of(staged(f"{MELDS} R5"))
        assert evaluate(view)[0] == ((FINISH,), 4) and loss(view, discard("R5")) > 2

    def test_the_match_decides_whether_to_play_on(self):
        assert loss(view_of(staged(WIDE_OKEY_WAIT)), FINISH) > 0
        last = view_of(staged(WIDE_OKEY_WAIT, scores=(9, 9, 2, 9)))
        assert loss(last, FINISH) == 0 < loss(last, discard("K1"))


class Test101:
    def test_a_turn_that_hard_never_thinks_of_is_weighed_too(self):
        view = positions101.staged(f"{OPENS} B5 {LOOSE}".removesuffix(" B7")).seat_view(0)
        turn = laying(OPENS), moves101.discard(Tile.B13)
        assert turn not in dict(evaluate(view)) and turn in dict(evaluate(view, turn))

    def test_holding_back_a_meld_costs_its_points_only_if_no_turn_may_follow(self):
        rack, thrown = "K1 K2 K3 K4 B13 R7 Y1", moves101.discard(Tile.B13)
        early, last = (positions101.staged(rack, opened=True, stock=stock).seat_view(0) for stock in (16, 0))
        assert loss(last, thrown) == pytest.approx(1 + 2 + 3 + 4)
        assert loss(early, thrown) < 5

    def test_putting_off_an_opening_costs_little_early_and_most_of_202_at_the_end(self):
        early, last = (positions101.staged(f"{OPENS} {LOOSE}", stock=stock).seat_view(0) for stock in (20, 0))
        assert 0 < loss(early, moves101.discard(Tile.Y1)) < 20
        left = 1 + 1 + 3 + 6 + 7 + 13  # After an opening with the sets of twos and fours.
        assert loss(last, moves101.discard(Tile.Y1)) == pytest.approx(202 - left)

    def test_a_discard_that_could_be_laid_off_costs_its_penalty(self):
        view = positions101.staged("K12 B1 R7", opened=True, stock=0).seat_view(0)
        assert loss(view, moves101.discard(Tile.K12)) == pytest.approx(101 + 7)
