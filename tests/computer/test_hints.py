"""Every claim of a hint, against the solver and a count of the tiles.

`python -m tests.computer.test_hints 5000` checks that many of hard's own hints.
"""

import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest

from bot.chat.screens.labels import tile_label
from bot.core.computer import Level, advise, choose
from bot.core.computer.classic.advice import Advice, explain
from bot.core.rules.classic.cover import best_plan, covered
from bot.core.rules.classic.melds import pack
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.solver import Kind, best_finish, distance, pairs_cover
from bot.core.rules.tiles import FULL_SET, Tile, without
from bot.people.translator import LANGUAGES, translator_for
from bot.people.wording.classic import HELPFUL_TILES_NAMED, hint_text
from tests.computer.positions import SIX_PAIRS, WIDE_OKEY_WAIT, offered, self_play, view_of
from tests.rules.tables import (
    DRAW,
    LACKS_K13,
    MELDS,
    TAKE,
    discard,
    idle_turn,
    played,
    staged,
)


def hint(match, language="en"):
    view = view_of(match)
    return hint_text(translator_for(language), view, advise(view), tile_label)


def positions(seed, level):
    rng = Random(seed)
    while True:
        yield from islice(self_play(rng, level), 120)


def unseen_by(view):
    known = [Counter() for _ in view.table.piles]
    for seat, act, tile in view.table.events:
        if act in (Act.TAKE, Act.SHOW):
            known[seat][tile] += 1
        elif act is Act.DISCARD:
            known[seat] -= Counter([tile])
    known[view.seat] = Counter(view.rack)
    return Counter(FULL_SET) - sum(known, Counter(sum(view.table.piles, (view.table.indicator,))))


def helps(tile, rack, indicator, lacking):
    """The solver's `distance`, asked only whether it falls, which is several times as fast."""
    bag, okeys = pack((*rack, tile), indicator)
    enough = 14 - okeys - lacking
    return pairs_cover(bag) > enough or bool(best_plan(bag, beat=enough))


def check(match, advice, sample=lambda tiles: tiles):
    """`sample` picks the unseen tiles to put to the solver."""
    view, move, indicator = view_of(match), advice.move, match.hand.indicator
    after = played(match, move)
    for language in LANGUAGES:
        text = hint_text(translator_for(language), view, advice, tile_label)
        named = " ".join(tile_label(tile, indicator) for tile in advice.helpful[:HELPFUL_TILES_NAMED])
        assert len(text) <= 200 and "\n" not in text and named in text
    if move.act in (Act.SHOW, Act.FINISH):
        assert sum(after.scores) < sum(match.scores)
        return

    rack = view.rack if move.act is Act.DRAW else after.hand.racks[view.seat]
    if advice.then_discard is not None:
        rack = without(rack, advice.then_discard)
    assert advice.lacking == distance(rack, indicator)
    if advice.lacking:
        bag, _ = pack(rack, indicator)
        melds, pairs = covered(best_plan(bag)), pairs_cover(bag)
        assert advice.kind is (None if melds == pairs else Kind.MELDS if melds > pairs else Kind.PAIRS)
    elif move.act is not Act.DISCARD:
        assert view_of(after).finish()
        return
    if move.act is Act.TAKE:
        return

    unseen = unseen_by(view)
    assert advice.okey_unseen == bool(unseen.pop(view.table.okey, 0))
    assert advice.unseen == sum(unseen[tile] for tile in advice.helpful)
    assert set(advice.helpful) <= unseen.keys()
    if not advice.lacking:
        points = match.options.finish_points
        for tile in unseen:
            finish = best_finish((*rack, tile), indicator)
            gains = finish.with_okey and points(finish, indicator) > points(view.finish(), indicator)
            assert gains == (tile in advice.helpful)
        assert match.options.points is not None
        return
    for tile in sample(list(unseen)):
        assert helps(tile, rack, indicator, advice.lacking) == (tile in advice.helpful)
    if move.act is Act.DRAW:
        assert advice.offer_helps == (distance((*rack, view.table.offer), indicator) < advice.lacking)


def check_hards_hints(seed, count):
    for match, move in islice(positions(seed, Level.HARD), count):
        advice = advise(view_of(match))
        assert advice.move == move
        check(match, advice)
        if advice.then_discard is not None:
            assert choose(view_of(played(match, TAKE)), Level.HARD).tile is advice.then_discard


def test_a_hint_is_hards_move_and_all_that_it_says_holds():
    check_hards_hints(seed=5, count=40)


def test_what_is_said_of_a_move_holds_in_thousands_of_positions(monkeypatch):
    """Easy's moves and no ranking, for speed. The next test has the ranking."""
    monkeypatch.setattr("bot.core.computer.classic.advice._use", lambda *_: 0)
    rng = Random(1)
    for match, move in islice(positions(1, Level.EASY), 2300):
        if move.act is not Act.TAKE or rng.random() < 0.2:
            check(match, explain(view_of(match), move), lambda tiles: rng.sample(tiles, min(3, len(tiles))))


def test_the_tiles_that_leave_the_most_to_hope_for_are_named_first():
    match = offered("K2", "B1 B2 B3 K7 Y7 B7 Y11 Y12 Y13 Y1 R11 R12 K9 Y4")
    view, indicator = view_of(match), match.hand.indicator
    advice, unseen = advise(view), unseen_by(view)
    del unseen[view.table.okey]

    def following(tile):
        rack, left = (*view.rack, tile), unseen - Counter([tile])
        kept = [rest for spare in rack if distance(rest := without(rack, spare), indicator) < advice.lacking]
        return max(
            sum(left[next] for next in left if helps(next, rest, indicator, advice.lacking - 1))
            for rest in kept
        )

    uses = [(following(tile), unseen[tile]) for tile in advice.helpful]
    assert len(set(uses)) > 2 and uses == sorted(uses, reverse=True)


def test_a_discard_comes_with_what_the_rest_lacks():
    match = staged("B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 R6 R7 K13 K13")
    assert hint(match) == (
        "💡 Discard ⬛13. For melds you lack 1 tile. Okeys aside, 4 unseen tiles help, best first: ❤️5* ❤️8."
    )


def test_tiles_that_are_all_gone_are_left_out():
    match = staged("K10 K10", "R2", LACKS_K13)
    match = idle_turn(idle_turn(idle_turn(played(match, discard("K10")))))
    advice = advise(view_of(played(match, DRAW, discard("K10"), DRAW, discard("R2"))))
    assert (advice.move, advice.helpful, advice.unseen) == (DRAW, (Tile.K13,), 2)


def test_it_says_when_it_is_after_pairs():
    advice = advise(view_of(offered("K10", f"{SIX_PAIRS} B6 Y8")))
    assert (advice.kind, advice.lacking, advice.helpful) == (Kind.PAIRS, 1, (Tile.B6, Tile.Y8))


def test_an_offer_that_wins_is_said_to():
    match = offered("R10", "B1 B2 B3 K7 Y7 B7 Y11 Y12 Y13 Y1 R9 R11 R12 K2")
    assert hint(match) == "💡 Take ❤️10: with it you can finish."
    assert hint(played(match, TAKE)) == "💡 Finish!"


def test_in_a_single_hand_a_complete_rack_is_not_told_to_wait():
    match = played(staged("R2", MELDS, points=None), discard("R2"))
    assert hint(match) == "💡 Draw: whatever comes, you can finish."
    assert hint(staged(WIDE_OKEY_WAIT, points=None)) == "💡 Finish!"


def test_waiting_for_an_okey_finish_names_the_tiles_that_bring_it():
    match = staged(WIDE_OKEY_WAIT)
    check(match, advise(view_of(match)))
    assert "try for an okey finish, which scores more: discard ⬛1" in hint(match)


@pytest.mark.parametrize(("okey_unseen", "said"), [(True, "only an okey"), (False, "No unseen tile")])
def test_an_okey_is_hoped_for_only_while_one_is_unseen(okey_unseen, said):
    advice = Advice(DRAW, 1, Kind.MELDS, okey_unseen=okey_unseen)
    assert said in hint_text(translator_for("en"), view_of(offered("R2", LACKS_K13)), advice, tile_label)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("move", "lacking"), [(DRAW, 7), (Move(Act.DISCARD, Tile.R13), 0)])
def test_the_longest_hints_fit(language, move, lacking):
    advice = Advice(move, lacking, helpful=(Tile.R13,) * 20, unseen=40, offer_helps=True)
    assert (
        len(hint_text(translator_for(language), view_of(offered("R13", LACKS_K13)), advice, tile_label))
        <= 200
    )


if __name__ == "__main__":
    check_hards_hints(seed=0, count=int(sys.argv[1]))
    print("Every claim held.")
