"""How a hand of 101 ended."""

from bot.chat.screens.context import ScreenContext
from bot.chat.screens.parts import HandStory, drawn_name
from bot.chat.text import Line, bold
from bot.core.rules.okey101.hand import Doubling, Ending
from bot.core.rules.okey101.match import OPENED
from bot.core.rules.okey101.position import Way
from bot.core.rules.okey101.scoring import Score, Standing
from bot.core.rules.okey101.solver import around
from bot.core.rules.okey101.view import PublicView
from bot.core.rules.tiles import Tiles
from bot.people.translator import Translator
from bot.people.wording.okey101 import manner, score_reason, score_sum, title
from bot.render.pictures import Result101, Score101


def hand_story(context: ScreenContext, view: PublicView) -> HandStory:
    assert view.outcome
    words, winner, how = context.words, view.outcome.winner, manner(context, view)
    scores = [(seat, view.result[seat]) for seat in context.seats if view.result]
    picture = Result101(
        title(context, view, "" if winner is None else drawn_name(context, winner)),
        how,
        view.indicator,
        tuple(
            Score101(
                context.plate(seat, score=view.scores[seat], lit=seat == winner),
                score.total,
                score.sum * (score.sum != score_sum(score)),
                score_reason(words, score),
                _counted(view, score),
            )
            for seat, score in scores
        ),
    )
    sums = [
        f"{context.name(seat)}: {score_sum(score)} ({score_reason(words, score)})" for seat, score in scores
    ]
    verdict: list[Line] = [how, *sums]
    if view.outcome.ending is not Ending.CUT_SHORT:
        verdict.insert(
            0, bold(title(context, view, "" if winner is None else context.who_played(winner, -1)))
        )
    return HandStory(picture, how, verdict, winner)


def feats(words: Translator, feats: dict[str, int]) -> str:
    return words(
        "stats-101",
        opened=feats.get(OPENED, 0),
        okey=feats.get(Doubling.WITH_OKEY, 0),
        pairs=feats.get(Way.PAIRS, 0),
        hand=feats.get(Doubling.FROM_HAND, 0),
    )


def _counted(view: PublicView, score: Score) -> Tiles:
    counts = score.standing in (Standing.MELDS, Standing.PAIRS)
    return around((), score.rack, view.indicator, Way.PAIRS).loose if counts else ()
