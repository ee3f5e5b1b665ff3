"""How a hand ended, and how the match did."""

from bot.chat.buttons import Key, Surface, Verb, keyboard
from bot.chat.delivery.slots import Screen
from bot.chat.platform import Tone
from bot.chat.screens.context import ScreenContext
from bot.chat.screens.labels import tile_label, tile_labels
from bot.chat.screens.table import my_rack, unreachable
from bot.chat.text import Line, Span, bold, code, lines
from bot.core.rules.classic.hand import Ending
from bot.core.rules.classic.moves import Act
from bot.core.rules.classic.view import PublicView
from bot.core.tables.table import Closure
from bot.core.tables.timing import RESULT_SHOWN
from bot.render import legible
from bot.render.pictures import Plate, Ranked, Ranking, Result

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NAME_IN_TITLE = 16


def hand_result(
    context: ScreenContext, view: PublicView, *, ready: bool = False, alone: bool = False
) -> Screen:
    words, picture = context.words, result_picture(context, view)
    scores = [
        f"{context.name(seat)} {view.scores[seat]}" + (f" (−{-change})" if change else "")
        for seat, change in zip(context.seats, picture.changes, strict=True)
    ]
    then = None if alone else words("next-hand-in", seconds=RESULT_SHOWN)
    if context.paused or ready:
        then = words("paused" if context.paused else "next-hand-waiting")
    text = lines(
        *verdict(context, view), " · ".join(scores), then, *unreachable(context), "", secret(context, view)
    )

    if context.me is None:
        buttons = my_rack(context, Surface.BOARD)
    else:
        key = (
            Key(words("key-wait"), Verb.PROMPT)
            if ready
            else Key(words("key-continue"), Verb.CONTINUE, tone=Tone.PRIMARY)
        )
        buttons = keyboard([key], on=Surface.RACK, table=context.table, hand=view.number)
    return Screen(text, picture, buttons, _describe(context, view))


def standings(context: ScreenContext, view: PublicView) -> Screen:
    words, closure = context.words, context.closure or Closure.FINISHED
    by_score = [1 + len({score for score in view.scores if score > own}) for own in view.scores]
    places = [place or scored for place, scored in zip(context.places, by_score, strict=True)]
    order = sorted(context.seats, key=lambda seat: (places[seat], -view.scores[seat], seat))
    finished = closure is Closure.FINISHED
    winners = [seat for seat in order if places[seat] == 1 and finished]

    if not winners:
        headline = words(f"match-{closure}")
    elif context.me in winners:
        headline = words("match-you-won")
    else:
        headline = words("match-won", names=" & ".join(map(context.name, winners)), count=len(winners))
    table = [
        f"{MEDALS.get(places[seat]) if finished and places[seat] in MEDALS else f'{places[seat]}.'}"
        f" {context.name(seat)} {view.scores[seat]}"
        for seat in order
    ]
    told = finished and view.outcome is not None
    text = lines(bold(headline), *table, "", *(verdict(context, view) if told else ()), secret(context, view))

    won = view.outcome is not None and view.outcome.finish is not None
    picture = Ranking(
        title=words("standings-title"),
        subtitle=words("hands-played", count=view.number),
        headings=(words("heading-points"),),
        rows=tuple(
            Ranked(places[seat], context.plate(seat, lit=seat in winners), (str(view.scores[seat]),))
            for seat in order
        ),
        last_hand=result_picture(context, view) if won else None,
    )
    surface = Surface.BOARD if context.me is None else Surface.RACK
    buttons = keyboard(
        [Key(words("key-rematch"), Verb.REMATCH, tone=Tone.PRIMARY)], on=surface, table=context.table
    )
    return Screen(text, picture, buttons, f"{', '.join(table)}. {_describe(context, view)}")


def result_picture(context: ScreenContext, view: PublicView) -> Result:
    assert view.outcome
    finish, winner = view.outcome.finish, view.outcome.winner
    title, subtitle = _story(context, view, "" if winner is None else _drawn_name(context.plate(winner)))
    return Result(
        title=title,
        subtitle=subtitle,
        indicator=view.indicator,
        groups=finish.groups if finish else (),
        aside=finish.aside if finish else None,
        plates=tuple(
            context.plate(seat, score=view.scores[seat], lit=seat == winner) for seat in context.seats
        ),
        changes=tuple(view.scores[seat] - view.scores_at_deal[seat] for seat in context.seats),
    )


def verdict(context: ScreenContext, view: PublicView) -> list[Line]:
    assert view.outcome
    winner = view.outcome.winner
    title, subtitle = _story(context, view, "" if winner is None else context.name(winner))
    points = view.options.showing_points(view.indicator)
    shown: list[Line] = [
        f"{context.name(event.seat)}: {context.words('did-show', points=points)}"
        for event in view.events
        if event.act is Act.SHOW
    ]
    if view.outcome.ending is Ending.CUT_SHORT:
        return shown or [subtitle]
    return [bold(title), subtitle, *shown]


def secret(context: ScreenContext, view: PublicView) -> Line:
    return Span(f"{context.words('check-deal')} "), code(f"okey verify {view.fingerprint} {view.proof}")


def _drawn_name(plate: Plate) -> str:
    """Short enough to leave room for the words around it."""
    name = legible(plate.name, plate.stand_in)
    return name if len(name) <= NAME_IN_TITLE else f"{name[: NAME_IN_TITLE - 1]}…"


def _story(context: ScreenContext, view: PublicView, winner: str) -> tuple[str, str]:
    assert view.outcome
    words, finish = context.words, view.outcome.finish
    if finish is None:
        return words("hand-void"), words(f"hand-{view.outcome.ending}")
    title = words("hand-you-won") if view.outcome.winner == context.me else words("hand-won", name=winner)
    how = words(f"how-{finish.kind}" + "-okey" * finish.with_okey)
    cost = "cost-team" if view.options.partners else "cost-others"
    return title, f"{how} · {words(cost, points=view.options.finish_points(finish, view.indicator))}"


def _describe(context: ScreenContext, view: PublicView) -> str:
    finish = view.outcome and view.outcome.finish
    if not finish:
        return context.words("hand-void")
    tiles, aside = tile_labels(finish.groups, view.indicator), tile_label(finish.aside, view.indicator)
    return context.words("alt-finish", tiles=tiles, aside=aside)
