"""A hand's review, and what reviews add to a replay, a match's standings and a profile."""

from collections.abc import Iterator, Sequence
from math import ceil, floor
from statistics import fmean

from bot.core.rules.game import GameName
from bot.core.rules.tiles import Tile
from bot.core.store.reviews import Fortunes
from bot.core.tables.honours import Honoured
from bot.core.tables.reviews import NoReview
from bot.people.translator import Translator
from bot.people.wording import review as wording
from bot.people.wording.context import TableContext
from bot.play.pages.blocks import Block, Heading, Offer, Page, Shelf, Text, Value, chosen, offer, page, row
from bot.play.pages.scores import hand_name, looking_back, replay_offer, side_name
from bot.play.views.results import HandResult
from bot.play.views.results.review import Mistake, OwnReview, Position
from bot.render.pictures import Chart, Scale

HANDS_CHARTED = 200
HANDS_AVERAGED = 10
DEVIATIONS_ALLOWED = 2
"""Chance stays within so many standard deviations about 19 times in 20."""
_SCALE_STEP = {GameName.CLASSIC: 0.5, GameName.OKEY101: 20}


def review(
    context: TableContext, result: HandResult, own: OwnReview, shown: int, *, on_web: bool, uncertain: bool
) -> Page:
    """The web page has room for every moment, and the chat for the one numbered `shown`, from 0.

    It is `uncertain` if the release that stored the hand did not note which turns a computer played.
    """
    words, hand = context.words, naming(context, result.deal)
    shown = min(shown, len(own.mistakes) - 1)
    blocks: list[Block | str | None] = [
        Text(wording.summary(words, own.review, own.seat), strong=True),
        wording.verdict(words, own.review, own.seat),
    ]
    for at, mistake in enumerate(own.mistakes):
        if on_web or at == shown:
            told = wording.moment(words, own.review, mistake.decision, marked)
            blocks += shelves(words, told.title, mistake.position, result.indicator)
            # The chat draws a shelf's label in the picture, far from the words that it heads.
            blocks.append(None if on_web else Text(told.title, aside=True))
            blocks += told.played, Text(told.better, strong=True), told.reason
            to_replay = offer(words, "see-in-replay", "replay", **hand, step=mistake.step)
            blocks.append(row(retry_offer(context, result.deal, mistake), to_replay))
    blocks.append(Text(wording.caveat(words) + f" {words('review-old-hand')}" * uncertain, aside=True))
    if len(own.mistakes) > 1 and not on_web:
        moments = (
            Offer(f"moment-{at}", _name(words, own, mistake), "review", {**hand, "moment": at})
            for at, mistake in enumerate(own.mistakes)
        )
        blocks.append(row(*(chosen(each, at == shown) for at, each in enumerate(moments))))
    footer = looking_back(context, result.deal)[0], replay_offer(context, result.deal)
    return page("review", _title(words, result), blocks, *footer, indicator=result.indicator)


def no_review(context: TableContext, result: HandResult, why: NoReview) -> Page:
    words = context.words
    again = offer(words, "look-again", "review", match=context.table, hand=result.deal)
    return page(
        "review-wait" if why is NoReview.NOT_YET else "review",
        _title(words, result),
        [words(why)],
        looking_back(context, result.deal)[0],
        None if why is NoReview.NO_MOVES else again,
    )


def shelves(words: Translator, label: str, position: Position, indicator: Tile) -> list[Shelf]:
    laid = [Shelf(words("replay-table"), position.laid, indicator)] if position.laid else []
    return [Shelf(label, position.rack, indicator), *laid]


def retry_offer(context: TableContext, deal: int, mistake: Mistake) -> Offer:
    return offer(context.words, "retry", "", "primary", **naming(context, deal), at=mistake.decision.step)


def naming(context: TableContext, deal: int) -> dict[str, Value]:
    """The fields by which an offer names a finished hand."""
    return {"match": context.table, "hand": deal}


def in_replay(context: TableContext, deal: int, own: OwnReview, step: int) -> Iterator[Block | str | None]:
    """The line of prospects, the ways to the moments on it, and the moment that is at this step."""
    words, game = context.words, own.review.game
    now, label = wording.amount(words, game, own.prospects[step], signed=True), words("prospects")
    yield words("prospects-now", points=now)
    steps = tuple(mistake.step for mistake in own.mistakes)
    ends = words("prospects-deal"), words("prospects-end")
    reach = max(map(abs, own.prospects))
    yield Chart(label, "", own.prospects, ends, label, _scale(words, game, (-reach, reach)), steps, step)

    def way_to(mistake: Mistake) -> Offer:
        label = _name(words, own, mistake)
        fields = {**naming(context, deal), "step": mistake.step}
        return chosen(
            Offer(f"mistake-{mistake.decision.step}", label, "replay", fields), mistake.step == step
        )

    yield row(*map(way_to, sorted(own.mistakes, key=lambda mistake: mistake.step)))
    for mistake in own.mistakes:
        if mistake.step == step:
            told = wording.moment(words, own.review, mistake.decision, marked)
            yield from (Text(told.title, strong=True), told.played, told.better)
            yield row(retry_offer(context, deal, mistake))


def in_standings(context: TableContext, honoured: Honoured) -> Iterator[str]:
    words = context.words
    luck = wording.amount(words, context.rules.options.game, honoured.luck, signed=True)
    yield words("honour-luckiest", names=side_name(context, list(honoured.luckiest)), luck=luck)
    if honoured.best:
        yield words("honour-best", names=side_name(context, list(honoured.best)))


def in_profile(words: Translator, game: GameName, fortunes: Fortunes) -> Iterator[Block | str]:
    if not fortunes.hands:
        return
    yield Heading(words("profile-reviews"))
    allowed = DEVIATIONS_ALLOWED * fortunes.spread
    yield words(
        "profile-luck",
        hands=fortunes.hands,
        luck=wording.amount(words, game, fortunes.luck, signed=True),
        allowed=wording.amount(words, game, allowed),
    )
    latest, earlier = fortunes.losses[-HANDS_AVERAGED:], fortunes.losses[:-HANDS_AVERAGED]
    now = wording.amount(words, game, fmean(latest))
    if earlier:
        before = wording.amount(words, game, fmean(earlier))
        yield words("profile-loss-lately", now=now, hands=HANDS_AVERAGED, before=before)
    else:
        yield words("profile-loss", now=now)


def loss_chart(words: Translator, name: str, game: GameName, fortunes: Fortunes) -> Chart | None:
    """Each point is the mean of the last few hands, since a single hand's loss swings too much to read."""
    if len(losses := fortunes.losses) < 2:
        return None
    means = tuple(fmean(losses[max(0, end - HANDS_AVERAGED) : end]) for end in range(1, len(losses) + 1))
    first, last = (words("hand-number", hand=fortunes.hands - back) for back in (len(losses) - 1, 0))
    label = words("profile-loss-chart")
    return Chart(name, label, means, (first, last), label, _scale(words, game, means))


def marked(tile: Tile, indicator: Tile | None = None) -> str:
    return f"[{tile.name}]"


def _name(words: Translator, own: OwnReview, mistake: Mistake) -> str:
    """Its turn. Of two moments in one turn, the first is the choice between drawing and taking."""
    decision = mistake.decision
    first = any(it.decision.turn == decision.turn and it.decision.step > decision.step for it in own.mistakes)
    turn = decision.turn // len(own.review.luck) + 1
    return words("key-mistake-drawing" if first and decision.offer is not None else "key-mistake", turn=turn)


def _title(words: Translator, result: HandResult) -> str:
    return words("review-title", hand=hand_name(words, result))


def _scale(words: Translator, game: GameName, values: Sequence[float]) -> Scale:
    """It always holds 0."""
    step = _SCALE_STEP[game]
    low, high = floor(min(0, *values) / step) * step, ceil(max(step, *values) / step) * step
    return Scale(
        low, high, tuple(wording.amount(words, game, mark) for mark in (high, (high + low) / 2, low))
    )
