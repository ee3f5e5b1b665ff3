"""The list of one's matches."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from babel.dates import format_timedelta

from bot.core.store.archive import PastMatch
from bot.core.store.daily import club_and_day, is_deal
from bot.core.store.results import Belonging
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import (
    Cell,
    Grid,
    Line,
    Offer,
    Page,
    offer,
    page,
    turners,
)
from bot.play.pages.daily import own_points
from bot.play.pages.scores import short_name, shown_place, signed
from bot.play.pages.seasons import decimal

MATCHES_ON_A_PAGE = 10


def history(words: Translator, player: int, matches: Sequence[PastMatch], number: int, now: float) -> Page:
    """`matches` begin with page `number`, and go past its end if another page follows."""

    def line(at: int, match: PastMatch) -> Line:
        context, result = TableContext.of_past(match, words, player), match.result
        assert context.me is not None
        seat = result.seats[context.me]
        place, opens = (
            words("history-uncounted"),
            Offer(f"match-{at}", str(at), "sheet", {"match": result.id}),
        )
        score = signed(seat.score)
        if is_deal(result.event):
            score = own_points(context, [each.score for each in result.seats])
            club, day = club_and_day(result.event)
            place, opens = (
                words("daily-name"),
                replace(opens, action="daily", fields={"club": int(club), "day": day}),
            )
        if seat.place:
            place = "🏆 " * (seat.place == 1) + words("history-place", place=shown_place(context, seat.place))
        company = ", ".join(
            short_name(context, other) + _noted(context, other) for other in context.seats[1:]
        )
        when, counted = ago(words, result.ended_at, now), _counted_for(words, match, context.me)
        about = " · ".join(filter(None, (words(f"game-{result.game}"), when, counted, company)))
        cells = Cell(place + _noted(context, context.me), about), Cell(score)
        return Line(f"{at}.", cells, seat.place == 1, opens)

    first = number * MATCHES_ON_A_PAGE + 1
    lines = tuple(line(at, match) for at, match in enumerate(matches[:MATCHES_ON_A_PAGE], first))
    return page(
        "history",
        words("history-title"),
        [Grid(("", words("heading-points")), lines), words("history-pick")]
        if lines
        else [words("history-empty")],
        *turners(
            words,
            number,
            lambda to: offer(words, "all-matches", "history", page=to),
            more=len(matches) > MATCHES_ON_A_PAGE,
        ),
    )


def _counted_for(words: Translator, match: PastMatch, at: int) -> str | None:
    seat, points = match.result.seats[at], match.points[at]
    if seat.place is None:
        return None
    if not match.result.rated or seat.belonging is Belonging.GUEST:
        return words("history-unrated")
    season = "" if points is None else ", " + words("history-season", points=decimal(words, points))
    return words("history-rated") + season


def ago(words: Translator, moment: float, now: float) -> str:
    """A date would need the reader's time zone, which the bot does not know."""
    since = timedelta(seconds=min(-60, moment - now))
    return format_timedelta(since, add_direction=True, locale=words.language)


def _noted(context: TableContext, seat: int) -> str:
    return f" ({note})" if (note := context.note(seat)) else ""
