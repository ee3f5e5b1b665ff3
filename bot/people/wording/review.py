"""A hand's review in words, spoken to the player whose seat it is about."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.core.review import Decision, Review, Why
from bot.core.rules.game import GameName
from bot.core.rules.games import AnyMove
from bot.core.rules.okey101.moves import Move as Move101
from bot.core.rules.tiles import Tile, Tiles
from bot.people.translator import Translator
from bot.people.wording.numbers import figure

TILES_NAMED = 8
_PLACES = {GameName.CLASSIC: 2, GameName.OKEY101: 0}


class Moment(NamedTuple):
    """One line each."""

    title: str
    played: str
    better: str
    reason: str


def amount(words: Translator, game: GameName, points: float, *, signed: bool = False) -> str:
    """Luck or loss, to as many places as mean something in this game."""
    return figure(words, points, _PLACES[game], signed=signed)


def summary(words: Translator, review: Review, seat: int) -> str:
    """As in "Tiles: lucky (+38). Your play: cost 12."."""
    luck, loss = review.luck[seat], review.loss[seat]
    fortune = "even" if abs(luck) < review.small_luck else "lucky" if luck > 0 else "unlucky"
    tiles = words(f"review-tiles-{fortune}", luck=amount(words, review.game, luck, signed=True))
    if not review.judged[seat]:
        return tiles
    if not round(loss, _PLACES[review.game]):
        return f"{tiles} {words('review-cost-nothing')}"
    return f"{tiles} {words('review-cost', loss=amount(words, review.game, loss))}"


def verdict(words: Translator, review: Review, seat: int) -> str:
    """The line between the summary and the moments, or in place of moments if there are none."""
    if not review.judged[seat]:
        return words("review-no-turns")
    if moments := review.moments(seat):
        return words("review-moments", count=len(moments))
    if any(each.seat == seat and each.loss >= review.small_loss for each in review.decisions):
        return words("review-matter-of-judgement")
    return words("review-well-played" if review.loss[seat] < review.small_loss else "review-small-losses")


def caveat(words: Translator) -> str:
    """What the figures are, and that the judge can be wrong. It belongs under every review."""
    return words("review-caveat")


def moment(
    words: Translator, review: Review, decision: Decision, write: Callable[[Tile, Tile], str]
) -> Moment:
    """Of one of `review.moments`. `write` is given a tile and the indicator."""
    assert decision.reason

    def tiles(some: Sequence[Tile | None]) -> str:
        return " ".join(write(tile, review.indicator) for tile in some if tile is not None)

    def told(moves: Sequence[AnyMove]) -> str:
        return "; ".join(_told(words, moves, decision.offer, tiles))

    why, better, yours, helpful, with_pairs = decision.reason
    sentences = [
        words(
            f"review-why-{why}",
            better=better,
            yours=yours,
            offer=tiles([decision.offer]),
            discarded=tiles([decision.played[-1].tile]),
            instead=tiles([decision.best[-1].tile]),
            coming=tiles(helpful[:1]),
        )
    ]
    if helpful and why is not Why.BUILDS:
        named = tiles(helpful[:TILES_NAMED]) + ("…" if len(helpful) > TILES_NAMED else ".")
        sentences.append(words("review-extra-tiles" if yours else "review-tiles", tiles=named))
    if with_pairs:
        sentences.append(words("review-with-pairs" if review.game is GameName.CLASSIC else "review-doubled"))
    turn = decision.turn // len(review.luck) + 1
    return Moment(
        words("review-moment", turn=turn, loss=amount(words, review.game, decision.loss)),
        words("review-played", moves=told(decision.played)),
        words("review-better", moves=told(decision.best)),
        " ".join(sentences),
    )


def table_moves(words: Translator, moves: Sequence[AnyMove], write: Callable[[Tile], str]) -> str:
    """What a turn of 101 lays, adds and swaps."""
    return "; ".join(_told(words, moves, None, lambda tiles: " ".join(map(write, tiles))))


def _told(
    words: Translator, moves: Sequence[AnyMove], offer: Tile | None, tiles: Callable[[Tiles], str]
) -> Iterator[str]:
    """Moves of one kind in a row are told as one."""
    for act, alike in groupby(moves, key=lambda move: move.act):
        if act == "lay":
            groups = (group for move in alike if isinstance(move, Move101) for group in move.groups)
            named = ", ".join(map(tiles, groups))
        else:
            touched = [offer] if act == "take" else [move.tile for move in alike]
            named = tiles(tuple(tile for tile in touched if tile is not None))
        yield words(f"review-move-{act}", tiles=named)
