"""How a hand of classic Okey ended."""

from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.screens.parts import HandStory, drawn_name
from bot.chat.text import Line, bold
from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.match import WITH_OKEY
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.solver import Kind
from bot.core.rules.classic.view import PublicView
from bot.people.translator import Translator
from bot.people.wording.classic import manner, title
from bot.render.pictures import Result


def hand_story(context: ScreenContext, view: PublicView) -> HandStory:
    assert view.outcome
    words, finish, winner = context.words, view.outcome.finish, view.outcome.winner
    how = manner(context, view)
    picture = Result(
        title=title(context, view, "" if winner is None else drawn_name(context, winner)),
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
        bold(title(context, view, "" if winner is None else context.who_played(winner, -1))),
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


def feats(words: Translator, feats: dict[str, int]) -> str:
    return words("stats-finishes", okey=feats.get(WITH_OKEY, 0), pairs=feats.get(Kind.PAIRS, 0))
