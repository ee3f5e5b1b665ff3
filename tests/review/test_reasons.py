"""Every figure in a reason, against a count made tile by tile."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from bot.core.computer import evaluate
from bot.core.review import Reason, Why
from bot.core.review.classic import reasons as classic
from bot.core.review.okey101 import reasons as okey101
from bot.core.rules.classic.moves import Act, Move
from bot.core.rules.classic.solver import best_finish, distance
from bot.core.rules.okey101 import moves as moves101
from bot.core.rules.okey101.position import Opening, Way
from bot.core.rules.tiles import FULL_SET, Tile, face_of, without
from tests.computer import positions101
from tests.computer.positions import SIX_PAIRS, WIDE_OKEY_WAIT, offered, view_of
from tests.review.hands import careless
from tests.rules.okey101.referee import fewest_left, most_pairs, most_points
from tests.rules.tables import LACKS_K13, MELDS, staged

NINETY_SIX = "K10 K11 K12 Y10 Y11 Y12 R9 R10 R11"
FIVE_PAIRS = "B1 B1 K2 K2 Y3 Y3 B4 B4 R7 R7"
FOURTEEN_WITH_OKEY = "B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 K11 K12 K13 R5"
staged101 = positions101.staged

CLASSIC_CASES = {
    Why.SHOW: staged("R4"),
    Why.FINISH: staged(f"{MELDS} R8"),
    Why.FINISH_MORE: staged(FOURTEEN_WITH_OKEY),
    Why.PLAY_ON: staged(WIDE_OKEY_WAIT),
    Why.OFFER_FINISHES: offered("K13", LACKS_K13),
    Why.OFFER_OKEY: offered("R5", "R1 R9 Y2 Y13"),
    Why.OFFER_CLOSER: offered("K8", "R1 R1 R9 R9 Y2 Y2 Y13 Y13 K4 K4 K8 B6 Y6 B12"),
    Why.OFFER_WIDER: offered("K10", "R11 R13 Y6 Y8 Y9 Y10 Y11 Y13 K8 K9 K9 R5 B8 B9"),
    Why.OFFER_IDLE: offered("R2", LACKS_K13),
    Why.OKEY: staged("R5 R1 R9 Y2 Y13"),
    Why.FARTHER: staged(f"{SIX_PAIRS} B6 B7 B8"),
    Why.WAITS: staged("B1 B2 B3 B4 B5 K7 Y7 B7 Y10 Y11 Y12 K3 K4 R10 R12"),
    Why.OUTS: staged("R1 R9 R13 Y1 Y11 Y12 Y13 K7 K8 K9 K13 B1 B3 B4 B6"),
}
CASES_101 = {
    Why.FINISH: staged101("K12 B1", opened=True),
    Why.FINISH_DOUBLED: staged101("K12 R5", opened=True),
    Why.OFFER_FINISHES: staged101("B1 B2 K1", opened=True, offer="B3"),
    Why.OFFER_OKEY: staged101("B12 B13 K1 R7 Y2", opened=True, offer="R5"),
    Why.OFFER_OPENS: staged101(f"{NINETY_SIX} B13 R13 B1 K2 K4 Y1 Y6 B7", offer="Y13"),
    Why.OFFER_PAIRS: staged101("B1 B1 K2 K2 Y3 Y3 B4 B4 R7 K5 Y6 R1 B7", offer="R7", stock=1),
    Why.OFFER_LAYS: staged101("B12 B13 K1 R7 Y2", opened=True, offer="B11"),
    Why.OFFER_SINGLE: staged101("K5 K6 B3", stock=16, opened=True, offer="Y3", holding=(8, 8, 8)),
    Why.OFFER_ONLY_PAIRS: staged101(f"{NINETY_SIX} B13 R13 B1 B1 K1 K1 Y2 Y2 B4 B4 Y7 K6", offer="Y7"),
    Why.OKEY_PENALTY: staged101("R5 B13 K1 R7", opened=True),
    Why.PLAYABLE: staged101("B9 B13 K1 R7", opened=True),
    Why.OPEN_MELDS: staged101(f"{NINETY_SIX} B2 B3 B4 K1 Y5 R1"),
    Why.OPEN_PAIRS: staged101(f"{FIVE_PAIRS} K8 Y1 R2", stock=0),
    Why.PAIRS_EARLY: staged101(f"{NINETY_SIX} B13 R13 {FIVE_PAIRS} K8"),
    Why.PAIRS_DEAR: staged101(f"{NINETY_SIX} B13 R13 {FIVE_PAIRS} K8", stock=0),
    Why.FINE: positions101.with_a_rivals_okey("Y2 B13 K1 R7"),
    Why.KEEP_OKEY: staged101("R5 B1 K4", opened=True, holding=(8, 8, 8)),
    Why.LEFT: staged101("B12 B13 Y1 K3", opened=True, stock=0),
    Why.LEFT_OKEY: staged101("R5 B13 Y1 K3", opened=True, stock=0),
    Why.TILES_LEFT: staged101("K2 K8 K13 B1 B13", stock=16, opened=True, holding=(8, 8, 8)),
    Why.FITTING: staged101("Y1 K13 B11", stock=16, opened=True, holding=(8, 8, 8)),
    Why.OPENERS: staged101(f"{NINETY_SIX} B5 B6 K1 Y2"),
    Why.MELDS: staged101(f"{NINETY_SIX} K1 Y3 B6"),
    Why.PAIRS: staged101("B1 B1 K2 K2 Y3 Y3 B4 B4 R7 K13 Y8"),
    Why.BUILDS: staged101("B11 B12 Y12 K1 Y3 B6 R7 R8 K5 K6 K7 Y1 B3 R2 K3 Y8 R13 B4", holding=(8, 8, 8)),
    Why.GIFT: staged101("B13 Y1 K4 R7", opened=True),
    Why.GIFT_FINE: staged101("B13 Y1 K4 R7", opened=True, feeding=True),
}


def unseen(view, *elsewhere):
    """Okeys aside."""
    seen = Counter((view.table.indicator, *view.rack, *elsewhere))
    return [tile for tile in (Counter(FULL_SET) - seen).elements() if tile is not view.table.okey]


def counts(tiles, for_better, for_yours=lambda _: False):
    better, yours = ([tile for tile in tiles if helps(tile)] for helps in (for_better, for_yours))
    return len(better), len(yours), tuple(sorted(set(better) - set(yours)))


def classic_count(match, why, played, best):
    """The figures of a reason, and its tiles."""
    view, indicator = view_of(match), match.hand.indicator
    table, rack, okey = view.table, view.rack, view.table.okey
    known = Counter()
    for seat, act, tile in table.events:
        if seat != view.seat and act is not Act.DRAW:
            known[seat, tile] = max(0, known[seat, tile] + (-1 if act is Act.DISCARD else 1))
    tiles = unseen(view, *sum(table.piles, ()), *(tile for _, tile in known.elements()))
    lacking = partial(distance, indicator=indicator)

    def closer(rack):
        now = lacking(rack)
        return lambda tile: lacking((*rack, tile)) < now

    if why is Why.SHOW:
        return match.scores[1 - view.seat % 2] - match.play(view.seat, best).scores[1 - view.seat % 2], 0, ()
    if why in (Why.FINISH, Why.OFFER_FINISHES, Why.OFFER_OKEY):
        assert (
            table.offer is okey
            if why is Why.OFFER_OKEY
            else best_finish((*rack, table.offer)[:15], indicator)
        )
        return 0, 0, ()
    if why is Why.FINISH_MORE:
        return *(4 if move.tile is okey else 2 for move in (best, played)), ()
    if why is Why.PLAY_ON:
        rest = without(without(rack, best.tile), okey)
        return counts(tiles, lambda tile: lacking((*rest, tile)) == 0)
    if why is Why.OFFER_CLOSER:
        return lacking((*rack, table.offer)), lacking(rack), ()
    if why is Why.OFFER_IDLE:
        assert lacking((*rack, table.offer)) == lacking(rack)
        return counts(tiles, closer(rack))
    if why is Why.OFFER_WIDER:
        rests = (without((*rack, table.offer), tile) for tile in sorted({*rack, table.offer}))
        options = (
            counts(tiles, closer(rest), closer(rack)) for rest in rests if lacking(rest) == lacking(rack)
        )
        return max(options, key=lambda figures: figures[0])
    better, yours = without(rack, best.tile), without(rack, played.tile)
    if why in (Why.OKEY, Why.FARTHER):
        assert (played.tile is okey) == (why is Why.OKEY)
        return lacking(better), lacking(yours), ()
    assert lacking(better) == lacking(yours) and (lacking(better) == 1) == (why is Why.WAITS)
    return counts(tiles, closer(better), closer(yours))


def count_101(match, reason, played, best):
    view, why, seat = view_of(match), reason.why, match.mover
    position, offer, indicator = view.position, view.offer, view.table.indicator
    tiles = unseen(view, *sum(view.piles, ()), *(tile for group in position.groups for tile in group.tiles))

    def melds(*rack, keep=False):
        return most_points(rack, indicator, keep)

    def pairs(*rack, keep=False):
        return most_pairs(rack, indicator, keep)

    def sheds(position):
        alone = fewest_left(position)
        return lambda tile: fewest_left(replace(position, rack=(*position.rack, tile))) < alone

    if offer is not None:
        rack, taking = position.rack, position.taking(offer)
        if why is Why.OFFER_OPENS:
            return melds(*rack, offer, keep=True), melds(*rack), ()
        if why is Why.OFFER_PAIRS:
            return pairs(*rack, offer, keep=True), pairs(*rack), ()
        if why is Why.OFFER_ONLY_PAIRS:
            return melds(*rack), 0, ()
        if why is Why.OFFER_LAYS:
            return fewest_left(taking) - 1, fewest_left(position), ()
        if why is Why.OFFER_SINGLE:
            assert fewest_left(taking) >= fewest_left(position)
            return counts(tiles, sheds(position))
        assert offer is position.okey if why is Why.OFFER_OKEY else fewest_left(taking) == 1
        return 0, 0, ()

    def after(turn):
        ended = match
        for move in turn:
            ended = ended.play(seat, move)
        return ended

    def charged(ended, others):
        new = ended.public_view().charges[len(view.table.charges) :]
        return sum(charge.points for charge in new if (charge.seat != seat) == others)

    def cost(left):
        numbers = sum(face_of(tile, indicator).number for tile in left.rack if tile is not left.okey)
        return numbers * (2 if left.opening.way is Way.PAIRS else 1) + 101 * left.rack.count(left.okey)

    def opens(left):
        return lambda tile: (
            melds(*left.rack, tile, keep=True) >= left.needed(Way.MELDS)
            or pairs(*left.rack, tile, keep=True) >= left.needed(Way.PAIRS)
        )

    ends = after(best), after(played)
    better, yours = (ended.seat_view(seat).position for ended in ends)
    match why:
        case Why.FINISH:
            assert not better.rack and yours.rack
            return 0, 0, ()
        case Why.FINISH_DOUBLED:
            return *(2 ** len(ended.hand.outcome.doublings) for ended in ends), ()
        case Why.OKEY_PENALTY:
            assert played[-1].tile is position.okey
            return charged(ends[1], others=False), 0, ()
        case Why.PLAYABLE:
            assert charged(ends[1], others=False) == 101
            assert yours.groups[reason.better - 1].added(played[-1].tile, indicator)
            return reason.better, 0, ()
        case Why.OPEN_MELDS | Why.OPEN_PAIRS:
            assert not yours.opening and why == f"open-{better.opening.way}"
            return better.opening.size, 0, ()
        case Why.PAIRS_EARLY | Why.PAIRS_DEAR:
            assert yours.opening.way is Way.PAIRS and (view.table.stock >= len(yours.openings)) == (
                why is Why.PAIRS_EARLY
            )
            return melds(*position.rack) if why is Why.PAIRS_EARLY else 202, cost(yours), ()
        case Why.FINE:
            return *(charged(ended, others=True) for ended in ends), ()
        case Why.KEEP_OKEY:
            assert position.okey in better.rack and position.okey not in yours.rack
            return len(better.rack), 0, ()
        case Why.LEFT | Why.LEFT_OKEY:
            assert (position.okey in (*better.rack, *yours.rack)) == (why is Why.LEFT_OKEY)
            assert reason.with_pairs == (Way.PAIRS in (better.opening.way, yours.opening.way))
            return cost(better), cost(yours), ()
        case Why.TILES_LEFT:
            return len(better.rack), len(yours.rack), ()
        case Why.FITTING:
            return counts(tiles, sheds(better), sheds(yours))
        case Why.OPENERS:
            return counts(tiles, opens(better), opens(yours))
        case Why.MELDS:
            return melds(*better.rack), melds(*yours.rack), ()
        case Why.PAIRS:
            return pairs(*better.rack), pairs(*yours.rack), ()
        case Why.BUILDS:
            (figures,) = {(melds(*better.rack, tile), melds(*yours.rack, tile)) for tile in reason.tiles}
            return *figures, tuple(tile for tile in reason.tiles if tile in tiles)
        case Why.GIFT | Why.GIFT_FINE:
            assert not view.table.openings[(seat + 1) % len(yours.openings)]
            assert match.options.feeding == (why is Why.GIFT_FINE)
            times = 10 if match.options.feeding else 1
            return *(times * face_of(turn[-1].tile, indicator).number for turn in (best, played)), ()


def checked(match, *played, only=None):
    """Checks one reason of each kind that the mover's worse moves are given, and gives the kinds."""
    view, found = view_of(match), set()
    best, *others = evaluate(view, played)
    for moves, worth in (other for other in others if other.worth < best.worth):
        if match.options.game == "101":
            reason = okey101.reason(view, moves, best.moves, best.worth - worth)
            count = reason and partial(count_101, match, reason, moves, best.moves)
        else:
            named = [
                Move(Act.FINISH, view.finish().aside) if m == Move(Act.FINISH) else m
                for m in (*moves, *best.moves)
            ]
            reason = classic.reason(view, *named)
            count = reason and partial(classic_count, match, reason.why, *named)
        if reason and reason.why not in found and only in (None, reason.why):
            assert reason[1:4] == count(), (reason, moves, best)
            found.add(reason.why)
            if only:
                break
    return found


def test_every_kind_of_reason_has_a_case():
    assert {*CLASSIC_CASES, *CASES_101} == set(Why)


@pytest.mark.parametrize("why", CLASSIC_CASES)
def test_a_reason_in_classic(why):
    played = [Move(Act.FINISH, Tile.B1)] * (why is Why.FINISH_MORE)
    assert checked(CLASSIC_CASES[why], *played, only=why)


@pytest.mark.parametrize("why", CASES_101)
def test_a_reason_in_101(why):
    played = (moves101.add(1, Tile.R5), moves101.discard(Tile.K12)) * (why is Why.FINISH_DOUBLED)
    assert checked(CASES_101[why], *played, only=why)


@pytest.mark.parametrize("seed", range(3))
def test_reasons_in_the_course_of_classic(seed):
    assert len(set().union(*map(checked, careless("classic", seed)[9:-1:5]))) > 1


@pytest.mark.parametrize("seed", [1, 5])
def test_reasons_in_the_course_of_101(seed):
    """The plain search of a turn is too slow for a long rack."""
    short = [
        match
        for match in careless("101", seed)[:-1]
        if len(view_of(match).rack) <= 6 and not match.hand.pending
    ]
    assert set().union(*map(checked, short[-6:]))


def reason_for_discarding(match, tile):
    view, played = view_of(match), (moves101.discard(Tile[tile]),)
    weighed = evaluate(view, played)
    loss = weighed[0].worth - dict(weighed)[played]
    assert loss > 0
    return okey101.reason(view, played, weighed[0].moves, loss)


def test_points_that_an_opening_with_pairs_doubles_say_so():
    match = CASES_101[Why.LEFT]
    openings = (Opening(Way.PAIRS, 5), *match.hand.openings[1:])
    match = replace(match, hand=replace(match.hand, openings=openings))
    assert reason_for_discarding(match, "Y1") == Reason(Why.LEFT, 2 * 16, 2 * 28, with_pairs=True)


def test_a_seven_is_not_called_a_high_tile():
    found = reason_for_discarding(staged101("B7 Y1 K1 R1 R2", opened=False, stock=1), "B7")
    assert found is None


def test_breaking_one_of_three_pairs_is_a_reason_when_nothing_else_is():
    rack = "R2 R4 R6 R10 R13 Y2 Y3 Y3 Y7 K1 K10 K12 B1 B2 B3 B5 B6 B9 B9 B12 B12 B13"
    assert reason_for_discarding(staged101(rack), "B9") == Reason(Why.PAIRS, 3, 2)


def test_a_count_that_includes_pairs_says_so():
    for why, with_pairs in (Why.FARTHER, True), (Why.WAITS, False):
        view = view_of(CLASSIC_CASES[why])
        weighed = evaluate(view)
        assert classic.reason(view, *weighed[-1].moves, *weighed[0].moves).with_pairs is with_pairs
