"""Try again: one decision of a finished hand, made anew and judged at once."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from bot.core.review import Review
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.people.wording.review import amount
from bot.play.pages.blocks import Block, Offer, Page, Shelf, Text, chosen, offer, page, row
from bot.play.pages.review import marked, shelves
from bot.play.pages.scores import review_offer
from bot.play.views.results.review import Mistake, Way


class Attempt(NamedTuple):
    """How far the player has got."""

    way: int | None
    """None while they have yet to choose their table moves."""
    ending: int | None
    finishes: bool


def retry(
    context: TableContext, deal: int, review: Review, mistake: Mistake, ways: Sequence[Way], attempt: Attempt
) -> Page:
    words, indicator, decision = context.words, review.indicator, mistake.decision
    hand = {"match": context.table, "hand": deal}
    position = mistake.position if attempt.way is None else ways[attempt.way].position

    def choose(key: str, label: str, **choice: int) -> Offer:
        return Offer(key, label, "retry", {**hand, "at": decision.step, **choice})

    blocks: list[Block | str | None] = [
        words("replay-middle", indicator=marked(indicator), stock=position.stock),
        *shelves(words, words("retry-rack"), position, indicator),
    ]
    if attempt.way is None:
        for at, way in enumerate(ways):
            laid = tuple(chain(*(move.groups or [move.tiles] for move in way.moves)))
            blocks.append(Shelf("", laid, indicator) if laid else None)
            blocks.append(
                row(choose(f"way-{at}", words("retry-lay" if laid else "retry-lay-nothing"), way=at))
            )
    else:
        endings, rack = ways[attempt.way].endings, list(chain(*position.rack))
        offers = {
            move: chosen(
                choose(_key(move), _label(words, move, mistake), way=attempt.way, ending=at),
                at == attempt.ending,
            )
            for at, (move, _) in enumerate(endings)
        }
        discards = sorted(
            (move for move in offers if move.act == "discard"), key=lambda it: rack.index(it.tile)
        )
        blocks.append(row(*(each for move, each in offers.items() if move not in discards)))
        blocks.append(row(*map(offers.get, discards), label=words("retry-discard")))
        if attempt.ending is not None:
            verdict = _verdict(words, review, endings[attempt.ending][1], decision.loss)
            blocks.append(Text(f"{words('retry-finishes')} " * attempt.finishes + verdict, strong=True))
    blocks.append(Shelf(words("retry-piles"), position.piles, indicator) if position.piles else None)
    return page(
        "retry",
        words("retry-title", turn=decision.turn // len(review.luck) + 1),
        [*blocks, words("retry-counts-for-nothing")],
        review_offer(context, deal),
        offer(words, "replay", **hand, step=mistake.step),
        choose("take-back", words("retry-take-back")) if len(ways) > 1 and attempt.way is not None else None,
    )


def _key(move: Any) -> str:
    return f"discard-{move.tile.name}" if move.act == "discard" else str(move.act)


def _label(words: Translator, move: Any, mistake: Mistake) -> str:
    if move.act == "discard":
        return marked(move.tile)
    on_offer = mistake.decision.offer
    return words(f"retry-move-{move.act}", tile="" if on_offer is None else marked(on_offer))


def _verdict(words: Translator, review: Review, loss: float, then: float) -> str:
    """`then` is what the move in the hand itself cost."""
    cost, before = amount(words, review.game, loss), amount(words, review.game, then)
    if loss <= 0:
        return words("retry-best", before=before)
    if cost == before:
        return words("retry-same", loss=cost)
    return words("retry-better" if loss < then else "retry-worse", loss=cost, before=before)
