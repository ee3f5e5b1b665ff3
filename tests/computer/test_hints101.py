"""Every claim of a hint in 101, against the rules and a count of the tiles."""

from collections import Counter
from functools import reduce

import pytest

from bot.chat.screens.labels import tile_label
from bot.core.computer import Level, choose
from bot.core.computer.okey101 import Advice, Reason, advise
from bot.core.rules.okey101 import choices, planner
from bot.core.rules.okey101.choices import Aim
from bot.core.rules.okey101.moves import BACK, DRAW, TAKE
from bot.core.rules.okey101.position import Way
from bot.core.rules.tiles import FULL_SET, Tile, face_of
from bot.people.translator import LANGUAGES, translator_for
from bot.people.wording.okey101 import hint_text
from tests.computer.positions101 import careless_hand, staged, turn_of, with_a_rivals_okey

NINETY_SIX = "K10 K11 K12 Y10 Y11 Y12 R9 R10 R11"


def usable_unseen(view, after):
    laid = (tile for group in view.position.groups for tile in group.tiles)
    unseen = Counter(FULL_SET) - Counter((view.table.indicator, *view.rack, *laid, *sum(view.piles, ())))
    del unseen[view.table.okey]

    def usable(taking):
        return planner.lay_all(taking) or any(planner.opening(taking, way) for way in Way)

    return sum(copies for tile, copies in unseen.items() if usable(after.taking(tile)))


def check(match):
    view = match.seat_view(match.mover)
    advice, offers, okey = advise(view), choices.proposals(view), view.table.okey
    assert advice.move == choose(view, Level.HARD)
    for language in LANGUAGES:
        text = hint_text(translator_for(language), view, advice, tile_label)
        assert len(text) <= 200 and "\n" not in text and "{" not in text
    moved = match.play(view.seat, advice.move).seat_view(view.seat)
    after = moved.position
    assert reduce(lambda it, move: it.play(view.seat, move), advice.plan, match)
    if advice.move.tile in choices.costly(view) and advice.move.act == "discard":
        assert advice.reason is Reason.COSTLY
    match advice.reason:
        case Reason.OFFER_OPENS | Reason.OFFER_FITS:
            assert advice.move == TAKE and choices.can_take(view)
            assert (view.position.opening is None) == (advice.reason is Reason.OFFER_OPENS)
            assert choose(moved, Level.HARD) != BACK
        case Reason.OFFER_WEAK | Reason.OFFER_USELESS:
            assert advice.move == DRAW and choices.can_take(view) == (advice.reason is Reason.OFFER_WEAK)
        case Reason.TAKEN_USELESS:
            assert advice.move == BACK and not offers
        case Reason.FINISH:
            assert Aim.FINISH in offers
        case Reason.OPEN_MELDS | Reason.OPEN_PAIRS | Reason.LAY_ALL:
            assert offers[Aim(advice.reason.value)].size == advice.size
        case Reason.OPEN_WITH:
            assert after.opening and advice.groups == advice.move.groups
        case Reason.LAY_BUT_OKEY | Reason.KEEP_OKEY:
            assert view.position.opening and okey in turn_of(match, Level.HARD)[1].hand.racks[view.seat]
        case Reason.COSTLY:
            assert advice.tile in choices.costly(view)
        case Reason.NO_PAIRS:
            assert Aim.OPEN_PAIRS in offers
        case Reason.SAFER:
            assert advice.other in view.rack and advice.other is not advice.tile and view.table.stock
        case Reason.SMALLER_FINE:
            assert advice.size == 10 * face_of(advice.tile, after.indicator).number
            assert advice.size < choices.risks(view).discards[advice.other]
        case Reason.GET_OKEY:
            assert after.rack.count(okey) == view.rack.count(okey) + 1
        case Reason.FINE_THEM:
            assert moved.pending_fines[-1].points == advice.size
        case Reason.OPENERS | Reason.FITTING:
            assert advice.size == usable_unseen(view, after) > 0
            assert (after.opening is None) == (advice.reason is Reason.OPENERS)
        case Reason.COUNT:
            assert advice.size == choices.count(moved, Way.MELDS).has
        case Reason.LEFT:
            numbers = (face_of(tile, after.indicator).number for tile in after.rack if tile is not okey)
            assert advice.size == sum(numbers)
    return advice.reason


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 5, 6])
def test_a_hint_is_hards_move_and_all_that_it_says_holds(seed):
    assert len({check(match) for match in careless_hand(seed)[:-1][:120:2]}) > 5


@pytest.mark.parametrize(
    ("match", "reason"),
    [
        (staged("R5 B1", opened=True, holding=(8, 8, 8)), Reason.KEEP_OKEY),
        (staged("R5 B1 K12", opened=True, holding=(8, 8, 8)), Reason.LAY_BUT_OKEY),
        (staged("R5 B1", opened=True, holding=(1, 8, 8)), Reason.FINISH),
        (staged("B12 Y2 K6 R8 B3", opened=True), Reason.SAFER),
        (staged("B12 B13 Y1 K3", opened=True, stock=0), Reason.LEFT),
        (with_a_rivals_okey("Y2 B12 K6 R8"), Reason.FINE_THEM),
        (staged("K8 Y8 Y12", holding=(8, 8, 8)), Reason.COSTLY),
        (staged(f"{NINETY_SIX} B13 R13 B1 B1 K1 K1 Y2 Y2 B4 B4 Y7 Y7 K8"), Reason.NO_PAIRS),
    ],
)
def test_the_rarer_reasons(match, reason):
    assert check(match) is reason


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("reason", Reason)
def test_the_longest_hints_fit(language, reason):
    advice = Advice(DRAW, reason, Tile.R13, 202, ((Tile.R13,) * 3,) * 7, Tile.R13)
    text = hint_text(translator_for(language), staged("R1").seat_view(0), advice, tile_label)
    assert text.startswith("💡") and len(text) <= 200
