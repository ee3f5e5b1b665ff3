"""What players are asked in mid-match: whether to leave or stop, a vote, and who may have a seat."""

from collections.abc import Sequence

from bot.core.tables.stopping import VOTE_OPEN, Cost, Leaving
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import Offer, Page, chosen, offer, page, question, row
from bot.play.views.seating import RequestView, Seating, VoteView

BALLOTS = {True: "✅", False: "❌", None: "⏳"}
MOST_TABLES_LISTED = 5


def ask_to_leave(words: Translator, table: str, outcome: Leaving, *, daily: bool) -> Page:
    yes = Offer("yes", words("key-yes-leave"), "leave", {"table": table, "agreed": outcome}, "danger")
    return question(words, words("ask-leave"), [words("daily-leave" if daily else f"leave-{outcome}")], yes)


def ask_to_stop(words: Translator, table: str, cost: Cost | None, *, vote: bool, can_finish: bool) -> Page:
    """`cost` is None for someone who may only call a vote."""
    terms = [
        words("stop-but-can-finish") if can_finish else None,
        words(f"stop-costs-{cost}") if cost else None,
        words("stop-by-vote") if vote else None,
        row(offer(words, "call-vote", table=table) if vote else None),
    ]
    yes = Offer("yes", words("key-yes-stop"), "stop", {"table": table, "agreed": cost}, "danger")
    return question(words, words("ask-stop"), terms, yes if cost else None)


def which_to_stop(words: Translator, tables: Sequence[tuple[str, str]]) -> Page:
    """Each table is given as its id and its players' names."""
    listed = list(enumerate(tables[:MOST_TABLES_LISTED], 1))
    names = (f"{number}. {players}" for number, (_, players) in listed)
    rows = (
        row(Offer("stop", words("key-stop-table", number=number), "stop", {"table": id}))
        for number, (id, _) in listed
    )
    return page("which-table", words("ask-which-table"), [*names, *rows])


def vote(context: TableContext, held: VoteView) -> Page:
    words = context.words
    if not held.open:
        return page("vote", "", [words("vote-carried" if held.carried else "vote-ended")])
    caller = words("former-player") if held.caller is None else context.name(held.caller)
    ballots = " · ".join(f"{BALLOTS[ballot]} {context.name(seat)}" for seat, ballot in held.ballots.items())
    own = None if context.me is None else held.ballots.get(context.me)
    answers = [
        chosen(Offer(key, words(f"key-vote-{key}"), "vote", {"table": context.table, "yes": yes}), own is yes)
        for key, yes in (("yes", True), ("no", False))
        if context.me in held.ballots or not context.private
    ]
    terms = words("vote-terms", minutes=VOTE_OPEN // 60)
    return page("vote", words("vote-called", name=caller), [terms, ballots], *answers)


def seat_request(context: TableContext, seating: Seating) -> Page | None:
    """The oldest one that the reader has yet to answer or, for a group, that anybody has."""

    def is_due(request: RequestView) -> bool:
        return context.me in request.undecided if context.private else bool(request.undecided)

    if (request := next(filter(is_due, seating.requests), None)) is None:
        return None
    words, name = context.words, context.askers[request.asker]
    if request.seat is None:
        title = words("request-computer", name=name)
    else:
        title = words("request-owner", name=name, owner=context.bare_name(request.seat))
    terms = [
        words("request-terms", names=", ".join(map(context.name, request.undecided))),
        words("request-counts") if request.counts_on else None,
    ]
    answers = (
        Offer(
            key,
            words("key-seat-count-it" if yes and request.counts_on else f"key-seat-{key}"),
            "seat-answer",
            {"table": context.table, "asker": request.asker, "yes": yes},
        )
        for key, yes in (("yes", True), ("no", False))
    )
    return page("request", title, terms, *answers)
