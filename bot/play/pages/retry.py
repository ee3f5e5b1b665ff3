"""Try again: one decision of a finished hand, made anew and judged at once."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from bot.core.review import Review
from bot.core.rules.games import AnyMove
from bot.core.rules.tiles import Tile
from bot.people.translator import Translator
from bot.people.wording.context import TableContext
from bot.people.wording.review import amount, table_moves
from bot.play.pages.blocks import Block, Offer, Page, Shelf, Text, chosen, offer, page, row
from bot.play.pages.review import marked, naming, shelves
from bot.play.pages.scores import review_offer
from bot.play.views.results.review import Mistake, Way

DISCARDS_IN_CHAT = 15
"""A message has room for five rows of five buttons, and the other buttons need two of them."""


class Attempt(NamedTuple):
    """How far the player has got."""

    way: int | None
    """None while they have yet to choose their table moves."""
    ending: int | None
    part: int
    """Which discards they are looking at, if there is no room for all."""
    finishes: bool


def retry(
    context: TableContext,
    deal: int,
    review: Review,
    mistake: Mistake,
    ways: Sequence[Way],
    attempt: Attempt,
    *,
    on_web: bool,
) -> Page:
    words, indicator, decision = context.words, review.indicator, mistake.decision
    hand = naming(context, deal)
    position = mistake.position if attempt.way is None else ways[attempt.way].position

    def choose(key: str, label: str, **choice: int | None) -> Offer:
        return Offer(key, label, "retry", {**hand, "at": decision.step, **choice})

    blocks: list[Block | str | None] = [
        words("replay-middle", indicator=marked(indicator), stock=position.stock),
        *shelves(words, words("retry-rack"), position, indicator),
    ]
    others: list[Offer] = []
    if attempt.way is None:
        blocks.append(Text(words("retry-which-way"), strong=True))
        for at, way in enumerate(ways):
            blocks.append(f"{at + 1}) {table_moves(words, way.moves, marked) or words('retry-lay-nothing')}")
        blocks.append(row(*(choose(f"way-{at}", str(at + 1), way=at) for at in range(len(ways)))))
    else:
        endings = ways[attempt.way].endings

        def end_with(at: int) -> Offer:
            move = endings[at][0]
            ending = choose(_key(move), _label(words, move, mistake), way=attempt.way, ending=at)
            return chosen(ending, at == attempt.ending)

        if attempt.ending is None:
            said = words(
                "retry-which-tile" if all(it.act == "discard" for it, _ in endings) else "retry-which-move"
            )
        else:
            verdict = _verdict(words, review, endings[attempt.ending][1], decision.loss)
            said = f"{words('retry-finishes')} {verdict}" if attempt.finishes else verdict
        parts = _discards(ways[attempt.way], len(endings) if on_web else DISCARDS_IN_CHAT)
        part = next(
            (at for at, each in enumerate(parts) if attempt.ending in each), attempt.part % len(parts)
        )
        rest = [end_with(at) for at, (move, _) in enumerate(endings) if move.act != "discard"]
        if parts[part] and not on_web:
            others, rest = rest, []
        blocks += Text(said, strong=True), row(*rest), row(*map(end_with, parts[part]))
        if len(parts) > 1:
            others.append(
                choose("other-tiles", words("retry-other-tiles"), way=attempt.way, ending=None, part=1 - part)
            )
        if len(ways) > 1:
            others.append(choose("take-back", words("retry-take-back")))
    blocks.append(
        Shelf(words("retry-piles"), position.piles, indicator, own_faces=True) if position.piles else None
    )
    return page(
        "retry",
        words("retry-title", turn=decision.turn // len(review.luck) + 1),
        [*blocks, Text(words("retry-counts-for-nothing"), aside=True)],
        *others,
        review_offer(context, deal),
        offer(words, "replay", **hand, step=mistake.step) if on_web else None,
    )


def _discards(way: Way, most: int) -> list[list[int]]:
    """The endings that discard, in the rack's order. If they are too many, its loose end comes first."""
    rack = list[Tile | None](chain(*way.position.rack))
    places = {at: rack.index(move.tile) for at, (move, _) in enumerate(way.endings) if move.act == "discard"}
    in_order = sorted(places, key=places.__getitem__)
    return [in_order[-most:], in_order[:-most]] if len(in_order) > most else [in_order]


def _key(move: AnyMove) -> str:
    return f"discard-{move.tile.name}" if move.act == "discard" and move.tile is not None else str(move.act)


def _label(words: Translator, move: AnyMove, mistake: Mistake) -> str:
    if move.act == "discard" and move.tile is not None:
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
    if loss < min(then, review.small_loss):
        return words("retry-close", before=before)
    return words("retry-better" if loss < then else "retry-worse", loss=cost, before=before)
