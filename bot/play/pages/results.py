"""How a hand ended, and how the match did."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.rules.game import Game
from bot.core.store.results import FULL_MATCH, Departure
from bot.core.tables.honours import Honoured
from bot.core.tables.policy import Policy
from bot.core.tables.table import Closure
from bot.core.tables.timing import RESULT_SHOWN
from bot.core.tables.worth import is_short
from bot.people.wording.context import TableContext
from bot.play.pages import daily
from bot.play.pages.blocks import Block, Cell, Grid, Line, Offer, Page, Shelf, Text, offer, page, row
from bot.play.pages.review import in_standings
from bot.play.pages.scores import (
    change,
    looking_back,
    replay_offer,
    review_offer,
    scores_line,
    shown_place,
    signed,
)
from bot.play.views.plates import plate
from bot.play.views.results import HandResult, final_racks, hand_result
from bot.render.pictures import Ranked, Ranking, Result

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def between_hands(context: TableContext, match: Game, *, ready: bool, on_web: bool) -> Page:
    """The web page has room for all four racks. The chat shows a picture, and the racks on request."""
    words, result = context.words, hand_result(context, match)
    racks, scores, proof = looking_back(context, result.deal)
    go_on, review = None, review_offer(context, result.deal)
    if context.me is not None:
        go_on = offer(words, "continue", "", "primary", table=context.table, hand=result.deal)
    then = words("paused") if context.paused else words("next-hand-waiting") if ready else None
    if on_web:
        return page(
            "result",
            result.title,
            [*result.lines, *shelves(context, match, result), then],
            review,
            replay_offer(context, result.deal),
            scores,
            offer(words, "more", "menu"),
            None if ready else go_on,
        )
    if go_on and ready:
        go_on = replace(go_on, key="wait", label=words("key-wait"), tone="")
    # Continue lies in the middle of the first row, where neither Finish was nor Draw will be.
    rows = (
        [row(racks, go_on, scores), row(review, proof)] if go_on else [row(racks, scores), row(review, proof)]
    )
    then = then or (None if context.alone else words("next-hand-in", seconds=RESULT_SHOWN))
    blocks = [*_told(context, result), scores_line(context, result), then, *rows]
    return page(
        "result", result.title, blocks, picture=result.picture, alt=result.alt, indicator=result.indicator
    )


def announcement(context: TableContext, match: Game) -> Page:
    """The short message that a group hears."""
    result = hand_result(context, match)
    racks, scores, _ = looking_back(context, result.deal)
    return page(
        "result", result.title, [*_told(context, result), scores_line(context, result)], racks, scores
    )


def standings(
    context: TableContext,
    match: Game,
    onwards: Offer | None,
    others: Sequence[Offer] = (),
    *,
    on_web: bool,
    honoured: Honoured | None = None,
) -> Page:
    """`onwards` leads to the next match."""
    if context.daily:
        return daily.result(context, match, others, on_web=on_web)
    words, result = context.words, hand_result(context, match)
    finished = context.closure is Closure.FINISHED
    places = [(place or 0) * finished for place in context.places]
    order = sorted(range(len(places)), key=lambda seat: places[seat])
    winners = [seat for seat in order if places[seat] == 1]

    def line(seat: int) -> Line:
        place = shown_place(context, places[seat])
        medal = None if context.departures[seat] else MEDALS.get(place)
        cells = Cell(context.name(seat), context.note(seat)), Cell(signed(result.scores[seat]))
        return Line(medal or (f"{place}." if place else "•"), cells, strong=seat in winners)

    blocks: list[Block | str | None] = [Grid(("", words("heading-points")), tuple(map(line, order)))]
    blocks += what_it_counted_for(context)
    blocks += in_standings(context, honoured) if honoured else ()
    if finished:
        details = [*result.lines, *shelves(context, match, result)] if on_web else _told(context, result)
        blocks += Text(words("last-hand", title=result.title), strong=True), *details
    title, (racks, scores, proof) = _headline(context, winners), looking_back(context, result.deal)
    review = review_offer(context, result.deal)
    if on_web:
        back = (review, replay_offer(context, result.deal), scores) if context.played else ()
        return page("result", title, blocks, *others, *back, offer(words, "more", "menu"), onwards)

    blocks += [row(racks, onwards, scores), row(review, proof, *others)] if context.played else [row(onwards)]
    won = finished and result.winner is not None
    picture = Ranking(
        title=words("standings-title" if finished else "unfinished-title"),
        subtitle=result.match_so_far,
        headings=(words("heading-points"),),
        rows=tuple(
            Ranked(
                shown_place(context, places[seat]),
                plate(context, seat, lit=seat in winners),
                (str(result.scores[seat]),),
                provisional=not finished,
            )
            for seat in order
        ),
        last_hand=result.picture if won and isinstance(result.picture, Result) else None,
    )
    alt = f"{scores_line(context, result)}. {result.alt}"
    return page("result", title, blocks, picture=picture, alt=alt, indicator=result.indicator)


def afterwards_in_chat(context: TableContext) -> tuple[Offer | None, list[Offer]]:
    """What the standings offer in a message, which may be tapped long after it was last drawn."""
    words = context.words
    if context.event:
        return after_a_round(context)
    if not context.played:
        return offer(words, "play" if context.private else "new-table", "new", "primary"), []
    rematch = offer(words, "rematch", "", "primary", table=context.table)
    if context.private:
        return None if context.me is None else rematch, []
    return rematch, [offer(words, "notify")]


def after_a_round(context: TableContext) -> tuple[Offer | None, list[Offer]]:
    """What a tournament's match leads to."""
    words, event, me = context.words, context.event, context.me
    if event is None or event.policy is not Policy.TOURNAMENT:
        return None, []
    standings = offer(words, "standings", "night", event=event.id)
    if me is None or not event.more_to_come:
        return standings, []
    key = "night-back" if context.departures[me] else "continue"
    return offer(words, key, "night-go-on", "primary", event=event.id), [standings]


def shelves(context: TableContext, match: Game, result: HandResult) -> list[Shelf]:
    """Everybody's final rack, the winner's first."""
    racks = final_racks(context.words, match)

    def shelf(seat: int) -> Shelf:
        label = f"{context.name(seat)} · {signed(result.scores[seat])}"
        whose = plate(context, seat, score=result.scores[seat], lit=seat == result.winner)
        return Shelf(
            label if result.sums else label + change(result, seat),
            racks[seat].groups,
            result.indicator,
            note=result.sums[seat] if result.sums else racks[seat].note,
            plate=replace(whose, note=racks[seat].note),
        )

    return [shelf(seat) for seat in sorted(context.seats, key=lambda seat: seat != result.winner)]


def _told(context: TableContext, result: HandResult) -> list[str]:
    sums = (f"{context.name(seat)}: {result.sums[seat]}" for seat in context.seats if result.sums)
    return [*result.lines, *sums]


def _headline(context: TableContext, winners: Sequence[int]) -> str:
    words = context.words
    if context.me in winners:
        return words("match-you-won")
    if winners:
        return words("match-won", names=" & ".join(map(context.name, winners)), count=len(winners))
    if Departure.STOPPED in context.departures:
        return words("match-stopped-by", name=context.name(context.departures.index(Departure.STOPPED)))
    return words("match-voted-off" if context.by_vote else f"match-{context.closure}")


def what_it_counted_for(context: TableContext) -> list[str]:
    words, places, said = context.words, context.places, list[str]()
    if not any(places):
        return [words("counts-for-nobody")]
    if context.closure is not Closure.FINISHED:
        if losers := [seat for seat, place in enumerate(places) if place and place > 1]:
            said.append(words("counts-as-loss", names=", ".join(map(context.name, losers))))
        if winners := [seat for seat, place in enumerate(places) if place == 1]:
            said.append(words("counts-as-win", names=", ".join(map(context.name, winners))))
    if context.solo:
        return said
    return [*said, words(f"worth-after-{context.worth}"), *shortness(context)]


def shortness(context: TableContext) -> list[str]:
    short = context.worth.rated and is_short(context.rules.options)
    return [context.words("worth-short", hands=FULL_MATCH)] * short
