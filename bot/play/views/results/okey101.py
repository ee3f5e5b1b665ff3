"""How a hand of 101 ended."""

from bot.core.rules.okey101.hand import Ending
from bot.core.rules.okey101.match import Match
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.scoring import Score, Standing
from bot.core.rules.okey101.solver import around
from bot.core.rules.okey101.sorting import arrange
from bot.core.rules.okey101.view import PublicView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import Groups, Tiles
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.views.plates import drawn_name, plate
from bot.play.views.results.parts import FinalRack, HandResult, who_finished
from bot.render.pictures import Result101, Score101


def hand_result(context: TableContext, view: PublicView) -> HandResult:
    assert view.outcome
    words, winner, how = context.words, view.outcome.winner, _manner(context.words, view)
    if view.outcome.ending is Ending.CUT_SHORT:
        title, drawn_title, how = how, how, ""
    elif winner is None:
        title = drawn_title = words(
            "hand-all-pairs" if view.outcome.ending is Ending.ALL_PAIRS else "hand-void"
        )
    else:
        title = who_finished(context, winner, view.turn, context.who_played(winner, -1))
        drawn_title = who_finished(context, winner, view.turn, drawn_name(context, winner))

    def drawn(seat: int) -> Score101:
        score = view.result[seat]
        return Score101(
            plate(context, seat, score=view.scores[seat], lit=seat == winner),
            score.total,
            score.sum if score.sum != _sum(score) else "",
            _reason(words, score),
            _counted(view, score),
        )

    return HandResult(
        deal=view.number,
        number=view.hand if view.result else None,
        title=title,
        lines=(how,) if how else (),
        sums=tuple(f"{_sum(score)} ({_reason(words, score)})" for score in view.result),
        winner=winner,
        indicator=view.indicator,
        scores=view.scores,
        scores_at_deal=view.scores_at_deal,
        match_so_far=words("hands-played-101", count=view.hand - (not view.result)),
        proof=f"okey verify {view.fingerprint} {view.proof}",
        picture=Result101(
            drawn_title, how, view.indicator, tuple(map(drawn, context.seats)) if view.result else ()
        ),
        alt=how or title,
    )


def final_rack(words: Translator, match: Match, seat: int) -> FinalRack:
    hand = match.hand
    if not hand.racks[seat]:
        laid = tuple(group.tiles for group in hand.groups if group.owner == seat)
        return FinalRack(laid, words("note-finished"))
    if hand.openings[seat] is None:
        return FinalRack(sorted_rack(match, seat), words("note-not-opened"))
    return FinalRack(sorted_rack(match, seat), words("note-tiles-left", count=len(hand.racks[seat])))


def sorted_rack(match: Match, seat: int) -> Groups:
    groups = arrange(match.seat_view(seat), Sort.MELDS)
    return tuple(sorted(groups, key=lambda group: len(group) == 1))


def _manner(words: Translator, view: PublicView) -> str:
    outcome = view.outcome
    assert outcome
    if outcome.winner is None:
        return words(f"ending-101-{outcome.ending}")
    if not outcome.doublings:
        return words("doubling-none")
    how = " · ".join(words(f"doubling-{doubling}") for doubling in outcome.doublings)
    return words("doublings", how=how, times=1 << len(outcome.doublings))


def _reason(words: Translator, score: Score) -> str:
    """What each part of the sum is for, in its order."""
    parts = [words(f"standing-{score.standing}")]
    parts += [words("standing-okeys", count=score.okeys)] * bool(score.okeys)
    parts += [words("standing-penalties", count=score.penalties)] * bool(score.penalties)
    parts += [words(f"fine-{fine.reason}") for fine in score.fines]
    return " · ".join(parts)


def _sum(score: Score) -> str:
    """Such as "12 × 2 + 101 = 125", or a lone number."""
    total = str(score.total).replace("-", "−")
    return total if score.sum == total else f"{score.sum} = {total}"


def _counted(view: PublicView, score: Score) -> Tiles:
    counts = score.standing in (Standing.MELDS, Standing.PAIRS)
    return around((), score.rack, view.indicator, Way.PAIRS).loose if counts else ()
