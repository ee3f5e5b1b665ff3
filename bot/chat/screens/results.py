"""How a hand ended, and how the match did."""

from bot.chat.buttons import Key, Surface, Verb, keyboard
from bot.chat.names import tile_label, tile_labels
from bot.chat.platform import Tone
from bot.chat.screens.outlook import Outlook
from bot.chat.screens.table import my_rack, unreachable
from bot.chat.slots import Screen
from bot.chat.text import Line, Span, bold, code, lines
from bot.core.rules.hand import Ending
from bot.core.rules.moves import Act
from bot.core.rules.view import PublicView
from bot.core.tables.table import Closure
from bot.core.tables.timing import RESULT_SHOWN
from bot.render import legible
from bot.render.pictures import Plate, Ranked, Ranking, Result

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NAME_IN_TITLE = 16


def hand_result(outlook: Outlook, view: PublicView, *, ready: bool = False, alone: bool = False) -> Screen:
    words, picture = outlook.words, result_picture(outlook, view)
    scores = [
        f"{outlook.name(seat)} {view.scores[seat]}" + (f" (−{-change})" if change else "")
        for seat, change in zip(outlook.seats, picture.changes, strict=True)
    ]
    then = None if alone else words("next-hand-in", seconds=RESULT_SHOWN)
    if outlook.paused or ready:
        then = words("paused" if outlook.paused else "next-hand-waiting")
    text = lines(
        *verdict(outlook, view), " · ".join(scores), then, *unreachable(outlook), "", secret(outlook, view)
    )

    if outlook.me is None:
        buttons = my_rack(outlook, Surface.BOARD)
    else:
        key = (
            Key(words("key-wait"), Verb.PROMPT)
            if ready
            else Key(words("key-continue"), Verb.CONTINUE, tone=Tone.PRIMARY)
        )
        buttons = keyboard([key], on=Surface.RACK, table=outlook.table, hand=view.number)
    return Screen(text, picture, buttons, _describe(outlook, view))


def standings(outlook: Outlook, view: PublicView) -> Screen:
    words, closure = outlook.words, outlook.closure or Closure.FINISHED
    by_score = [1 + len({score for score in view.scores if score > own}) for own in view.scores]
    places = [place or scored for place, scored in zip(outlook.places, by_score, strict=True)]
    order = sorted(outlook.seats, key=lambda seat: (places[seat], -view.scores[seat], seat))
    finished = closure is Closure.FINISHED
    winners = [seat for seat in order if places[seat] == 1 and finished]

    if not winners:
        headline = words(f"match-{closure}")
    elif outlook.me in winners:
        headline = words("match-you-won")
    else:
        headline = words("match-won", names=" & ".join(map(outlook.name, winners)), count=len(winners))
    table = [
        f"{MEDALS.get(places[seat]) if finished and places[seat] in MEDALS else f'{places[seat]}.'}"
        f" {outlook.name(seat)} {view.scores[seat]}"
        for seat in order
    ]
    told = finished and view.outcome is not None
    text = lines(bold(headline), *table, "", *(verdict(outlook, view) if told else ()), secret(outlook, view))

    won = view.outcome is not None and view.outcome.finish is not None
    picture = Ranking(
        title=words("standings-title"),
        subtitle=words("hands-played", count=view.number),
        headings=(words("heading-points"),),
        rows=tuple(
            Ranked(places[seat], outlook.plate(seat, lit=seat in winners), (str(view.scores[seat]),))
            for seat in order
        ),
        last_hand=result_picture(outlook, view) if won else None,
    )
    surface = Surface.BOARD if outlook.me is None else Surface.RACK
    buttons = keyboard(
        [Key(words("key-rematch"), Verb.REMATCH, tone=Tone.PRIMARY)], on=surface, table=outlook.table
    )
    return Screen(text, picture, buttons, f"{', '.join(table)}. {_describe(outlook, view)}")


def result_picture(outlook: Outlook, view: PublicView) -> Result:
    assert view.outcome
    finish, winner = view.outcome.finish, view.outcome.winner
    title, subtitle = _story(outlook, view, "" if winner is None else _drawn_name(outlook.plate(winner)))
    return Result(
        title=title,
        subtitle=subtitle,
        indicator=view.indicator,
        groups=finish.groups if finish else (),
        aside=finish.aside if finish else None,
        plates=tuple(
            outlook.plate(seat, score=view.scores[seat], lit=seat == winner) for seat in outlook.seats
        ),
        changes=tuple(view.scores[seat] - view.scores_at_deal[seat] for seat in outlook.seats),
    )


def verdict(outlook: Outlook, view: PublicView) -> list[Line]:
    assert view.outcome
    winner = view.outcome.winner
    title, subtitle = _story(outlook, view, "" if winner is None else outlook.name(winner))
    points = view.options.showing_points(view.indicator)
    shown: list[Line] = [
        f"{outlook.name(event.seat)}: {outlook.words('did-show', points=points)}"
        for event in view.events
        if event.act is Act.SHOW
    ]
    if view.outcome.ending is Ending.CUT_SHORT:
        return shown or [subtitle]
    return [bold(title), subtitle, *shown]


def secret(outlook: Outlook, view: PublicView) -> Line:
    return Span(f"{outlook.words('check-deal')} "), code(f"okey verify {view.fingerprint} {view.proof}")


def _drawn_name(plate: Plate) -> str:
    """Short enough to leave room for the words around it."""
    name = legible(plate.name, plate.stand_in)
    return name if len(name) <= NAME_IN_TITLE else f"{name[: NAME_IN_TITLE - 1]}…"


def _story(outlook: Outlook, view: PublicView, winner: str) -> tuple[str, str]:
    assert view.outcome
    words, finish = outlook.words, view.outcome.finish
    if finish is None:
        return words("hand-void"), words(f"hand-{view.outcome.ending}")
    title = words("hand-you-won") if view.outcome.winner == outlook.me else words("hand-won", name=winner)
    how = words(f"how-{finish.kind}" + "-okey" * finish.with_okey)
    cost = "cost-team" if view.options.partners else "cost-others"
    return title, f"{how} · {words(cost, points=view.options.finish_points(finish))}"


def _describe(outlook: Outlook, view: PublicView) -> str:
    finish = view.outcome and view.outcome.finish
    if not finish:
        return outlook.words("hand-void")
    tiles, aside = tile_labels(finish.groups, view.indicator), tile_label(finish.aside, view.indicator)
    return outlook.words("alt-finish", tiles=tiles, aside=aside)
