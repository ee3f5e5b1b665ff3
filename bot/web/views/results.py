"""Hands that are over, a match's standings, its score sheet, and one's last matches."""

from collections.abc import Sequence
from dataclasses import replace

from cachetools import LRUCache, cached

from bot.core.rules.game import Game
from bot.core.rules.tiles import Groups
from bot.core.store.archive import PastMatch
from bot.core.tables.formats import FinishedHand
from bot.core.tables.table import Closure
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.people.wording.house_rules import phrases
from bot.people.wording.standings import MEDALS, ago, headline, what_it_counts_for
from bot.web.blocks import button, code, grid, key, line, opens, panel, shelf, text
from bot.web.games import GAMES
from bot.web.games.parts import Verdict
from bot.web.layout import loose_together
from bot.web.panels import button_for
from bot.web.views.off_table import home_offer
from bot.web.wire import Json, signed


def hand_result(context: TableContext, match: Game, *, ready: bool) -> Json:
    words, verdict = context.words, _verdict(context, match)
    waiting = text(words("next-hand-waiting")) if ready else None
    go_on = key(words, "continue", {"do": "continue", "hand": match.number}, "primary")
    return panel(
        "result",
        verdict.title,
        [*map(text, verdict.lines), *_racks(context, match, verdict), waiting],
        *_looking_back(context, match),
        key(words, "more", opens("menu")),
        None if ready or context.me is None else go_on,
    )


def standings(context: TableContext, match: Game, *, rematch: Json | None) -> Json:
    words, verdict = context.words, _verdict(context, match)
    finished = context.closure is Closure.FINISHED
    places = [(place or 0) * finished for place in context.places]
    order = sorted(context.seats, key=lambda seat: places[seat] or len(places) + 1)

    def standing(seat: int) -> Json:
        mark = MEDALS.get(places[seat], f"{places[seat]}.") if places[seat] else ""
        name = " · ".join(filter(None, (context.name(seat), context.note(seat))))
        return line(mark, name, signed(match.score_of(seat)), strong=places[seat] == 1)

    blocks: list[Json | None] = [grid(("", "", words("heading-points")), map(standing, order))]
    if finished:
        blocks += (
            text(verdict.title, strong=True),
            *map(text, verdict.lines),
            *_racks(context, match, verdict),
        )
    else:
        blocks += map(text, what_it_counts_for(context))
    title = headline(context, [seat for seat in order if places[seat] == 1])
    looking_back = _looking_back(context, match) if context.played else ()
    return panel("result", title, blocks, button_for(home_offer(words)), *looking_back, rematch)


def sheet(context: TableContext, hands: Sequence[FinishedHand]) -> Json:
    words, seats = context.words, context.seats
    rows = (
        line(
            str(hand.match.number),
            *(signed(hand.match.score_of(seat)) for seat in seats),
            strong=hand is hands[-1],
            send=opens("hand", table=context.table, hand=hand.match.number),
        )
        for hand in hands
    )
    blocks = [
        text(" · ".join(phrases(words, context.rules, clock=False))),
        grid(("", *map(context.name, seats)), rows),
        text(words("sheet-pick")),
    ]
    history = button("history", words("key-all-matches"), opens("history"))
    return panel("sheet", words("sheet-title"), blocks, history)


def past_hand(context: TableContext, hand: FinishedHand) -> Json:
    context, match = replace(context, covered=hand.covered), hand.match
    words, verdict, view = context.words, _verdict(context, match), match.public_view()
    blocks = [
        text(verdict.title, strong=True),
        *map(text, verdict.lines),
        *_racks(context, match, verdict),
        text(words("proof-text")),
        code(f"okey verify {view.fingerprint} {view.proof}"),
    ]
    return panel("hand", words("racks-title", hand=match.number), blocks, *_looking_back(context, match))


def history(words: Translator, player: int, matches: Sequence[PastMatch], now: float) -> Json:
    def summary(match: PastMatch) -> Json:
        context, result = TableContext.of_past(match, words, player), match.result
        assert context.me is not None
        seat = result.seats[context.me]
        return line(
            words("history-place", place=seat.place) if seat.place else words("history-uncounted"),
            f"{words(f'game-{result.game}')} · {ago(words, result.ended_at, now)}",
            ", ".join(map(context.name, context.seats[1:])),
            signed(seat.score),
            strong=seat.place == 1,
            send=opens("sheet", table=result.id),
        )

    listed = grid(("", "", "", words("heading-points")), map(summary, matches))
    return panel("history", words("history-title"), [listed if matches else text(words("web-history-empty"))])


def _verdict(context: TableContext, match: Game) -> Verdict:
    return GAMES[match.options.game].verdict(context, match)


@cached(LRUCache(256), key=lambda context, match: (context.words, match))
def _final_racks(context: TableContext, match: Game) -> list[tuple[Groups, str]]:
    """Kept, since it takes a search for each seat, and each Continue shows it to everybody again."""
    return GAMES[match.options.game].final_racks(context, match)


def _racks(context: TableContext, match: Game, verdict: Verdict) -> list[Json]:
    view, racks = match.public_view(), _final_racks(context, match)

    def rack(seat: int) -> Json:
        groups, note = racks[seat]
        score, change = view.scores[seat], view.scores[seat] - view.scores_at_deal[seat]
        told = f" ({'+' * (change > 0)}{signed(change)})" if change else ""
        return shelf(f"{context.name(seat)} · {signed(score)}{told}", loose_together(groups), view.okey, note)

    return [rack(seat) for seat in sorted(context.seats, key=lambda seat: seat != verdict.winner)]


def _looking_back(context: TableContext, match: Game) -> tuple[Json, Json]:
    replay = {"do": "replay", "table": context.table, "hand": match.number, "step": 0}
    return (
        button("replay", context.words("web-key-replay"), replay),
        button("sheet", context.words("key-scores"), opens("sheet", table=context.table)),
    )
