import pickle
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.core.computer import Level, advise, choose, evaluate
from bot.core.review import Reason, Why, dump_review, load_review, position_at, review_hand, review_moves
from bot.core.review.luck import arrivals, swing
from bot.core.review.margins import margins
from bot.core.rules.games import ClassicOptions, Options101, begin
from bot.core.rules.okey101.moves import DRAW as DRAW_101
from bot.core.rules.records import write_record
from bot.core.rules.records.moves import Played
from bot.core.rules.tiles import Tile, without
from bot.people.translator import LANGUAGES, translator_for
from bot.people.wording import review as wording
from tests.review.hands import THROWN_FINISH, careless, reviewed
from tests.rules.records import record
from tests.rules.tables import DRAW, discard

hands = pytest.mark.parametrize(("game", "seed"), [("classic", 1), ("classic", 2), ("101", 3), ("101", 5)])
OPENING = "K10 K11 K12, Y10 Y11 Y12, R9 R10 R11, B2 B3 B4"


@cache
def review_of(game, seed):
    return review_hand(careless(game, seed)[-1])


def hinted(advice):
    """Every move that a hint names."""
    if tile := getattr(advice, "then_discard", None):
        return [advice.move, discard(tile.name)]
    return getattr(advice, "plan", ()) or [advice.move]


@hands
def test_each_decision_is_the_judges_loss_at_a_position_that_can_be_played_again(game, seed):
    ended, review = careless(game, seed)[-1], review_of(game, seed)
    assert len(review.decisions) > 3 and all(decision.loss > 0 for decision in review.decisions)
    for decision in review.decisions[::4]:
        match = position_at(ended, decision.step)
        view = match.seat_view(decision.seat)
        assert (match.mover, match.turn, view.rack) == (decision.seat, decision.turn, decision.rack)
        weighed = evaluate(view, decision.played)
        assert decision.loss == pytest.approx(weighed[0].worth - dict(weighed)[decision.played], abs=0.05)
        for move in decision.played:
            match = match.play(decision.seat, move)
        assert match == position_at(ended, decision.end)


@hands
def test_it_is_the_same_from_a_record_from_storage_and_from_a_worker(game, seed):
    review = review_of(game, seed)
    assert reviewed(write_record(careless(game, seed)[-1]).splitlines()) == review
    assert load_review(dump_review(review)) == pickle.loads(pickle.dumps(review)) == review
    assert len(dump_review(review)) < 3000


@hands
def test_one_sides_luck_is_the_others_bad_luck_and_the_prospects_end_at_the_result(game, seed):
    ended, review = careless(game, seed)[-1], review_of(game, seed)
    assert any(review.luck) and sum(review.luck) == pytest.approx(0, abs=0.2 if game == "101" else 0.002)
    view, sides = ended.public_view(), ended.options.sides
    gains = [
        (now - then) * (-1 if game == "101" else 1)
        for now, then in zip(view.scores, view.scores_at_deal, strict=True)
    ]
    steps = [prospect.step for prospect in review.prospects]
    assert steps[0] == 0 and steps == sorted(set(steps)) and len(steps) > 10
    if view.outcome.ending == "cut-short":
        return
    assert review.prospects[-1].points[0] == pytest.approx(
        gains[0] - sum(gains[1:sides]) / (sides - 1), abs=0.06
    )


@pytest.mark.parametrize(
    "options",
    [
        ClassicOptions(partners=True, stacked=True),
        Options101(rising=True, feeding=True, okey_fine=True, two_a_side=True),
        Options101(partners=True),
        ClassicOptions(seats=2),
        Options101(seats=3),
    ],
)
def test_neither_hards_own_moves_nor_following_the_hint_loses_anything(options):
    match = begin(options, bytes([7] * 32), 0)
    while not match.hand_over and match.turn < 5 * options.seats:
        seat, view = match.mover, match.seat_view(match.mover)
        for move in hinted(advise(view)) if seat % 2 else [choose(view, Level.HARD)]:
            match = match.play(seat, move)
    review = review_hand(match.ended())
    assert review.decisions == () and review.loss == (0,) * options.seats and min(review.judged) > 2


@hands
def test_a_draws_luck_averages_nothing_over_the_stock_and_ignores_its_order(game, seed):
    states = careless(game, seed)
    match = [each for each in states[:-1] if each.public_view().offer is not None and not each.step][3]
    stock, draw = match.hand.stock[:6], Played(match.mover, DRAW if game == "classic" else DRAW_101)

    def luck(tile, order=tuple):
        stacked = replace(match, hand=replace(match.hand, stock=(tile, *order(without(stock, tile)))))
        *_, drawn = arrivals([stacked], [draw])
        return swing(drawn).luck[match.mover]

    copies = Counter(stock)
    lucks = {tile: luck(tile) for tile in copies}
    assert any(lucks.values()) and sum(lucks[tile] * copies[tile] for tile in copies) == pytest.approx(
        0, abs=1e-9
    )
    assert lucks == {tile: luck(tile, reversed) for tile in copies}


@hands
def test_the_deals_luck_ignores_the_order_of_a_rack(game, seed):
    dealt, random = careless(game, seed)[0], Random(seed)
    racks = tuple(tuple(random.sample(rack, len(rack))) for rack in dealt.hand.racks)
    assert review_moves(replace(dealt, hand=replace(dealt.hand, racks=racks)), []) == review_moves(dealt, [])


def test_drawing_the_finishing_tile_is_lucky_even_for_a_player_who_throws_it_away():
    before, drawn, thrown = (reviewed(THROWN_FINISH[:end]) for end in (-2, -1, None))
    assert drawn.luck[1] - before.luck[1] > 0.5 and drawn.luck == thrown.luck
    (moment,) = thrown.moments(1)
    assert moment.reason.why is Why.FINISH and moment.rack[-1] is Tile.K13 and moment.loss > 0.5


def test_okeys_in_the_deal_are_lucky():
    for game in ("classic", "101"):
        plain, rich = (
            reviewed(record("", "", f"K9 K11 Y13 Y12 B10 {tiles}", game=game))
            for tiles in ("R13 B8", "R5 R5")
        )
        assert rich.luck[1] > plain.luck[1]


def test_turns_that_a_computer_played_are_left_out_but_their_luck_is_not():
    whole, covered = reviewed(THROWN_FINISH), reviewed(THROWN_FINISH, covered=(1,))
    assert (whole.judged[1], covered.judged[1], covered.loss[1]) == (1, 0, 0) and whole.loss[1] > 0
    assert (covered.luck, covered.loss[0]) == (whole.luck, whole.loss[0])
    assert "no turn" in wording.verdict(translator_for("en"), covered, 1)
    ended, review = careless("101", 3)[-1], review_of("101", 3)
    assert review_hand(ended, range(3, 99)).decisions == tuple(
        each for each in review.decisions if each.turn < 3
    )


def test_moves_that_were_taken_back_or_still_could_be_cost_nothing():
    plain = reviewed(record("1 discard B13; 2 draw", f"{OPENING} B13"))
    undone = reviewed(
        record(f"1 lay {OPENING}; 1 back; 1 discard B13; 2 take; 2 back; 2 draw", f"{OPENING} B13")
    )
    assert (undone.loss, undone.luck) == (plain.loss, plain.luck) and plain.loss[0] > 0
    assert reviewed(record(f"1 lay {OPENING}", OPENING)).decisions == ()


def test_a_hand_in_play_has_no_review_and_no_position():
    match = careless("classic", 1)[3]
    for look in (review_hand, lambda match: position_at(match, 0)):
        with pytest.raises(ValueError, match="over"):
            look(match)


def test_partners_share_a_margin():
    assert margins(Options101(partners=True), [10, 0, 5, 1]) == [14, -14, 14, -14]
    assert margins(Options101(seats=3), [4, 0, 0]) == [4, -2, -2]


class TestWords:
    def said(self, language="en", **changes):
        review, words = replace(review_of("101", 3), **changes), translator_for(language)
        return f"{wording.summary(words, review, 0)} {wording.verdict(words, review, 0)}"

    def losing(self, *losses, **changes):
        some = review_of("101", 3).decisions[0]._replace(reason=Reason(Why.LEFT, 1, 2))
        return tuple(some._replace(seat=0, loss=loss, **changes) for loss in losses)

    def test_the_summary(self):
        assert self.said(luck=(38.2, 0, 0, 0), decisions=self.losing(12)) == (
            "Tiles: lucky (+38). Your play: cost 12. A moment worth another look:"
        )
        assert self.said(luck=(-0.3, 0, 0, 0), decisions=()) == (
            "Tiles: about average (0). Your play: cost nothing. Well played: the judge found no mistake."
        )
        assert self.said("tr", luck=(-80, 0, 0, 0), decisions=()).startswith("Taşlar: şanssızdın (−80).")
        assert (
            wording.amount(translator_for("tr"), review_of("classic", 1).game, 0.254, signed=True) == "+0,25"
        )

    def test_small_losses_are_no_mistakes_and_a_loss_without_a_reason_is_no_moment(self):
        assert "Well played" in self.said(decisions=self.losing(2, 3))
        assert "No real mistake" in self.said(decisions=self.losing(3, 4))
        assert "no simple count" in self.said(decisions=self.losing(40, reason=None))

    def test_a_missed_finish_is_shown_however_little_it_cost(self):
        missed = self.losing(1, reason=Reason(Why.FINISH))
        assert "A moment" in self.said(decisions=missed)
        review = replace(review_of("101", 3), decisions=missed + self.losing(7, 30, 9))
        assert [moment.loss for moment in review.moments(0)] == [30, 9, 1]

    def test_the_three_costliest_are_shown(self):
        review = replace(review_of("101", 3), decisions=self.losing(7, 30, 2, 9, 20))
        assert [moment.loss for moment in review.moments(0)] == [30, 20, 9]

    @hands
    @pytest.mark.parametrize("language", LANGUAGES)
    def test_a_moment_names_the_figures_of_its_reason(self, game, seed, language):
        review = review_of(game, seed)
        for decision in filter(lambda each: each.reason, review.decisions):
            told = wording.moment(translator_for(language), review, decision, lambda tile, _: f"<{tile}>")
            assert all(f" {figure}" in f" {told.reason}" for figure in decision.reason[1:3] if figure > 1)
            assert decision.best[-1].tile is None or f"<{decision.best[-1].tile}>" in told.better
