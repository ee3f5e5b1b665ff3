"""How a hand of classic Okey ended."""

from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.match import Match
from bot.core.rules.classic.melds import pack
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.solver import judge, pairs_cover
from bot.core.rules.classic.sorting import arrange
from bot.core.rules.classic.view import PublicView
from bot.core.rules.sorts import Sort
from bot.core.rules.tiles import RACK_SIZE, Groups
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.views.plates import drawn_name, plate
from bot.play.views.results.parts import FinalRack, HandResult, who_finished
from bot.render.pictures import Result


def hand_result(context: TableContext, view: PublicView) -> HandResult:
    assert view.outcome
    words, finish, winner, how = (
        context.words,
        view.outcome.finish,
        view.outcome.winner,
        _manner(context, view),
    )
    points = view.options.showing_points(view.indicator)
    lines = [
        f"{context.name(event.seat)}: {words('did-show', points=points)}"
        for event in view.events
        if event.act is Act.SHOW
    ]
    if view.play_off_next:
        lines.append(words("play-off-next"))
    if view.outcome.ending is Ending.CUT_SHORT:
        title, drawn_title, how = how, how, ""
    elif winner is None:
        title = drawn_title = words("hand-void")
    else:
        title = who_finished(context, winner, view.turn, context.who_played(winner, -1))
        drawn_title = who_finished(context, winner, view.turn, drawn_name(context, winner))
    picture = Result(
        title=drawn_title,
        subtitle=how,
        indicator=view.indicator,
        groups=finish.groups if finish else (),
        aside=finish.aside if finish else None,
        plates=tuple(plate(context, at, score=view.scores[at], lit=at == winner) for at in context.seats),
        changes=tuple(view.scores[at] - view.scores_at_deal[at] for at in context.seats),
    )
    alt = how or title
    if finish:
        tiles = " | ".join(" ".join(f"[{tile.name}]" for tile in group) for group in finish.groups)
        alt = words("alt-finish", tiles=tiles, aside=f"[{finish.aside.name}]")
    return HandResult(
        deal=view.number,
        number=view.number,
        title=title,
        lines=tuple(filter(None, (how, *lines))),
        sums=(),
        winner=winner,
        indicator=view.indicator,
        scores=view.scores,
        scores_at_deal=view.scores_at_deal,
        match_so_far=words("hands-played", count=context.hands_ended),
        proof=f"okey verify {view.fingerprint} {view.proof}",
        picture=picture,
        alt=alt,
    )


def final_rack(words: Translator, match: Match, seat: int) -> FinalRack:
    hand, rack = match.hand, match.hand.racks[seat]
    assert hand.outcome
    if hand.outcome.finish and seat == hand.outcome.winner:
        return FinalRack(hand.outcome.finish.groups, words("note-finished"))
    lacking, (bag, okeys) = judge(rack, hand.indicator).distance, pack(rack, hand.indicator)
    sort = Sort.PAIRS if RACK_SIZE - okeys - pairs_cover(bag) <= lacking else Sort.MELDS
    return FinalRack(arrange(rack, hand.indicator, sort), words("note-lacking", lacking=lacking))


def sorted_rack(match: Match, seat: int) -> Groups:
    return arrange(match.hand.racks[seat], match.hand.indicator, Sort.MELDS)


def _manner(context: TableContext, view: PublicView) -> str:
    assert view.outcome
    words, finish = context.words, view.outcome.finish
    if finish is None:
        return words(f"hand-{view.outcome.ending}")
    how = words(f"how-{finish.kind}" + "-okey" * finish.with_okey)
    cost = "cost-team" if view.options.partners else "cost-others"
    return f"{how} · {words(cost, points=view.options.finish_points(finish, view.indicator))}"
