"""How a hand of classic Okey ended."""

from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.screens.parts import HandStory, drawn_name
from bot.chat.text import Line, bold
from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.match import WITH_OKEY, Match
from bot.core.rules.classic.melds import pack
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.solver import Kind, judge, pairs_cover
from bot.core.rules.classic.sorting import Sort, arrange
from bot.core.rules.classic.view import PublicView
from bot.core.rules.tiles import RACK_SIZE, Groups
from bot.people.translator import Translator
from bot.render.pictures import Result


def hand_story(context: ScreenContext, view: PublicView) -> HandStory:
    assert view.outcome
    words, finish, winner = context.words, view.outcome.finish, view.outcome.winner
    how = _how(context, view)
    picture = Result(
        title=_title(context, view, "" if winner is None else drawn_name(context, winner)),
        subtitle=how,
        indicator=view.indicator,
        groups=finish.groups if finish else (),
        aside=finish.aside if finish else None,
        plates=tuple(
            context.plate(seat, score=view.scores[seat], lit=seat == winner) for seat in context.seats
        ),
        changes=tuple(view.scores[seat] - view.scores_at_deal[seat] for seat in context.seats),
    )
    points = view.options.showing_points(view.indicator)
    shown: list[Line] = [
        f"{context.name(event.seat)}: {words('did-show', points=points)}"
        for event in view.events
        if event.act is Act.SHOW
    ]
    verdict = [
        bold(_title(context, view, "" if winner is None else context.who_played(winner, -1))),
        how,
        *shown,
    ]
    if view.outcome.ending is Ending.CUT_SHORT:
        verdict = shown or [how]
    if view.play_off_next:
        verdict.append(words("play-off-next"))
    if finish is None:
        return HandStory(picture, how, verdict, None)
    tiles, aside = tile_labels(finish.groups, view.indicator), tile_label(finish.aside, view.indicator)
    return HandStory(picture, words("alt-finish", tiles=tiles, aside=aside), verdict, winner, picture)


def final_racks(context: ScreenContext, match: Match) -> list[tuple[Groups, str]]:
    hand, racks = match.hand, list[tuple[Groups, str]]()
    assert hand.outcome
    for seat, rack in enumerate(hand.racks):
        if hand.outcome.finish and seat == hand.outcome.winner:
            racks.append((hand.outcome.finish.groups, context.words("note-finished")))
            continue
        lacking, (bag, okeys) = judge(rack, hand.indicator).distance, pack(rack, hand.indicator)
        sort = Sort.PAIRS if RACK_SIZE - okeys - pairs_cover(bag) <= lacking else Sort.MELDS
        racks.append((arrange(rack, hand.indicator, sort), context.words("note-lacking", lacking=lacking)))
    return racks


def feats(words: Translator, feats: dict[str, int]) -> str:
    return words("stats-finishes", okey=feats.get(WITH_OKEY, 0), pairs=feats.get(Kind.PAIRS, 0))


def _title(context: ScreenContext, view: PublicView, winner: str) -> str:
    assert view.outcome
    if view.outcome.finish is None:
        return context.words("hand-void")
    if view.turn in context.covered:
        return context.words("hand-won-for", name=winner)
    return (
        context.words("hand-you-won")
        if view.outcome.winner == context.me
        else context.words("hand-won", name=winner)
    )


def _how(context: ScreenContext, view: PublicView) -> str:
    assert view.outcome
    words, finish = context.words, view.outcome.finish
    if finish is None:
        return words(f"hand-{view.outcome.ending}")
    how = words(f"how-{finish.kind}" + "-okey" * finish.with_okey)
    cost = "cost-team" if view.options.partners else "cost-others"
    return f"{how} · {words(cost, points=view.options.finish_points(finish, view.indicator))}"
