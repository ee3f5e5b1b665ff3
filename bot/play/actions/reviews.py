"""The review of one's own finished hand, and trying one of its moments again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.core.computer import evaluate
from bot.core.review import Review, position_at
from bot.core.rules.game import Game, GameName, Refused
from bot.core.store.reviews import HandId, Waiter
from bot.core.tables.formats import load_hand
from bot.core.tables.refusals import Denied
from bot.core.tables.reviews import NoReview
from bot.people.wording.context import TableContext
from bot.play.actions.looking_back import Count, OpenMatch, open_match, own_seat, reviewed
from bot.play.actions.registry import Actions, Reply, TableId
from bot.play.actor import Actor
from bot.play.pages import review as pages
from bot.play.pages.blocks import Page
from bot.play.pages.retry import Attempt
from bot.play.pages.retry import retry as retry_page
from bot.play.refusals import Declined
from bot.play.services import Services
from bot.play.views.results import hand_result
from bot.play.views.results.review import after, ways_from

COVERED_TURNS_SINCE = 2
"""The first stored format that says which turns a computer played for a person."""

actions = Actions()


@actions.add("review", cost=4)
async def review(actor: Actor, /, match: TableId, hand: Count, moment: Count = 0) -> Reply:
    opened, seat = await _own_hand(actor, match, hand)
    stored = opened.hand(hand)
    kept = await actor.services.reviews.ask(HandId(match, hand), Waiter(actor.player, actor.on_web))
    if kept is NoReview.NOT_YET and not actor.on_web:
        # A message that said so would still be there, untrue, once the review had come below it.
        raise Refused(kept)
    own = kept if isinstance(kept, NoReview) else reviewed(stored, kept, seat)

    def describe(context: TableContext, ended: Game) -> Page:
        result, old = hand_result(context, ended), stored[0] < COVERED_TURNS_SINCE
        if isinstance(own, NoReview):
            return pages.no_review(context, result, own)
        return pages.review(context, result, own, moment, on_web=actor.on_web, uncertain=old)

    return replace(opened.show(hand, describe), secret=True)


@actions.add("retry", cost=4)
async def retry(
    actor: Actor,
    /,
    match: TableId,
    hand: Count,
    at: Count,
    way: Count | None = None,
    ending: Count | None = None,
    part: Count = 0,
) -> Reply:
    """`at` is the moment's step. The buttons hold the whole attempt, so nothing of it is stored."""
    opened, seat = await _own_hand(actor, match, hand)
    stored, kept = opened.hand(hand), await actor.services.reviews.kept(HandId(match, hand))
    if not isinstance(kept, Review):
        raise Refused(Denied.STALE)
    mistakes = reviewed(stored, kept, seat).mistakes
    if not (mistake := next((each for each in mistakes if each.decision.step == at), None)):
        raise Refused(Denied.STALE)
    position = position_at(load_hand(*stored).match, at)
    # The judge weighs every move of classic, but of 101's many turns only its own and those it is given.
    judge = partial(evaluate, played=mistake.decision.played if kept.game is GameName.OKEY101 else ())
    ways = ways_from(position, await actor.services.assistant.delegate(judge, position.seat_view(seat)))
    way = 0 if len(ways) == 1 else way
    try:
        tried = () if way is None else ways[way].moves
        if way is not None and ending is not None:
            tried += (ways[way].endings[ending][0],)
    except IndexError:
        raise Refused(Denied.STALE) from None
    then = after(position, tried)

    def describe(context: TableContext, _: Game) -> Page:
        attempt = Attempt(way, ending, part, then.hand_over and hand_result(context, then).winner == seat)
        return retry_page(context, hand, kept, mistake, ways, attempt, on_web=actor.on_web)

    return replace(opened.show(hand, describe), secret=True)


async def deliver(services: Services, hand: HandId, waiters: Sequence[Waiter]) -> None:
    """Bring a review to those who were told to wait for it, where they asked."""
    for player, on_web in waiters:
        for account in await services.accounts.fetch([player]):
            with suppress(Refused):
                reply = await review(Actor(services, account, on_web=on_web), *hand)
                assert reply.page
                for browser in services.browsers.of(player) if on_web else ():
                    browser.ask(reply.page)
                if not on_web:
                    services.send_privately(account, reply.page)


async def _own_hand(actor: Actor, match: str, hand: int) -> tuple[OpenMatch, int]:
    """Only they will see the answer, even if they ask in a group."""
    opened = await open_match(replace(actor, in_private=True), match)
    opened.hand(hand)
    if (seat := await own_seat(actor, opened, HandId(match, hand))) is None:
        raise Refused(Declined.NOT_YOUR_HAND)
    return opened, seat
