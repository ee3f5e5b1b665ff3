"""Scores and places in words, and the offers that look back at a hand."""

from bot.people.names import name_in_text
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import Offer, offer
from bot.play.views.results import HandResult

SHORT_NAME = 13


def signed(score: int) -> str:
    return str(score).replace("-", "−")


def change(result: HandResult, seat: int) -> str:
    """Such as " (−2)", to follow a score. It is empty if the hand changed nothing."""
    return f" ({points:+})".replace("-", "−") if (points := result.points(seat)) else ""


def sides(context: TableContext) -> list[list[int]]:
    """The seats that share each score, from the reader's own."""
    by_side: dict[int, list[int]] = {}
    for seat in context.seats:
        by_side.setdefault(context.rules.options.side_of(seat), []).append(seat)
    return list(by_side.values())


def side_name(context: TableContext, side: list[int]) -> str:
    return " & ".join(map(context.name, side))


def short_name(context: TableContext, seat: int) -> str:
    """For where several names share a line or a column."""
    name = context.bare_name(seat)
    return context.name(seat) if len(name) <= SHORT_NAME else name_in_text(f"{name[: SHORT_NAME - 1]}…")


def scores_line(context: TableContext, result: HandResult) -> str:
    return " · ".join(
        f"{side_name(context, side)} {signed(result.scores[side[0]])}{change(result, side[0])}"
        for side in sides(context)
    )


def shown_place(context: TableContext, place: int) -> int:
    """For ratings, a partner who left is stored below both teams. But two teams have only two places."""
    return min(place, len(sides(context)))


def hand_name(words: Translator, result: HandResult) -> str:
    return words("deal-unscored") if result.number is None else words("hand-number", hand=result.number)


def looking_back(context: TableContext, deal: int) -> tuple[Offer, Offer, Offer]:
    """Racks, Scores and Proof, for a deal that has ended."""
    words, match = context.words, context.table
    return (
        offer(words, "racks", "hand", match=match, hand=deal),
        offer(words, "scores", "sheet", match=match, hand=deal),
        offer(words, "proof", match=match, hand=deal),
    )


def review_offer(context: TableContext, deal: int) -> Offer | None:
    """A watcher has no hand of their own to review."""
    watching = context.private and context.me is None
    return None if watching else offer(context.words, "review", match=context.table, hand=deal)


def replay_offer(context: TableContext, deal: int) -> Offer:
    return offer(context.words, "replay", match=context.table, hand=deal)
